// Reads the base, the queue and CI. What is new since the state was saved comes back as events.
import type { Claim } from "../../lock/leases.js";
import { overlap } from "../../zones/zones.js";
import { Projection, type Event } from "../model/reduce.js";
import { entryOf } from "../model/selectors.js";
import type { QueuedPr, Snapshot } from "../model/snapshot.js";
import type { TrainState } from "../model/state.js";
import { observeBase } from "./base.js";
import { readOwnPasses } from "./own-ci.js";
import { observeQueue } from "./queue.js";
import type { Reader } from "./reader.js";
import { readFormerTrain } from "./rename.js";
import { observeResults, readPassesOnBase } from "./results.js";

export async function observe(reader: Reader, state: TrainState): Promise<{ snapshot: Snapshot; events: Event[] }> {
  const { base, config, clock } = reader;
  const news = new Projection(state, { base, config, now: clock.now() });
  const former = await readFormerTrain(reader, state);
  if (former) news.add({ type: "baseRenamed", former: former.state });
  const renamedFrom = former?.base;
  const { tip, events } = await observeBase(reader, news.state);
  news.add(...events);
  const [found, { leases, waiters }] = await Promise.all([
    observeQueue(reader, news, { tip, renamedFrom }),
    reader.zoneLock.read(),
  ]);
  const { held, ...results } = await observeResults(reader, news, found);
  news.add(...(await readOwnPasses(reader, news.state, found)));
  news.add(...(await readPassesOnBase(reader, { tip, state: news.state })));

  // Only one train runs on a branch, so a lease in its name was left by one that crashed.
  const stale = leases.filter(({ id }) => id.startsWith(leasePrefixOf(base)));
  const claims = [...leases.filter((lease) => !stale.includes(lease)), ...waiters];
  const zones = await readZones(reader, news.state, found.queue, claims);
  const staleLeases = stale.map(({ id }) => id);
  const snapshot = {
    ...found,
    ...zones,
    ...results,
    staleLeases,
    renamedFrom,
    fault: found.fault ?? held,
    now: clock.now(),
  };
  return { snapshot, events: news.events };
}

export function leasePrefixOf(base: string): string {
  return `train:${base}:`;
}

/** The zoning costs requests, so it is read only once someone holds a zone, or a run has finished. */
async function readZones(
  { zonesOf }: Reader,
  state: TrainState,
  queue: readonly QueuedPr[],
  claims: readonly Claim[],
): Promise<Pick<Snapshot, "zoneHolders" | "zoneNames">> {
  const zoneHolders = new Map<number, Claim>();
  const zoneNames = new Map<number, string[]>();
  const hasResults = state.candidates.some(({ members, result }) => members.length > 0 && result);
  for (const { pull, facts } of queue) {
    const needsNames = hasResults && !entryOf(state, pull.number)?.zones;
    if (!facts || !(needsNames || claims.length > 0)) continue;
    const zones = await zonesOf(facts.paths);
    const holder = claims.find((claim) => overlap(claim.zones, zones));
    if (holder) zoneHolders.set(pull.number, holder);
    if (needsNames) zoneNames.set(pull.number, zones === "global" ? [] : zones);
  }
  return { zoneHolders, zoneNames };
}
