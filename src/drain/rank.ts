// The order in which issues are taken, and why any must be skipped.
import type { Board, Job, TaskClaim } from "../claims/document.js";
import { describeTaskClaim } from "../claims/claims.js";
import type { Config } from "../config/schema.js";
import type { Issue } from "../github/issues.js";
import { hasLabel, lastLabelling } from "../github/pulls.js";
import type { Progress } from "../github/relations.js";
import { DEPENDABOT } from "../policy/update-bots.js";
import { dependenciesOf } from "../policy/depends-on.js";
import { formatTime } from "../runtime/duration.js";
import { reachableFrom } from "../runtime/lists.js";
import { code, pullSeries, series } from "../runtime/text.js";
import { taskOf } from "./outcomes.js";
import { whyTaskIsSpent } from "./spending.js";
import type { Failure } from "./troubles.js";

const KINDS = ["security", "heal", "ci-fix", "feature", "audit", "other"] as const;

export interface Candidate {
  issue: Issue;
  kind: (typeof KINDS)[number];
  heal?: (NonNullable<Job["heal"]> & { branch: string; failure: Failure | undefined }) | undefined;
  /** Why it cannot be taken, however many workers are free. */
  skip: string | undefined;
}

export interface Backlog {
  repository: string;
  config: Config;
  now: number;
  board: Board;
  /** Open, and labelled with a state that matters or as a fix for CI. */
  issues: readonly Issue[];
  /** Of whatever those depend on that is not among them. One that is missing does not exist. */
  progress: ReadonlyMap<number, Progress>;
  /** The open pull requests on agents' branches, by issue. */
  agentPulls: ReadonlyMap<number, readonly { number: number }[]>;
  /** The claims that still hold, other than the drain's own. */
  rivals: readonly TaskClaim[];
  isBaseRed: boolean;
}

const BARRING_STATES = ["in-progress", "stealable", "agent-skip", "needs-review", "agent-failed"] as const;

export function rank(backlog: Backlog, heals: ReadonlyMap<number, Candidate["heal"]>): Candidate[] {
  const { issues, config, repository } = backlog;
  const needs = new Map(issues.map((issue) => [issue.number, needsOf(issue, repository)]));
  return issues
    .filter((issue) => heals.has(issue.number) || hasLabel(issue, config.labels.ready))
    .map((issue): Candidate => {
      const heal = heals.get(issue.number);
      const skip =
        whySkip(issue, heal !== undefined, backlog) ?? (heal ? undefined : whyBlocked(issue, needs, backlog));
      return { issue, heal, skip, kind: kindOf(issue, heal !== undefined, config.labels) };
    })
    .sort(
      (one, other) =>
        KINDS.indexOf(one.kind) - KINDS.indexOf(other.kind) ||
        one.issue.createdAt - other.issue.createdAt ||
        one.issue.number - other.issue.number,
    );
}

export function needsOf({ body, blockedBy }: Issue, repository: string): number[] {
  return [...new Set([...dependenciesOf(body, repository), ...blockedBy.filter((each) => typeof each === "number")])];
}

/** What the issue itself shows against it. This is asked once more just before a worker is started. */
export function whyBarred(issue: Issue, isHeal: boolean, { labels }: Config): string | undefined {
  const wanted = isHeal ? labels["has-pr"] : labels.ready;
  const barring = [...BARRING_STATES, ...(isHeal ? [] : ["has-pr" as const])].find((state) =>
    hasLabel(issue, labels[state]),
  );
  const closers = issue.closers.filter(({ state }) => state === "OPEN").map(({ number }) => number);
  if (!issue.isOpen) return "It is closed.";
  if (barring) return `It has the label ${code(labels[barring])}.`;
  if (!hasLabel(issue, wanted)) return `It has lost the label ${code(wanted)}.`;
  return !isHeal && closers.length > 0 ? `The open ${pullSeries(closers)} would close it.` : undefined;
}

/** A person's new `ready` label allows the same again. */
export function whyRetryIsSpent(
  issue: Issue,
  { board, config }: Pick<Backlog, "board" | "config">,
): string | undefined {
  const task = taskOf(board, issue.number);
  const isRetry =
    hasLabel(issue, config.labels.ready) && lastLabelling(issue, config.labels.ready)?.id === task?.labelling;
  return isRetry && !task?.job && !task?.owed ? whyTaskIsSpent(task, config.drain) : undefined;
}

function kindOf(issue: Issue, isHeal: boolean, labels: Config["labels"]): Candidate["kind"] {
  const fixesCi = hasLabel(issue, labels["ci-fix"]);
  if (/^\s*fix\(security\)!?:/i.test(issue.title) || (fixesCi && issue.author.login === DEPENDABOT)) return "security";
  if (isHeal) return "heal";
  return (["ci-fix", "feature", "audit"] as const).find((kind) => hasLabel(issue, labels[kind])) ?? "other";
}

function whySkip(issue: Issue, isHeal: boolean, backlog: Backlog): string | undefined {
  const { board, config, now, rivals, agentPulls, isBaseRed } = backlog;
  const task = taskOf(board, issue.number);
  const rival = rivals.find((claim) => claim.task === String(issue.number));
  const pulls = (agentPulls.get(issue.number) ?? []).map(({ number }) => number);
  // An agent's own pull request is spoken of below, with the way forward.
  const closers = issue.closers.filter(({ number }) => !pulls.includes(number));
  const barred = whyBarred({ ...issue, closers }, isHeal, config);
  if (barred) return barred;
  if (task?.job) return "A worker has it.";
  if (task?.owed) return "Its labels are being brought up to date.";
  if (rival) return `${describeTaskClaim(rival)}.`;
  if (!isHeal && pulls.length > 0) {
    const handBack = code(`signalbox transition --issue ${issue.number} --to has-pr`);
    return `Its work is in the open ${pullSeries(pulls)}. Close that to start again, or hand it to the workers with ${handBack}.`;
  }
  if (task?.notBefore && task.notBefore > now)
    return `Its provider has stopped it again, so it waits until ${formatTime(task.notBefore)}.`;
  const spent = isHeal ? undefined : whyRetryIsSpent(issue, backlog);
  if (spent) return spent;
  if (!isHeal && !isBaseRed && board.alarm?.issue === issue.number)
    return "It was opened for a red base, which is red no longer. Close it once CI has passed.";
  const fix = config.labels["ci-fix"];
  return isBaseRed && !hasLabel(issue, fix)
    ? `The base is red, so only issues with the label ${code(fix)} are taken.`
    : undefined;
}

function whyBlocked(
  issue: Issue,
  needs: ReadonlyMap<number, readonly number[]>,
  { progress }: Backlog,
): string | undefined {
  const own = needs.get(issue.number) ?? [];
  if (reachableFrom(own, (each) => needs.get(each)).has(issue.number))
    return `Its dependencies go round in a cycle, through ${pullSeries(own.filter((each) => needs.has(each)))}.`;

  const unmet = own.filter((each) => progress.get(each) !== "done");
  const dead = unmet.filter((each) => !needs.has(each) && progress.get(each) !== "open");
  if (dead.length > 0) return `It depends on ${pullSeries(dead)}, which does not exist or was closed unmerged.`;
  const awaited = [
    ...unmet.map((each) => `#${each}`),
    ...issue.blockedBy.filter((each) => typeof each === "string").map(code),
  ];
  return awaited.length > 0 ? `It depends on the open ${series(awaited)}.` : undefined;
}
