// The rules of a lock, as pure changes to its document.
import * as z from "zod";
import { ownerSchema, type Owner } from "../liveness/owner.js";
import { MINUTE } from "../runtime/clock.js";
import { refOf, type Document } from "../store/document.js";
import { overlap, type Zones } from "../zones/zones.js";

const claimSchema = z.object({
  id: z.string(),
  zones: z.union([z.literal("global"), z.array(z.string())]),
  owner: ownerSchema,
  expiresAt: z.number(),
});
const leaseSchema = claimSchema.extend({ fence: z.number(), ttl: z.number() });
const lockSchema = z.object({ fence: z.number(), leases: z.array(leaseSchema), waiters: z.array(claimSchema) });

/** A lease, or a place in the line for one. */
export type Claim = z.output<typeof claimSchema>;
export type Lease = z.output<typeof leaseSchema>;
export type LockState = z.output<typeof lockSchema>;

export interface LeaseRequest {
  /** Chosen once by the asker, so that a repeated request finds its own lease instead of waiting for it. */
  id: string;
  zones: Zones;
  owner: Owner;
  ttl: number;
}

/** A waiter that stops asking loses its place after this long. */
const PLACE_TTL = 2 * MINUTE;

export function lockDocument(name: string): Document<LockState> {
  return { ref: refOf("locks", name), format: 1, schema: lockSchema, empty: { fence: 0, leases: [], waiters: [] } };
}

export function withoutExpired(lock: LockState, now: number): LockState {
  const isLive = ({ expiresAt }: Claim): boolean => expiresAt > now;
  return { ...lock, leases: lock.leases.filter(isLive), waiters: lock.waiters.filter(isLive) };
}

export function without(lock: LockState, ids: ReadonlySet<string>): LockState {
  const stays = ({ id }: Claim): boolean => !ids.has(id);
  return { ...lock, leases: lock.leases.filter(stays), waiters: lock.waiters.filter(stays) };
}

/** The leases in the way, then those who asked earlier for any of the same zones. Nobody passes them, so none starves. */
export function blockersOf(lock: LockState, { id, zones }: Pick<LeaseRequest, "id" | "zones">): Claim[] {
  const place = lock.waiters.findIndex((waiter) => waiter.id === id);
  const ahead = place === -1 ? lock.waiters : lock.waiters.slice(0, place);
  return [...lock.leases, ...ahead].filter((claim) => claim.id !== id && overlap(claim.zones, zones));
}

/** Grants all of the zones or none. A request that must wait takes or keeps a place in line, if `queue` is set. */
export function request(current: LockState, asked: LeaseRequest, now: number, queue: boolean): LockState {
  const lock = withoutExpired(current, now);
  const { id, zones, owner, ttl } = asked;
  if (lock.leases.some((lease) => lease.id === id)) return lock;

  const rest = without(lock, new Set([id]));
  if (blockersOf(lock, asked).length === 0) {
    const fence = lock.fence + 1;
    return { ...rest, fence, leases: [...rest.leases, { id, zones, owner, expiresAt: now + ttl, fence, ttl }] };
  }
  if (!queue) return rest;

  const place = { id, zones, owner, expiresAt: now + PLACE_TTL };
  const isDue = (waiter: Claim): boolean => waiter.id === id && waiter.expiresAt - now < PLACE_TTL / 2;
  const waiters = lock.waiters.map((waiter) => (isDue(waiter) ? place : waiter));
  return { ...lock, waiters: waiters.some((waiter) => waiter.id === id) ? waiters : [...waiters, place] };
}

/** A lease that has run out is still renewed if it is still there, since nobody has taken the lock in the meantime. */
export function renew(lock: LockState, id: string, now: number, ttl?: number): LockState {
  const extend = (lease: Lease): Lease => ({ ...lease, expiresAt: now + (ttl ?? lease.ttl), ttl: ttl ?? lease.ttl });
  return { ...lock, leases: lock.leases.map((lease) => (lease.id === id ? extend(lease) : lease)) };
}
