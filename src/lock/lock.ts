import { describeOwner, hasEnded } from "../liveness/owner.js";
import { SECOND } from "../runtime/clock.js";
import { formatTime } from "../runtime/duration.js";
import { code } from "../runtime/text.js";
import type { Services } from "../services/services.js";
import type { Document } from "../store/document.js";
import { describeZones } from "../zones/zones.js";
import * as rules from "./leases.js";
import type { Claim, Lease, LeaseRequest, LockState } from "./leases.js";

/** The lock whose zones the train takes to land, and the default of the lock action. */
export const ZONE_LOCK = "merge-train";

export type Acquisition = { lease: Lease } | { lease?: never; blockers: Claim[] };

const FIRST_POLL = 0.25 * SECOND;
const LONGEST_POLL = 5 * SECOND;
const LIVENESS_INTERVAL = 15 * SECOND;

export class Lock {
  readonly #document: Document<LockState>;
  readonly #ended = new Set<string>();
  readonly #lastAsked = new Map<string, number>();

  constructor(
    private readonly services: Services,
    readonly name: string,
  ) {
    this.#document = rules.lockDocument(name);
  }

  /** The claims that still count: not expired, and not known to have outlived their owners. */
  async read(): Promise<LockState> {
    const lock = rules.withoutExpired(await this.services.store.read(this.#document), this.services.clock.now());
    await this.#findEnded([...lock.leases, ...lock.waiters]);
    return rules.without(lock, this.#ended);
  }

  async acquire(asked: LeaseRequest, wait = 0): Promise<Acquisition> {
    const { store, clock, log } = this.services;
    const deadline = clock.now() + wait;
    let told: string | undefined;
    for (let poll = FIRST_POLL; ; poll = Math.min(poll * 1.5, LONGEST_POLL)) {
      const mayWait = clock.now() < deadline;
      // Dropping an ended holder and granting happen in one swap, so two takers cannot both win.
      const lock = await store.update(this.#document, (current) =>
        rules.request(rules.without(current, this.#ended), asked, clock.now(), mayWait),
      );
      const lease = lock.leases.find(({ id }) => id === asked.id);
      if (lease) return { lease };

      const blockers = rules.blockersOf(lock, asked);
      if (await this.#findEnded(blockers)) continue;
      if (!mayWait) return { blockers };
      const [first] = blockers;
      if (first && first.id !== told) log.info(`Waiting for the lock ${code(this.name)}: ${describeClaim(first)}.`);
      told = first?.id;
      await clock.sleep(Math.max(0, Math.min(poll * (0.5 + clock.random()), deadline - clock.now())));
    }
  }

  /** Nothing, if the lease is no longer held. */
  async renew(id: string, ttl?: number): Promise<Lease | undefined> {
    const { store, clock } = this.services;
    const lock = await store.update(this.#document, (current) => rules.renew(current, id, clock.now(), ttl));
    return lock.leases.find((lease) => lease.id === id);
  }

  /** Gives up a lease or a place in line. Says whether it was a lease; no one else's is ever touched. */
  async release(id: string): Promise<boolean> {
    let wasHeld = false;
    await this.services.store.update(this.#document, (current) => {
      wasHeld = current.leases.some((lease) => lease.id === id);
      return rules.without(current, new Set([id]));
    });
    return wasHeld;
  }

  /** Says whether any owner was newly found to have ended. Asking about a run costs a request, so it is done sparingly. */
  async #findEnded(claims: readonly Claim[]): Promise<boolean> {
    const { github, env, clock, log } = this.services;
    const known = this.#ended.size;
    for (const { id, owner } of claims.filter((claim) => !this.#ended.has(claim.id))) {
      const askAboutRun = clock.now() - (this.#lastAsked.get(id) ?? -Infinity) >= LIVENESS_INTERVAL;
      if (askAboutRun) this.#lastAsked.set(id, clock.now());
      if (!(await hasEnded(askAboutRun ? owner : { ...owner, run: undefined }, github, env))) continue;
      this.#ended.add(id);
      log.info(`${describeOwner(owner)} has ended, so its claim on the lock ${code(this.name)} no longer counts.`);
    }
    return this.#ended.size > known;
  }
}

export function describeClaim(claim: Claim | Lease): string {
  const [owner, zones] = [describeOwner(claim.owner), describeZones(claim.zones)];
  return "fence" in claim
    ? `${owner} holds ${zones} until ${formatTime(claim.expiresAt)}`
    : `${owner} is in line for ${zones}`;
}
