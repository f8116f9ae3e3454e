// A merge queue's world in virtual minutes: arrivals, CI slots, flakes and the true verdict of every tree.
import { type PullRequest, random, type Workload } from "./workloads.js";

export interface Run {
  readonly members: readonly number[];
  readonly started: number;
  /** Set, with `failedJobs`, when the run finishes. A cancelled run has neither. */
  result?: "green" | "red";
  failedJobs?: ReadonlySet<number>;
}

/** All that a policy may see and do. PRs are named by number. */
export interface World {
  now: number;
  readonly slots: number;
  readonly jobs: number;
  waiting: number[];
  running: Run[];
  readonly landed: ReadonlySet<number>;
  /** A policy sets this to be called at that time even if nothing happens. It is cleared before each call. */
  wakeAt: number;
  /** The job that this PR's files point to, or null where they do not say. */
  hint(number: number): number | null;
  /** Tests the base branch plus `members`. */
  start(members: readonly number[]): Run;
  cancel(run: Run): void;
  /** Only a tree that a finished run has shown green may land. */
  land(members: readonly number[]): void;
  /** A PR ejected although it would pass is counted, and rejoins at once at the back. */
  eject(number: number): void;
}

/** Called once. The function that it returns is called after every arrival and CI result. */
export type Policy = (world: World) => () => void;

export interface Simulation {
  /** Minutes from arrival to landing, for each PR that landed. */
  waits: number[];
  /** Minutes from arrival to ejection, for each PR that deserved it. */
  ejectWaits: number[];
  ciMinutes: number;
  wrongEjections: number;
}

/** What a run will report, hidden from the policy until it ends. */
interface Outcome {
  ends: number;
  tree: string;
  failedJobs: Set<number>;
}

/** CI has `jobs` jobs. A bad PR fails one of them, and so does a flake. */
export function simulate(load: Workload, policy: Policy, jobs = 1): Simulation {
  const next = random(load.seed * 7919 + 13);
  const nextFlakyJob = random(load.seed * 31 + 7);
  const byNumber = new Map(load.prs.map((pr) => [pr.number, pr]));
  const arrivals = load.prs.toSorted((a, b) => a.arrives - b.arrives);
  const landed = new Set<number>();
  const greenTrees = new Set<string>();
  const outcomes = new Map<Run, Outcome>();
  const totals: Simulation = { waits: [], ejectWaits: [], ciMinutes: 0, wrongEjections: 0 };

  function pr(number: number): PullRequest {
    const found = byNumber.get(number);
    if (!found) throw new Error(`the policy named an unknown PR, ${number}`);
    return found;
  }

  const jobOf = (number: number) => Math.floor(pr(number).area * jobs);
  const treeOf = (members: readonly number[]) => [...new Set([...landed, ...members])].sort((a, b) => a - b).join();

  function brokenJobs(members: readonly number[]): Set<number> {
    const tree = new Set([...landed, ...members]);
    const fails = ({ broken, clashesWith }: PullRequest) => broken || (clashesWith && tree.has(clashesWith));
    return new Set([...tree].filter((number) => fails(pr(number))).map(jobOf));
  }

  function stop(run: Run): void {
    if (!outcomes.delete(run)) return;
    world.running = world.running.filter((other) => other !== run);
    totals.ciMinutes += world.now - run.started;
  }

  const world: World = {
    now: 0,
    slots: load.slots,
    jobs,
    waiting: [],
    running: [],
    landed,
    wakeAt: Infinity,
    hint: (number) => (pr(number).hinted ? jobOf(number) : null),
    start(members) {
      if (world.running.length >= load.slots) throw new Error("no free CI slot");
      const run = { members: [...members], started: world.now };
      const ends = world.now + load.ciMinutes * (1 + load.ciJitter * (2 * next() - 1));
      const failedJobs = brokenJobs(members);
      if (failedJobs.size === 0 && next() < load.flakeRate) failedJobs.add(Math.floor(nextFlakyJob() * jobs));
      outcomes.set(run, { ends, tree: treeOf(members), failedJobs });
      world.running.push(run);
      return run;
    },
    cancel: stop,
    land(members) {
      const fresh = members.filter((number) => !landed.has(number));
      if (fresh.length === 0) return;
      if (!greenTrees.has(treeOf(members))) throw new Error("the policy landed an untested tree");
      for (const number of fresh) {
        landed.add(number);
        totals.waits.push(world.now - pr(number).arrives);
      }
      world.waiting = world.waiting.filter((number) => !landed.has(number));
    },
    eject(number) {
      world.waiting = world.waiting.filter((other) => other !== number);
      if (brokenJobs([number]).size > 0) {
        totals.ejectWaits.push(world.now - pr(number).arrives);
      } else {
        totals.wrongEjections++;
        world.waiting.push(number);
      }
    },
  };

  const step = policy(world);
  while (arrivals.length > 0 || world.waiting.length > 0) {
    const runEnds = Array.from(outcomes.values(), ({ ends }) => ends);
    world.now = Math.min(arrivals[0]?.arrives ?? Infinity, world.wakeAt, ...runEnds);
    if (world.now === Infinity) throw new Error("the policy stalled");
    world.wakeAt = Infinity;
    while (arrivals[0] && arrivals[0].arrives <= world.now) {
      world.waiting.push(arrivals[0].number);
      arrivals.shift();
    }
    for (const [run, { ends, tree, failedJobs }] of outcomes) {
      if (ends > world.now) continue;
      run.failedJobs = failedJobs;
      run.result = failedJobs.size > 0 ? "red" : "green";
      if (run.result === "green") greenTrees.add(tree);
      stop(run);
    }
    step();
  }
  world.running.forEach(stop);
  if (totals.waits.length + totals.ejectWaits.length !== load.prs.length) throw new Error("the policy lost a PR");
  return totals;
}
