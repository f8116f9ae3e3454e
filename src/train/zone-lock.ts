// The train's side of the lock `merge-train`: it keeps out of zones that others hold, and holds those that it changes.
import { randomUUID } from "node:crypto";
import { currentOwner } from "../liveness/owner.js";
import type { Claim } from "../lock/leases.js";
import { Lock, ZONE_LOCK } from "../lock/lock.js";
import { messageOf } from "../runtime/errors.js";
import type { Services } from "../services/services.js";
import { readZoning } from "../zones/discover.js";
import { overlap, zonesOf, type Zones, type Zoning } from "../zones/zones.js";
import { LEASE_TTL } from "./conductor.js";

export class TrainZones {
  readonly #lock: Lock;
  readonly #prefix: string;
  #zoning: { value: Zoning | undefined } | undefined;
  #claims: Claim[] = [];

  constructor(
    private readonly services: Services,
    base: string,
    private readonly isReadOnly: boolean,
  ) {
    this.#lock = new Lock(services, ZONE_LOCK);
    this.#prefix = `train:${base}:`;
  }

  /** Only one train runs on a branch, so a lease in its name that we find was left by one that crashed. */
  async refresh(): Promise<void> {
    const { leases, waiters } = await this.#lock.read();
    const leftOver = leases.filter(({ id }) => id.startsWith(this.#prefix));
    if (!this.isReadOnly) for (const { id } of leftOver) await this.#lock.release(id);
    this.#claims = [...leases.filter((lease) => !leftOver.includes(lease)), ...waiters];
  }

  async holderOf(paths: readonly string[]): Promise<Claim | undefined> {
    if (this.#claims.length === 0) return undefined;
    const zones = await this.#zonesOf(paths);
    return this.#claims.find((claim) => overlap(claim.zones, zones));
  }

  /** None, if they cannot be told. */
  async namesOf(paths: readonly string[]): Promise<string[]> {
    const zones = await this.#zonesOf(paths);
    return zones === "global" ? [] : zones;
  }

  /** Does nothing, and returns false, if someone else has one of the zones. Long work must call `renew` as it goes. */
  async whileHolding(
    paths: readonly string[],
    work: (renew: () => Promise<boolean>) => Promise<boolean>,
  ): Promise<boolean> {
    const { env, log } = this.services;
    const id = this.#prefix + randomUUID();
    const owner = currentOwner(env, process.pid);
    const { lease } = await this.#lock.acquire({ id, zones: await this.#zonesOf(paths), owner, ttl: LEASE_TTL });
    if (!lease) return false;
    try {
      return await work(async () => (await this.#lock.renew(id)) !== undefined);
    } finally {
      await this.#lock.release(id).catch((error: unknown) => {
        log.warn(`The train's zones were not released. ${messageOf(error)}`);
      });
    }
  }

  async #zonesOf(paths: readonly string[]): Promise<Zones> {
    this.#zoning ??= { value: await readZoning(this.services) };
    return zonesOf(paths, this.#zoning.value);
  }
}
