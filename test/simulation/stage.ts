// The repository of one day, and what everybody in that day shares.
import { stringify } from "yaml";
import { HOUR, MINUTE, SECOND } from "../../src/runtime/clock.js";
import type { Command, Local, RawInputs } from "../../src/runtime/command.js";
import type { Services } from "../../src/services/services.js";
import { decode, type Document } from "../../src/store/document.js";
import { type Files, readText } from "../sandbox/git/trees.js";
import type { Checkout, Job } from "../sandbox/ci/judges.js";
import { createSandbox, job, type Sandbox } from "../sandbox/index.js";
import { ACTIONS_BOT } from "../sandbox/model/accounts.js";
import type { Pull } from "../sandbox/model/types.js";
import { AUTHOR, MAINTAINER } from "../sandbox/story/people.js";
import { Dice } from "./chance.js";

export const INVARIANTS = [
  "admitted",
  "label-kept",
  "frozen",
  "green",
  "status-true",
  "once",
  "tested",
  "one-worker",
  "leases",
  "nothing-lost",
  "finishes",
] as const;
export type Invariant = (typeof INVARIANTS)[number];

export const LABEL = "merge-queue";
export const HOLD = "do-not-merge";
export const HOTFIX = "hotfix";
export const QUEUE_CHECK = "signalbox/queue";
export const ZONE_LOCK = "merge-train";
export const WRITERS = [MAINTAINER, AUTHOR];
export const TRIAGER = "triager";
/** Arms auto-merge and does nothing else, so a merge in that name is auto-merge's. */
export const IMPATIENT = "impatient";
export const ZONES = ["apps/web", "apps/api"];
export const BROKEN = "broken\n";
const APP = "signalbox[bot]";
/** The sandbox's clock starts then. */
const DAWN = Date.UTC(2026, 0, 5, 9);
/** How far each is ahead of UTC in January. */
const TIME_ZONES = { UTC: 0, "Asia/Kolkata": 5.5 * HOUR, "America/New_York": -5 * HOUR };

export interface Span {
  from: number;
  until: number;
}

export function isAgents(branch: string): boolean {
  return branch.startsWith("agents/");
}

export function isLabelled({ labels }: Pull, label: string): boolean {
  return labels.some(({ name }) => name === label);
}

export function isCandidate(branch: string): boolean {
  return branch.startsWith("signalbox/train/");
}

export function isSound(files: Files): boolean {
  return !Object.values(files).includes(BROKEN);
}

function daily({ from, until }: Span, [zone, offset]: [string, number]): Record<string, string> {
  const cron = (time: Date) => `${time.getUTCMinutes()} ${time.getUTCHours()} * * *`;
  return { from: cron(new Date(from + offset)), until: cron(new Date(until + offset)), "time-zone": zone };
}

const STEPS = { "runs-on": "ubuntu-latest", steps: [{ run: "npm test" }] };
/** Its slow job outlasts a failure of the quick one, and sometimes flakes. */
const PIPELINE = { test: STEPS, slow: STEPS, gate: { ...STEPS, needs: ["test", "slow"], if: "always()" } };

export class Stage {
  readonly dice: Dice;
  readonly github: Sandbox;
  /** Whose token the product has. */
  readonly bot: string;
  readonly mergeMethod: string;
  /** A `dispatch` is the train's, through `after-merge`. */
  readonly deployedBy: "dispatch" | "push" | "filtered push";
  readonly requiresQueue: boolean;
  /** The first of the freezes that recur each day. */
  readonly window: Span | undefined;
  readonly willBePaused: boolean;
  /** A `pause --until`, from when the person who asked for it was told that it holds. */
  pause: Span | undefined;
  /** `no-crash` is an error that the product did not foresee, or a fault of the sandbox. */
  readonly violations: { invariant: Invariant | "no-crash"; what: string }[] = [];
  /** How often each thing of note happened. */
  readonly tally: Record<string, number> = {};
  readonly trace: string[] = [];
  /** Runs whose process has been killed, which GitHub may not have noticed yet. */
  readonly lostRuns = new Set<number>();
  /** Once it is, no process goes on. */
  isOver = false;
  #serial = 0;

  constructor(seed: number) {
    const dice = (this.dice = new Dice(seed));
    this.bot = dice.pick([ACTIONS_BOT, APP, APP]);
    this.mergeMethod = dice.pick(["squash", "squash", "merge", "rebase", "fast-forward"]);
    const opensPulls = this.bot === APP && dice.chance(0.65);
    this.deployedBy = this.bot === APP ? dice.pick(["dispatch", "push", "filtered push"] as const) : "dispatch";
    this.requiresQueue = dice.chance(0.4);
    const from = DAWN + (dice.below(4) - 2) * MINUTE;
    this.window = dice.chance(0.2) ? { from, until: from + (4 + dice.below(4)) * MINUTE } : undefined;
    this.willBePaused = dice.chance(0.3);
    const config = {
      ...(this.window && { queue: { freezes: { daily: daily(this.window, dice.pick(Object.entries(TIME_ZONES))) } } }),
      train: {
        "merge-method": this.mergeMethod,
        ...(!opensPulls && { "ci-workflow": "ci.yml" }),
        ...(this.deployedBy === "dispatch" && { "after-merge": "deploy.yml" }),
        ...{
          slots: dice.pick([1, 1, 2, 4]),
          "max-batch": dice.pick([1, 32, 32, 32]),
          "delete-branch": dice.chance(0.6),
        },
      },
      guard: { autonomy: "auto_merge", "trusted-authors": this.bot, "low-risk": "**/*.md" },
      drain: { "worker-workflow": "worker.yml", "max-workers": dice.pick([1, 3]), "one-per-zone": dice.chance(0.5) },
    };
    this.github = createSandbox({
      seed,
      files: {
        ".github/signalbox.yml": stringify(config),
        "shared.md": "Start\n",
        ...Object.fromEntries(ZONES.map((zone) => [`${zone}/package.json`, "{}"])),
      },
      settings: {
        ...{ validateReplies: false, actionsCanOpenPulls: true },
        ...{ deleteBranchOnMerge: dice.chance(0.3), dispatchReturnsRun: dice.chance(0.8) },
      },
    });
    this.github.setRole(TRIAGER, "triage");
    const isPipeline = seed % 3 === 0;
    this.#protect(isPipeline ? "gate" : "test");
    const judge = ({ files, branch }: Checkout): Job[] => {
      const test = {
        ...job("test", isSound(files), { duration: (2 + dice.below(10)) * SECOND }),
        ...(isCandidate(branch) && this.troubleOnRunner(isSound(files))),
      };
      if (!isPipeline) return [test];
      const flakes = isCandidate(branch) && dice.chance(0.15);
      const tests = [test, job("slow", !flakes, { duration: (15 + dice.below(30)) * SECOND })];
      return [...tests, job("gate", true, { needs: tests, always: true, gate: true, duration: SECOND })];
    };
    this.github.ci.workflow("ci.yml", judge, isPipeline ? { jobs: PIPELINE } : {});
  }

  /** What else happens to a candidate's job. The weather decides. */
  troubleOnRunner: (isSound: boolean) => Partial<Job> = () => ({});

  get now(): number {
    return this.github.clock.now();
  }

  /** Beside its own token, an App's train has its job's. */
  isProduct({ login }: { login: string }): boolean {
    return login === this.bot || login === ACTIONS_BOT;
  }

  requireTested(sha: string, what: string): void {
    const { github } = this;
    if (github.ci.passed(github.tree(sha), "ci.yml") && isSound(github.files(sha))) return;
    this.violate("tested", `${sha} has not passed CI, and ${what}.`);
  }

  /** Each piece of work is a file of its own, so the base's tree shows whose work has landed. */
  newPath(zone = this.dice.pick(ZONES)): string {
    return `${zone}/${++this.#serial}.md`;
  }

  /** What the store holds, with no request. */
  stored<T>(document: Document<T>): T {
    const { refs, objects } = this.github.world;
    const sha = refs.get(document.ref);
    return sha ? decode(document, readText(objects, sha, "document.json")!).data : document.empty;
  }

  /** Gives what the command has said, or why it failed. */
  async atTerminal(command: Command<Services & Local<Services>>, inputs: RawInputs): Promise<string> {
    const { services } = this.github.client({ by: MAINTAINER });
    const outcome = command.prepare(inputs)({ ...services, connect: async () => services });
    return outcome.then(({ text }) => text, String);
  }

  say(line: string): void {
    this.trace.push(`${new Date(this.now).toISOString().slice(11, 23)} ${line}`);
  }

  count(event: string, detail = ""): void {
    this.tally[event] = (this.tally[event] ?? 0) + 1;
    this.say(`[${event}] ${detail}`);
  }

  violate(invariant: Invariant | "no-crash", what: string): void {
    this.violations.push({ invariant, what });
    this.say(`VIOLATED ${invariant}: ${what}`);
  }

  #protect(check: string): void {
    const { github, dice } = this;
    const tests = dice.chance(0.3) && { checks: [check], strict: this.mergeMethod === "squash" };
    if (tests) github.protect(tests);
    if (!this.requiresQueue) return;
    const appId = dice.chance(0.5) ? github.world.accounts.actor(this.bot).app!.id : undefined;
    const queue = { context: QUEUE_CHECK, appId };
    if (dice.chance(0.5)) github.protect({ source: "ruleset", checks: [queue] });
    else github.protect({ ...tests, checks: tests ? [check, queue] : [queue] });
    github.settings.blockedHidesBehind = dice.chance(0.5);
  }
}
