// What the rows of one pull request tell of it, taken together.
import { MINUTE } from "../runtime/clock.js";
import { isPossibleLength } from "../telemetry/parse.js";
import type { Change, Ride } from "./facts.js";

/** What the figures need of a task's row. */
export interface Task extends Pick<Change, "pr" | "claimedAt" | "firstPass" | "rework" | "verdict" | "zones" | "tier"> {
  kind: "task";
  issue: number;
  merged: boolean | undefined;
  mergedAt: number | undefined;
  dollars: number | undefined;
  tokens: number | undefined;
  /** GitHub has shown all that happened to its pull request before it merged. */
  isKnownInFull: boolean;
}

/** Nothing, if the rows tell neither of a task's pull request nor of a landing. */
export function changeOf(tasks: readonly Task[], rides: readonly Ride[], hasReviewers: boolean): Change | undefined {
  const landing = rides.findLast(({ row }) => row.outcome === "merged");
  if (!landing && !tasks.some(impliesChange)) return undefined;
  const change = blankChange(tasks[0]?.pr ?? landing?.row.pr_number);
  for (const task of tasks) addTask(change, task);
  // Where there are reviewers, work that GitHub shows to have merged with no verdict was not reviewed.
  if (hasReviewers && tasks.some(({ isKnownInFull }) => isKnownInFull)) change.verdict ??= "skipped";
  if (landing) {
    if (change.end !== "merged") change.at = landing.at;
    change.end = "merged";
    change.wait = landing.at - landing.queuedAt;
  }
  change.zones = landing?.zones ?? change.zones ?? rides.find(({ zones }) => zones)?.zones;
  if (change.end === "merged") change.lead = leadOf(change);
  return change;
}

/** Some logs never record the number of a pull request. */
function impliesChange({ pr, merged, mergedAt, firstPass, verdict }: Task): boolean {
  return merged === true || (pr ?? mergedAt ?? firstPass ?? verdict) !== undefined;
}

/** With every key, so that all changes have one shape, which makes them quick to read. */
function blankChange(pr: number | undefined): Change {
  return {
    kind: "change",
    pr,
    at: undefined,
    zones: undefined,
    tier: undefined,
    end: "unknown",
    isTask: false,
    claimedAt: undefined,
    lead: undefined,
    wait: undefined,
    firstPass: undefined,
    rework: undefined,
    verdict: undefined,
  };
}

/** Where the rows of one pull request differ, the first counts, except that its work began with the earliest claim. */
function addTask(change: Change, task: Task): void {
  const { claimedAt, mergedAt, merged } = task;
  if (claimedAt !== undefined) change.claimedAt = Math.min(claimedAt, change.claimedAt ?? Infinity);
  if (change.end !== "merged") {
    change.at = mergedAt ?? change.claimedAt;
    if (mergedAt !== undefined) change.end = "merged";
    else if (merged !== undefined && change.end !== "undated") change.end = merged ? "undated" : "unmerged";
  }
  change.isTask = true;
  change.zones ??= task.zones;
  change.tier ??= task.tier;
  change.firstPass ??= task.firstPass;
  change.rework ??= task.rework;
  change.verdict ??= task.verdict;
}

/** Within a minute, an end before its start is only a matter of clocks and rounding. */
function leadOf({ claimedAt, at }: Change): Change["lead"] {
  if (claimedAt === undefined || at === undefined) return undefined;
  const lead = at - claimedAt > -MINUTE ? Math.max(0, at - claimedAt) : at - claimedAt;
  return isPossibleLength(lead) ? lead : "impossible";
}
