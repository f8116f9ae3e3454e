// Goes down the ranked issues, and gives each free place to the first that fits and can be trusted.
import { randomUUID } from "node:crypto";
import { BOARD, type Board } from "../claims/document.js";
import { readFailureLogs } from "../gate/failure-logs.js";
import { isLocalFault } from "../github/errors.js";
import { readIssues, type Issue } from "../github/issues.js";
import { hasLabel, lastLabelling } from "../github/pulls.js";
import { canWrite } from "../github/repository.js";
import { currentOwner } from "../liveness/owner.js";
import { once } from "../runtime/once.js";
import { sentence, type Reason } from "../runtime/reason.js";
import { storesAlike } from "../store/document.js";
import { addJob, whyNoRoom, zonesNamedBy, type Choice, type Room } from "./capacity.js";
import type { Drain } from "./drain.js";
import { claimedTask, textDigest, type ClaimedTask } from "./jobs.js";
import { modelFor, withAdapter } from "./model.js";
import type { Snapshot } from "./observe.js";
import { taskOf } from "./outcomes.js";
import type { Candidate } from "./rank.js";
import { tierInUse } from "./spending.js";
import { trustIn, type Trust } from "./trust.js";

export type Row = {
  issue: number;
  title: string;
  kind: Candidate["kind"];
  model: string;
  /** `waiting` lacks only a free place. */
  status: "next" | "waiting" | "skipped";
  reason: string;
};

/** Asking who has write access costs a request for each person, so unless `vetAll` only those who would be taken are vetted. */
export async function choose(
  drain: Drain,
  snapshot: Snapshot,
  candidates: readonly Candidate[],
  vetAll: boolean,
): Promise<{ rows: Row[]; choices: Choice[] }> {
  const { config, zones, now } = snapshot;
  const { ready } = config.labels;
  const [board, room] = [structuredClone(snapshot.board), roomOf(drain, snapshot)];
  const isWriter = once((login) => canWrite(drain.github, login));
  const launcher = currentOwner(drain.env, process.pid);
  const [rows, choices]: [Row[], Choice[]] = [[], []];

  for (const { issue, kind, heal, skip } of candidates) {
    const job = {
      ...{ claim: randomUUID(), phase: "claimed" as const, via: drain.via, at: now, launcher },
      ...withAdapter(tierInUse(board, modelFor(issue, config.drain), config.drain, now), config.drain),
      branch: heal?.branch ?? `agents/${issue.number}/${drain.owner}`,
      zones: zonesNamedBy(issue, zones),
      digest: textDigest(issue),
      heal: heal && { pr: heal.pr, evidence: heal.evidence },
    };
    const asked = { issue: issue.number, job, isSecurity: kind === "security" };
    const wait = skip ? undefined : whyNoRoom(board, asked, room);
    const vet = (reading: Issue): Promise<Trust> => trustIn(reading, taskOf(board, issue.number), ready, isWriter);
    let [vetted, trust] = [issue, skip || (wait && !vetAll) ? undefined : await vet(issue)];
    // The list's timelines may lack events [6.10], so they neither let an issue through nor keep one back for a lack.
    const lacksEvent = hasLabel(issue, ready) && !lastLabelling(issue, ready) && !issue.isPartial;
    if (trust && !wait && (!trust.distrust || lacksEvent)) {
      const alone = await readAlone(drain, issue);
      [vetted, trust] = "why" in alone ? [issue, { distrust: alone }] : [alone, await vet(alone)];
    }
    const barred = skip ?? (trust?.distrust && sentence(trust.distrust));
    const status = barred ? "skipped" : wait ? "waiting" : "next";
    rows.push({
      issue: issue.number,
      title: issue.title,
      kind,
      model: job.model,
      status,
      reason: barred ?? wait ?? heal?.evidence ?? "It is next.",
    });
    if (status !== "next" || !trust || trust.distrust) continue;

    const logs =
      heal?.failure && !drain.dryRun ? await readFailureLogs(drain.github, heal.failure.sha, heal.failure.jobs) : [];
    if (job.heal && logs.length > 0) Object.assign(job.heal, { logs: logs.map(({ job, text }) => ({ job, text })) });
    const choice = { ...asked, labelling: lastLabelling(vetted, ready)?.id, vouchedAt: trust.vouchedAt };
    addJob(board, choice, now);
    choices.push(choice);
  }
  return { rows, choices };
}

/** The issue with its whole timeline, or why it must wait for the next pass. */
async function readAlone({ github }: Drain, listed: Issue): Promise<Issue | Reason> {
  try {
    const issue = (await readIssues(github, [listed.number])).get(listed.number);
    return issue && textDigest(issue) === textDigest(listed) ? issue : { why: "It has just been changed." };
  } catch (error) {
    if (!isLocalFault(error)) throw error;
    return { why: error.why };
  }
}

/** Everything is asked again inside the one write, since other drains may have chosen the same. */
export async function claim(drain: Drain, snapshot: Snapshot, choices: readonly Choice[]): Promise<ClaimedTask[]> {
  const about = (board: Board, issue: number): unknown => [
    taskOf(board, issue),
    board.claims.filter(({ task }) => task === String(issue)),
  ];
  const room = roomOf(drain, snapshot);
  const board = await drain.store.update(BOARD, (current) => {
    for (const choice of choices) {
      const isAsSeen = storesAlike(about(current, choice.issue), about(snapshot.board, choice.issue));
      if (isAsSeen && !whyNoRoom(current, choice, room)) addJob(current, choice, room.now);
    }
    return current;
  });
  return choices.flatMap(({ issue, job }) => claimedTask(board, issue, job.claim) ?? []);
}

export function roomOf({ owner, clock }: Drain, { config, agentPulls, issues, board, zones, now }: Snapshot): Room {
  const own = [...agentPulls.values()].flat().filter(({ headBranch }) => headBranch.endsWith(`/${owner}`));
  const elsewhere = issues.filter(
    (issue) => hasLabel(issue, config.labels["in-progress"]) && !taskOf(board, issue.number),
  );
  return {
    config,
    now: clock.now(),
    openPulls: new Set(own.map(({ number }) => number)),
    countedAt: now,
    busyZones: elsewhere.flatMap((issue) => zonesNamedBy(issue, zones)),
  };
}
