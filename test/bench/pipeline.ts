// A world in which the clock runs from an author's push, and CI is shaped like a real pipeline. A PR is labelled as it is
// pushed, and its own CI takes none of the queue's slots. Jobs end at different times, and one fault usually breaks several.
import type { Simulation } from "./simulate.js";
import { type PullRequest, random, type Workload, workload, type WorkloadName } from "./workloads.js";

/** `flakes` is the job's share of all flakes. */
export const JOBS = [
  { name: "lint", minutes: 2, flakes: 0 },
  { name: "types", minutes: 3, flakes: 0 },
  { name: "unit (ubuntu)", minutes: 5, flakes: 0.05 },
  { name: "unit (macos)", minutes: 6, flakes: 0.1 },
  { name: "unit (windows)", minutes: 8, flakes: 0.25 },
  { name: "e2e (1/3)", minutes: 9, flakes: 0.2 },
  { name: "e2e (2/3)", minutes: 9, flakes: 0.2 },
  { name: "e2e (3/3)", minutes: 9, flakes: 0.2 },
];
/** It ends last, and fails if any other job has. */
export const GATE = "gate";

const UNIT = [2, 3, 4];
/** The ways to be bad: a share, and the jobs that it breaks. */
const FAULTS: [share: number, jobs: number[]][] = [
  [0.15, [0]],
  [0.12, [1]],
  [0.13, [1, ...UNIT, 5, 6, 7]],
  [0.3, UNIT],
  [0.06, [4]],
  [0.08, [5]],
  [0.08, [6]],
  [0.08, [7]],
];

export interface PushedPr extends PullRequest {
  /** The places in `JOBS` of those that it fails, if it is bad. */
  breaks: number[];
  /** It fails its own CI, and leaves. */
  failsOwn: boolean;
  /** It is up to date when it is pushed. */
  fresh: boolean;
}

export interface PipelineWorkload extends Workload {
  prs: PushedPr[];
}

export interface PipelineRun {
  readonly members: readonly number[];
  readonly started: number;
  /** These grow as jobs end, and `result` comes with the last. */
  failedJobs: string[];
  passedJobs: string[];
  result?: "green" | "red";
}

/** All that a policy may see and do. */
export interface PipelineWorld {
  now: number;
  readonly slots: number;
  /** Their own CI is running, and no job of it has failed. They may be tested, but not land. */
  pending: number[];
  /** Their own CI has passed. */
  waiting: number[];
  running: PipelineRun[];
  readonly landed: ReadonlySet<number>;
  wakeAt: number;
  ownRun(number: number): PipelineRun;
  /** Whether its own run is testing, or has tested, exactly today's base plus that PR. */
  isUpToDate(number: number): boolean;
  /** Whether its own CI has passed exactly today's base plus that PR. */
  isTested(number: number): boolean;
  start(members: readonly number[]): PipelineRun;
  /** Runs only the failed jobs of a finished run again, on the same tree. It takes a slot. */
  rerunFailed(run: PipelineRun): void;
  cancel(run: PipelineRun): void;
  /** Only a tree that has passed may land, and only PRs whose own CI has passed. */
  land(members: readonly number[]): void;
  /** A PR ejected although it would pass is counted, and rejoins at once at the back. */
  eject(number: number): void;
}

/** Called once. The function that it returns is called after every push and every job's end. */
export type PipelinePolicy = (world: PipelineWorld) => () => void;

/** What a run will report. */
interface Outcome {
  tree: bigint;
  broken: ReadonlySet<number>;
  jobs: { name: string; began: number; ends: number; fails: boolean }[];
}

export function pipelineWorkload(
  name: WorkloadName,
  seed: number,
  { ownFailRate = 0.15, freshRate = 0.5 } = {},
): PipelineWorkload {
  const load = workload(name, seed);
  const next = random(seed + 15485863);
  const pick = (draw: number) => (FAULTS.find(([share]) => (draw -= share) < 0) ?? FAULTS.at(-1)!)[1];
  const prs = load.prs.map((pr) => ({
    ...pr,
    breaks: pick(next()),
    failsOwn: next() < ownFailRate,
    // What is broken only on a newer base cannot have been up to date.
    fresh: next() < freshRate && !pr.broken,
  }));
  return { ...load, prs };
}

/** `ciMinutes` are the job minutes that the queue spends. */
export function simulatePipeline(load: PipelineWorkload, policy: PipelinePolicy): Simulation {
  const [next, nextOwn] = [random(load.seed * 7919 + 13), random(load.seed * 6007 + 5)];
  const byNumber = new Map(load.prs.map((pr) => [pr.number, pr]));
  const pushes = load.prs.toSorted((a, b) => a.arrives - b.arrives);
  const landed = new Set<number>();
  const greenTrees = new Set<bigint>();
  const outcomes = new Map<PipelineRun, Outcome>();
  const ownRuns = new Map<number, PipelineRun>();
  const totals: Simulation = { waits: [], ejectWaits: [], ciMinutes: 0, wrongEjections: 0 };
  const suspects = load.prs.filter(({ broken, failsOwn, clashesWith }) => broken || failsOwn || clashesWith);
  let gone = 0;
  let base = 0n;

  const pr = (number: number) => byNumber.get(number)!;
  /** A bit for each PR that it holds. */
  const treeOf = (members: readonly number[]) => members.reduce((tree, number) => tree | (1n << BigInt(number)), base);

  function brokenJobs(members: readonly number[]): Set<number> {
    const has = (number = 0) => landed.has(number) || members.includes(number);
    const bad = suspects.filter((each) => has(each.number) && (each.broken || each.failsOwn || has(each.clashesWith)));
    return new Set(bad.flatMap(({ breaks }) => breaks));
  }

  function launch(run: PipelineRun, draw: () => number, broken: ReadonlySet<number>, flakeRate: number, only = JOBS) {
    const jobs = only.map((job) => ({
      name: job.name,
      began: world.now,
      ends: world.now + job.minutes * (load.ciMinutes / 10) * (1 + load.ciJitter * (2 * draw() - 1)),
      fails: draw() < flakeRate * job.flakes || broken.has(JOBS.indexOf(job)),
    }));
    outcomes.set(run, { tree: outcomes.get(run)?.tree ?? treeOf(run.members), broken, jobs });
    return run;
  }

  function newRun(members: readonly number[]): PipelineRun {
    return { members: [...members], started: world.now, failedJobs: [], passedJobs: [] };
  }

  function endJobs(run: PipelineRun, isBilled: boolean): void {
    const outcome = outcomes.get(run)!;
    for (const job of outcome.jobs.filter(({ ends }) => ends <= world.now)) {
      run[job.fails ? "failedJobs" : "passedJobs"].push(job.name);
      if (isBilled) totals.ciMinutes += job.ends - job.began;
    }
    outcome.jobs = outcome.jobs.filter(({ ends }) => ends > world.now);
    if (outcome.jobs.length > 0) return;
    run.result = run.failedJobs.length > 0 ? "red" : "green";
    run[run.result === "red" ? "failedJobs" : "passedJobs"].push(GATE);
  }

  function takeSlot(run: PipelineRun): PipelineRun {
    if (world.running.length >= load.slots) throw new Error("no free CI slot");
    world.running.push(run);
    return run;
  }

  const world: PipelineWorld = {
    now: 0,
    slots: load.slots,
    pending: [],
    waiting: [],
    running: [],
    landed,
    wakeAt: Infinity,
    ownRun: (number) => ownRuns.get(number)!,
    isUpToDate: (number) => pr(number).fresh && outcomes.get(world.ownRun(number))!.tree === treeOf([number]),
    isTested: (number) => world.waiting.includes(number) && greenTrees.has(treeOf([number])),
    start: (members) => takeSlot(launch(newRun(members), next, brokenJobs(members), load.flakeRate)),
    rerunFailed(run) {
      if (run.result !== "red") throw new Error("only a finished red run can be run again");
      const failed = JOBS.filter(({ name }) => run.failedJobs.includes(name));
      Object.assign(run, { failedJobs: [], result: undefined });
      takeSlot(launch(run, next, outcomes.get(run)!.broken, load.flakeRate, failed));
    },
    cancel(run) {
      if (!world.running.includes(run)) return;
      world.running = world.running.filter((other) => other !== run);
      for (const job of outcomes.get(run)!.jobs) totals.ciMinutes += world.now - job.began;
    },
    land(members) {
      const fresh = members.filter((number) => !landed.has(number));
      if (fresh.length === 0) return;
      if (!fresh.every((number) => world.waiting.includes(number)))
        throw new Error("the policy landed a PR before its own CI passed");
      if (!greenTrees.has(treeOf(members))) throw new Error("the policy landed an untested tree");
      base = treeOf(members);
      for (const number of fresh) {
        landed.add(number);
        totals.waits.push(world.now - pr(number).arrives);
      }
      world.waiting = world.waiting.filter((number) => !landed.has(number));
    },
    eject(number) {
      if (!world.waiting.includes(number)) throw new Error("the policy ejected a PR before its own CI passed");
      world.waiting = world.waiting.filter((other) => other !== number);
      if (brokenJobs([number]).size > 0) {
        totals.ejectWaits.push(world.now - pr(number).arrives);
      } else {
        totals.wrongEjections++;
        world.waiting.push(number);
      }
    },
  };

  function push({ number, failsOwn, breaks, fresh }: PushedPr): void {
    const broken = failsOwn ? new Set(breaks) : fresh ? brokenJobs([number]) : new Set<number>();
    ownRuns.set(number, launch(newRun([number]), nextOwn, broken, 0));
    world.pending.push(number);
  }

  function advanceOwnRun(number: number): void {
    const run = world.ownRun(number);
    endJobs(run, false);
    if (!run.result && run.failedJobs.length === 0) return;
    world.pending = world.pending.filter((other) => other !== number);
    if (run.failedJobs.length > 0) gone++;
    else world.waiting.push(number);
    if (run.result === "green" && pr(number).fresh) greenTrees.add(outcomes.get(run)!.tree);
  }

  const step = policy(world);
  while (pushes.length + world.pending.length + world.waiting.length > 0) {
    const going = [...world.running, ...world.pending.map(world.ownRun)];
    const jobEnds = going.flatMap((run) => outcomes.get(run)!.jobs.map(({ ends }) => ends));
    world.now = Math.min(pushes[0]?.arrives ?? Infinity, world.wakeAt, ...jobEnds);
    if (world.now === Infinity) throw new Error("the policy stalled");
    world.wakeAt = Infinity;
    while (pushes[0] && pushes[0].arrives <= world.now) push(pushes.shift()!);
    [...world.pending].forEach(advanceOwnRun);
    for (const run of [...world.running]) {
      endJobs(run, true);
      if (run.result === "green") greenTrees.add(outcomes.get(run)!.tree);
      if (run.result) world.cancel(run);
    }
    step();
  }
  [...world.running].forEach(world.cancel);
  if (totals.waits.length + totals.ejectWaits.length + gone !== load.prs.length)
    throw new Error("the policy lost a PR");
  return totals;
}
