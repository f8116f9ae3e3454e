// All that is going on in a repository. A part that cannot be read is itself something for a person to deal with.
import { BOARD } from "../claims/document.js";
import { describeLostClaims } from "../claims/loss.js";
import { readAwaited } from "../drain/awaited.js";
import { repairsNeeded } from "../drain/repairs.js";
import { listIssues } from "../github/issues.js";
import { hasLabel } from "../github/pulls.js";
import { readTips } from "../github/repository.js";
import { describeOwner } from "../liveness/owner.js";
import { lockDocument } from "../lock/leases.js";
import { describeClaim, describeLeases, Lock } from "../lock/lock.js";
import { helpFor } from "../policy/help.js";
import { formatDuration } from "../runtime/duration.js";
import { ifForeseen, SignalboxError } from "../runtime/errors.js";
import { recovery } from "../runtime/reason.js";
import { code, codeSeries } from "../runtime/text.js";
import type { Services } from "../services/services.js";
import { describeMembers, type Row } from "../train/view/rows.js";
import { lookAtTrain } from "../train/loop/run.js";
import { readBaseBranch } from "../train/observe/base-branch.js";
import type { BaseBranch } from "../train/model/base-branch.js";
import { running } from "../train/model/selectors.js";
import { neglectOf } from "./neglect.js";
import { findDamage } from "./recover/documents.js";
import { activeBases, readTrains } from "./status/trains.js";
import { describeRow } from "./status/wording.js";

interface Item {
  message: string;
}

export interface Overview {
  attention: Item[];
  queue: (Item & Row & { base: string })[];
  candidates: (Item & { base: string; id: number; members: readonly number[] })[];
  locks: (Item & { name: string; lease: string | null })[];
  claims: (Item & { task: string; id: string })[];
  /** What would make a train faster. */
  advice: Item[];
  /** The parts that could not be read whole. */
  unread: Part[];
}

type Part = Exclude<keyof Overview, "unread" | "advice">;

const HEADINGS: Record<Part, string> = {
  attention: "Needs a person",
  queue: "Queue",
  candidates: "Candidates",
  locks: "Locks",
  claims: "Claims",
};

export async function readOverview(services: Services): Promise<Overview> {
  const target = await readBaseBranch(services);
  const overview: Overview = {
    attention: [],
    queue: [],
    candidates: [],
    locks: [],
    claims: [],
    advice: [],
    unread: [],
  };
  const readers = [
    [addTrains, "queue", "candidates"],
    [addLocks, "locks"],
    [addClaims, "claims"],
    [addIssues],
    [addDamage],
  ] as const;
  for (const [add, ...parts] of readers) {
    await add(services, overview, target).catch(
      ifForeseen(({ message }) => {
        overview.attention.push({ message });
        overview.unread.push(...parts);
      }),
    );
  }
  return { ...overview, attention: [...new Map(overview.attention.map((item) => [item.message, item])).values()] };
}

async function addTrains(
  services: Services,
  { attention, queue, candidates, advice, unread }: Overview,
  target: BaseBranch,
): Promise<void> {
  const { store, clock } = services;
  const trains = await readTrains(store);
  const { states, pauses } = trains;
  const bases = activeBases(trains, target);
  const tips = await readTips(services.github, bases);
  for (const { base } of pauses.filter((pause) => !tips.has(pause.base))) {
    attention.push({
      message: `${code(base)} is paused, and there is no such branch. Clear that with ${recovery("resume-train")}.`,
    });
  }
  for (const base of bases.filter((each) => tips.has(each))) {
    const state = states.get(base);
    if (state instanceof SignalboxError) {
      attention.push({ message: state.message });
      unread.push("queue", "candidates");
      continue;
    }
    const { result } = await lookAtTrain(services, { ...target, base });
    const { pulls, halt, problems } = result;
    // A lock that cannot be read is reported with the locks.
    const neglect = await neglectOf(services, result, state).catch(ifForeseen(() => undefined));
    const worries = [...problems, halt, neglect];
    const where = base === target.base ? "" : ` for ${code(base)}`;
    attention.push(...worries.flatMap((message) => (message ? [{ message }] : [])));
    advice.push(...result.advice.map((message) => ({ message })));
    for (const row of pulls) {
      const needsPerson = row.state === "blocked" && row.reason !== halt;
      if (needsPerson)
        attention.push({ message: `#${row.pr} is blocked. ${row.reason} ${helpFor(row.blockers, services.env)}` });
      queue.push({ ...row, base, message: `#${row.pr}${where} ${describeRow(row, clock.now())}` });
    }
    for (const { id, members, startedAt } of state ? running(state) : []) {
      const message = `${id}${where} has been testing ${describeMembers(members)} for ${formatDuration(clock.now() - startedAt)}.`;
      candidates.push({ base, id, members, message });
    }
  }
}

async function addLocks(services: Services, { attention, locks }: Overview): Promise<void> {
  for (const [name, stored] of await services.store.readAll("locks", lockDocument)) {
    if (stored instanceof SignalboxError) attention.push({ message: stored.message });
    if (stored instanceof SignalboxError || stored.leases.length + stored.waiters.length === 0) continue;
    const { leases, waiters } = await new Lock(services, name).read();
    locks.push(
      ...leases.map((lease) => ({ name, lease: lease.id, message: `${code(name)}: ${describeLeases([lease])}` })),
      ...waiters.map((waiter) => ({ name, lease: null, message: `${code(name)}: ${describeClaim(waiter)}.` })),
    );
  }
}

async function addClaims({ store, clock }: Services, { attention, claims }: Overview): Promise<void> {
  const board = await store.read(BOARD);
  attention.push(...repairsNeeded(board).map((message) => ({ message })));
  for (const { task, id, owner, purpose, expiresAt } of board.claims) {
    const job = board.tasks.find((each) => each.job?.claim === id)?.job;
    const state = job
      ? `${job.phase} ${formatDuration(clock.now() - job.at)} ago`
      : expiresAt < clock.now()
        ? `expired ${purpose}`
        : purpose;
    claims.push({
      task,
      id,
      message: `${/^\d+$/.test(task) ? `#${task}` : code(task)}: ${describeOwner(owner)}, ${state}.`,
    });
  }
}

async function addIssues(services: Services, { attention }: Overview): Promise<void> {
  const { labels } = await services.config();
  const stuck = [labels["agent-failed"], labels["needs-review"], labels.stealable];
  const issues = await listIssues(services.github, [...stuck, labels["in-progress"], labels["has-pr"]]);
  const board = await services.store.read(BOARD);
  for (const issue of issues) {
    const own = stuck.filter((label) => hasLabel(issue, label));
    if (own.length === 0) continue;
    const advice = own.includes(labels["agent-failed"]) ? ` For another try, use ${recovery("release-claim")}.` : "";
    attention.push({ message: `#${issue.number} ${code(issue.title)} has the label ${codeSeries(own)}.${advice}` });
  }
  const submitted = issues.filter((issue) => hasLabel(issue, labels["has-pr"]));
  const lost = describeLostClaims(board, issues, labels["in-progress"]);
  attention.push(...[...lost, ...(await readAwaited(services, board, submitted))].map((message) => ({ message })));
}

async function addDamage(services: Services, { attention }: Overview): Promise<void> {
  attention.push(...(await findDamage(services)).map(({ error: { message } }) => ({ message })));
}

/** Each part is cut to `most` items, and says by how much. */
export function describeOverview(overview: Overview, most: number, asMarkdown = false): string {
  const parts = Object.entries(HEADINGS).map(([key, heading]) => {
    const items = overview[key as Part].map(({ message }) => message);
    const shown = items.length > most ? [...items.slice(0, most - 1), `And ${items.length - most + 1} more.`] : items;
    if (shown.length === 0) return `${heading}: ${overview.unread.includes(key as Part) ? "not known" : "none"}.`;
    return [`${heading} (${items.length}):`, ...shown.map((item) => `${asMarkdown ? "-" : " "} ${item}`)].join("\n");
  });
  return [...parts, ...overview.advice.map(({ message }) => message)].join(asMarkdown ? "\n\n" : "\n");
}
