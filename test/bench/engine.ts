// The whole train, against the sandbox: what it asks of GitHub and of runners, and what it adds to the planner's waits.
import { parseConfig } from "../../src/config/parse.js";
import { planner } from "../../src/planner/planner.js";
import { median } from "../../src/runtime/numbers.js";
import { trainAction } from "../../src/train/commands.js";
import { createSandbox } from "../sandbox/index.js";
import { type AppMode, type Waking, WAKINGS } from "./engine-actions.js";
import { JOBS } from "./engine-monorepo.js";
import { type Play, play } from "./engine-play.js";
import { billingRows, perLanded, printTables, requestRows, round, type Rows, waitRows } from "./engine-tables.js";
import { policyOf } from "./planner-policy.js";
import { simulate } from "./simulate.js";
import { type Workload, workload, type WorkloadName } from "./workloads.js";

type Seeds = Partial<Record<WorkloadName, number>>;

/** The targets are for `burst` and `storm`; `quiet` is where the ways of waking differ most. */
const SEEDS: Seeds = { burst: 8, storm: 1, quiet: 1 };

/** Each pools seeds 1 to the number given for a workload. */
const WAYS: { waking: Waking; app?: AppMode; seeds: Seeds }[] = [
  ...WAKINGS.map((waking) => ({ waking, seeds: SEEDS })),
  { waking: "watching", app: "quiet-batch", seeds: { burst: 8, quiet: 1 } },
  // A long queue that lands one at a time is slow to play.
  { waking: "watching", app: "each-prefix", seeds: { burst: 2, quiet: 1 } },
];

export async function printEngine(rows = /./): Promise<void> {
  const measured = new Map<string, Rows>();
  for (const name of Object.keys(SEEDS) as WorkloadName[]) {
    for (const { waking, app, seeds } of WAYS) {
      const loads = Array.from({ length: seeds[name] ?? 0 }, (_, index) => workload(name, index + 1));
      const label = `${name} × ${loads.length}, ${app ? `App, ${app}` : waking}`;
      if (loads.length > 0 && rows.test(label)) measured.set(label, await measureEngine(loads, waking, app));
    }
  }
  printTables("The whole train", measured);
  console.log("\nThe whole train: a pass over an empty queue");
  console.table([await idleRequests()]);
}

async function measureEngine(loads: Workload[], waking: Waking, app?: AppMode): Promise<Rows> {
  const plays: Play[] = [];
  for (const load of loads) plays.push(await play(load, waking, app));
  const policy = policyOf(planner, parseConfig("").train["max-batch"]);
  const alone = loads.flatMap((load) => simulate(load, policy, JOBS).waits);
  const medianError = (onlyFirst: boolean) => {
    const shown = plays.flatMap(({ estimates }) => estimates).filter(({ isFirst }) => isFirst || !onlyFirst);
    return round(median(shown.map(({ error }) => error)) ?? NaN, 2);
  };
  return {
    ...requestRows(plays),
    ...waitRows(plays, alone),
    "estimates of when it lands": {
      "share of PRs with one": perLanded(plays, ({ estimates }) => estimates.filter(({ isFirst }) => isFirst).length),
      "median error of the first (0.25)": medianError(true),
      "of all (0.25)": medianError(false),
    },
    "CI on candidates, and deploys, per landed PR": {
      runs: perLanded(plays, ({ ci }) => ci.runs),
      minutes: perLanded(plays, ({ ci }) => ci.minutes),
      deploys: perLanded(plays, ({ deploys }) => deploys),
    },
    ...billingRows(plays),
  };
}

/** Of a new process, which has no reply to reuse. */
export async function idleRequests(): Promise<Record<"REST" | "GraphQL" | "fetches" | "pushes", number>> {
  const github = createSandbox({ files: { "README.md": "" } });
  const pass = async () => {
    const job = github.startJob();
    await job.perform(trainAction.commands[0].prepare({ "ci-workflow": "ci.yml" }));
    return job.requests;
  };
  // The first ever also creates the train's record.
  await pass();
  const calls = await pass();
  const count = (kind: string) => calls.filter((call) => call.kind === kind).length;
  return { REST: count("rest"), GraphQL: count("graphql"), fetches: count("git-fetch"), pushes: count("git-push") };
}
