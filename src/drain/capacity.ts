// Whether there is room for one more worker. This runs inside the store's update, so no two drains can both take the last place.
import type { Board, Job, Task } from "../claims/document.js";
import type { Config } from "../config/schema.js";
import type { Issue } from "../github/issues.js";
import { DAY } from "../runtime/clock.js";
import { formatTime } from "../runtime/duration.js";
import { recovery } from "../runtime/reason.js";
import { code, count } from "../runtime/text.js";
import { taskOf } from "./outcomes.js";
import { whyDayIsSpent, whyPaused } from "./spending.js";

/** An issue with a job made ready for it. */
export interface Choice {
  issue: number;
  job: Job;
  isSecurity: boolean;
  labelling: string | undefined;
  vouchedAt: number | undefined;
}

export interface Room {
  config: Config;
  now: number;
  /** The owner's open pull requests, as they were at `countedAt`. */
  openPulls: ReadonlySet<number>;
  countedAt: number;
  /** The zones of issues that are in progress in someone else's hands. */
  busyZones: readonly string[];
}

/** Stands for the one slot that issues with no zone share. */
const NO_ZONE = "";

/** The zones that a title such as `fix(web, api): …` names. None at all, where the repository has none or the limit is off. */
export function zonesNamedBy({ title }: Issue, zones: readonly string[] | "unknown"): string[] {
  if (zones.length === 0) return [];
  const scopes =
    /^\s*\w+\(([^)]*)\)!?:/
      .exec(title)?.[1]
      ?.toLowerCase()
      .split(",")
      .map((scope) => scope.trim().replace(/^@[^/]+\//, "")) ?? [];
  const named =
    zones === "unknown"
      ? scopes
      : zones.filter((zone) => scopes.some((scope) => `/${zone.toLowerCase()}`.endsWith(`/${scope}`)));
  return named.length > 0 ? named : [NO_ZONE];
}

export function jobsOf({ tasks }: Board): Job[] {
  return tasks.flatMap(({ job }) => job ?? []);
}

/** Why no worker at all may start. */
export function whyFull(board: Board, { config: { drain }, now }: Room): string | undefined {
  const recent = board.launches.filter((at) => at > now - DAY);
  if (board.breaker.open) {
    return `The circuit breaker is open. ${board.breaker.open} Look into that, then close it with ${recovery("reset-breaker")}.`;
  }
  if (jobsOf(board).length >= drain["max-workers"])
    return `There is no free worker: \`max-workers\` is ${drain["max-workers"]}.`;
  if (recent.length < drain["max-daily-launches"]) return whyDayIsSpent(board, drain, now);
  const until = recent[0] === undefined ? "" : ` The next may start at ${formatTime(recent[0] + DAY)}.`;
  return `${count(recent.length, "worker")} started in the last 24 hours, which is \`max-daily-launches\`.${until}`;
}

export function whyNoRoom(
  board: Board,
  { job, isSecurity }: Omit<Choice, "labelling" | "vouchedAt">,
  room: Room,
): string | undefined {
  const full = whyFull(board, room) ?? whyPaused(board, job.model, room.now);
  if (full) return full;

  // Work that is running will want a pull request too, and some may have opened one since they were counted.
  const isUncounted = ({ job: running, pr, finishedAt = -Infinity }: Task): boolean =>
    running ? !running.heal : pr !== undefined && !room.openPulls.has(pr) && finishedAt >= room.countedAt;
  const cap = room.config.worktree["max-open-prs"];
  if (!job.heal && room.openPulls.size + board.tasks.filter(isUncounted).length >= cap) {
    return `The open pull requests and the work in flight have reached \`max-open-prs\`, which is ${cap}.`;
  }
  const taken = [...room.busyZones, ...jobsOf(board).flatMap(({ zones }) => zones)];
  const zone = isSecurity ? undefined : job.zones.find((each) => taken.includes(each));
  if (zone === undefined) return undefined;
  return zone === NO_ZONE
    ? "Another issue with no zone is being worked on."
    : `Another issue in the zone ${code(zone)} is being worked on.`;
}

/** A person's new `ready` label starts the counts afresh, but not the work. */
export function addJob(board: Board, { issue, job, labelling, vouchedAt }: Choice, now: number): void {
  const earlier = taskOf(board, issue);
  const { lastError, answeredUpTo, rescue } = earlier ?? {};
  const counts =
    earlier && (job.heal !== undefined || earlier.labelling === labelling)
      ? earlier
      : { failedLaunches: 0, failedWorkers: 0, heals: 0, ...(rescue && { lastError, rescue }), answeredUpTo };
  const task: Task = { ...counts, issue, job: { ...job, at: now }, labelling, vouchedAt, notBefore: undefined };
  if (job.heal) Object.assign(task, { heals: task.heals + 1, pr: job.heal.pr });
  board.tasks = [...board.tasks.filter((each) => each !== earlier), task];
  board.launches = [...board.launches.filter((at) => at > now - DAY), now];
  // It never runs out by itself: only the drain, the worker or a person ends it.
  const claim = {
    task: String(issue),
    id: job.claim,
    purpose: "work" as const,
    branch: job.branch,
    expiresAt: now + 365 * DAY,
  };
  board.claims = [
    ...board.claims.filter((each) => each.task !== claim.task),
    { ...claim, owner: { name: "the drain" } },
  ];
}
