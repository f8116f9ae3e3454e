import { randomUUID } from "node:crypto";
import { listPullPaths } from "../github/pulls.js";
import { currentOwner } from "../liveness/owner.js";
import { defineCommand, dryRun, type Action, type Outcome } from "../runtime/command.js";
import { formatDuration, formatTime } from "../runtime/duration.js";
import { UsageError } from "../runtime/errors.js";
import { optional, required, withDefault } from "../runtime/fields.js";
import { duration, flag, identifier, list, positiveDuration, text } from "../runtime/kinds.js";
import { code } from "../runtime/text.js";
import type { Services } from "../services/services.js";
import { readZoning } from "../zones/discover.js";
import { describeZones, normaliseZone, zonesOf, type Zones } from "../zones/zones.js";
import { blockersOf, type Claim } from "./leases.js";
import { describeClaim, Lock, ZONE_LOCK } from "./lock.js";

const name = withDefault(text, ZONE_LOCK, "The lock's name. The train keeps out of zones held in the default one.");
const lease = required(text, "The lease that `acquire` gave.");

const outputs = {
  acquired: "Whether the lease is held: `true` or `false`.",
  lease: "The lease's id, for `heartbeat`, `release` or the train. It is not a secret.",
  fence: "A number that is higher for each lease of this lock, by which a resource can refuse a stale holder.",
  holder: "Who holds the lock, or is in the way.",
  zones: "The zones that were asked for, as a JSON array. `global` stands for all of them.",
};

type Acquired = { acquired: boolean; lease: string; fence: number | null; holder: string; zones: string[] };

const acquire = defineCommand({
  operation: "acquire",
  description: "Take a lease on some zones, or on all of them.",
  inputs: {
    name,
    zones: optional(list(text), "The zones to take, such as `apps/web`. With neither this nor `pr`, all of them."),
    pr: optional(identifier, "Take the zones that this pull request touches."),
    ttl: withDefault(positiveDuration, "30m", "How long the lease lasts without a heartbeat."),
    wait: withDefault(duration, "0s", "How long to wait in line for it."),
    keep: withDefault(flag, "false", "Keep the lease when the job ends, for a later job of the same run."),
    "fail-if-held": withDefault(flag, "true", "Fail the step if the lease cannot be had."),
    "dry-run": dryRun,
  },
  outputs,
  async run(inputs, services: Services): Promise<Outcome<Acquired>> {
    const lock = new Lock(services, inputs.name);
    const request = {
      id: randomUUID(),
      zones: await zonesAsked(services, inputs),
      owner: currentOwner(services.env),
      ttl: inputs.ttl,
    };
    const what = `${describeZones(request.zones)} in the lock ${code(lock.name)}`;
    const empty: Acquired = { acquired: false, lease: "", fence: null, holder: "", zones: [request.zones].flat() };
    if (inputs["dry-run"]) {
      const holder = describeAll(blockersOf(await lock.read(), request));
      return {
        result: { ...empty, holder },
        text: holder ? `Would wait for ${what}: ${holder}.` : `Would take ${what}.`,
      };
    }

    // Arranged first, so that a job cancelled in the middle of asking still gives up its lease or its place in line.
    if (!inputs.keep) services.atJobEnd("release", { name: lock.name, lease: request.id });
    const found = await lock.acquire(request, inputs.wait);
    if (found.lease) {
      const { id, fence, expiresAt } = found.lease;
      return {
        result: {
          ...empty,
          acquired: true,
          lease: id,
          fence,
          holder: describeClaim(found.lease),
        },
        text: `Took ${what} until ${formatTime(expiresAt)}, with the lease ${id}.`,
      };
    }
    const holder = describeAll(found.blockers);
    const waited = inputs.wait > 0 ? ` within ${formatDuration(inputs.wait)}` : "";
    const refusal = `Could not take ${what}${waited}: ${holder}. Try again later, or raise \`wait\`.`;
    return { result: { ...empty, holder }, text: refusal, failure: inputs["fail-if-held"] ? refusal : undefined };
  },
});

const heartbeat = defineCommand({
  operation: "heartbeat",
  description: "Extend a lease. This fails if it has been lost.",
  inputs: {
    name,
    lease,
    ttl: optional(positiveDuration, "The new time to last. Default: as before."),
    "dry-run": dryRun,
  },
  outputs: { acquired: outputs.acquired, lease: outputs.lease, fence: outputs.fence },
  async run(inputs, services: Services) {
    const lock = new Lock(services, inputs.name);
    const held = inputs["dry-run"]
      ? (await lock.read()).leases.find(({ id }) => id === inputs.lease)
      : await lock.renew(inputs.lease, inputs.ttl);
    const lost = `The lease ${code(inputs.lease)} does not hold the lock ${code(lock.name)}. Stop what it guarded, and acquire it again.`;
    return {
      result: { acquired: held !== undefined, lease: held?.id ?? "", fence: held?.fence ?? null },
      text: held ? `The lease lasts until ${formatTime(held.expiresAt)}.` : lost,
      failure: held ? undefined : lost,
    };
  },
});

const release = defineCommand({
  operation: "release",
  description: "Give up a lease. Nobody else's is ever touched.",
  inputs: { name, lease, "dry-run": dryRun },
  outputs: {},
  async run(inputs, services: Services) {
    const lock = new Lock(services, inputs.name);
    const what = `the lease on the lock ${code(lock.name)}`;
    if (inputs["dry-run"]) return { result: { released: false }, text: `Would release ${what}.` };
    const released = await lock.release(inputs.lease);
    return { result: { released }, text: released ? `Released ${what}.` : `Nothing to release: ${what} is not held.` };
  },
});

const status = defineCommand({
  operation: "status",
  description: "Show who holds a lock, and who is in line.",
  inputs: { name },
  outputs: { holder: outputs.holder },
  async run(inputs, services: Services) {
    const { leases, waiters } = await new Lock(services, inputs.name).read();
    const lines = [...leases, ...waiters].map((claim) => `${describeClaim(claim)}.`);
    return {
      result: { holder: describeAll(leases), leases, waiters },
      text: lines.join("\n") || `The lock ${code(inputs.name)} is free.`,
    };
  },
});

async function zonesAsked(services: Services, { zones, pr }: { zones?: string[]; pr?: number }): Promise<Zones> {
  if (zones && pr) throw new UsageError("Both `zones` and `pr` are given.", "Give one of them.");
  if (pr) return zonesOf(await listPullPaths(services.github, pr), await readZoning(services));
  return !zones?.length || zones.includes("global") ? "global" : [...new Set(zones.map(normaliseZone))].sort();
}

function describeAll(claims: readonly Claim[]): string {
  return claims.map(describeClaim).join("; ");
}

export const lockAction: Action<Services> = {
  name: "merge-train-lock",
  subcommand: "lock",
  description: "A lock with zones, kept in the repository, that outlives no run.",
  commands: [acquire, heartbeat, release, status],
  hasPostStep: true,
};
