// Keeps `signalbox/queue` true on each queued head. Merges come first, so the most telling statuses get what they leave.
import { postStatus, QUEUE_CONTEXT } from "../../github/checks.js";
import { ignoring } from "../../github/errors.js";
import { lastLabelling, readPull, readPulls, type Pull } from "../../github/pulls.js";
import { listPullsFrom } from "../../github/relations.js";
import { NO_RULES } from "../../github/rules.js";
import type { Decision } from "../decide/decide.js";
import { rowsOf } from "../view/rows.js";
import { LANDED, newsIn, statusAfterStay, statusOfRow, type QueueStatus } from "../view/statuses.js";
import type { Ports } from "./ports.js";

/** `wrong` is green although it has not landed. */
type Urgency = "wrong" | "first" | "last" | "stage" | "detail";

interface Due {
  pr: number;
  head: string;
  status: QueueStatus;
  urgency: Urgency;
}

/** The most urgent first, each with the writes that it must leave for those before it. */
const RESERVES: Record<Urgency, number> = { wrong: 0, first: 0, last: 10, stage: 30, detail: 80 };
/** A commit takes 1,000 of one name [2.9], and some must be left to land it with. */
const MOST_FOR_A_HEAD = 300;
/** The share of each hourly budget that statuses leave alone. */
const SHARE_RESERVED = 0.4;
const SETTLED_AT_ONCE = 50;

export class StatusBoard {
  /** Some were put off only because this minute is full. */
  isCatchingUp = false;
  /** By head. GitHub may not show it yet, and another train may write over it if it has the same commit. */
  readonly #written = new Map<string, Pull["queueStatus"]>();

  /** `departed` have just been read, and need not be again. */
  async update(ports: Ports, decision: Decision, departed: ReadonlyMap<number, Pull>): Promise<void> {
    const { stateStore, chores, clock } = ports;
    const { rules } = decision.snapshot;
    const pulls = new Map(decision.queue.map(({ pull }) => [pull.number, pull]));
    const due = rowsOf(decision, stateStore.state, false).flatMap((row): Due[] => {
      const { head = "", queueStatus } = pulls.get(row.pr) ?? {};
      const status = statusOfRow(row, decision);
      const shown = queueStatus?.state === "PENDING" ? (this.#written.get(head) ?? queueStatus) : queueStatus;
      const urgency = newsIn(status, shown ?? this.#written.get(head), clock.now());
      return urgency ? [{ pr: row.pr, head, status, urgency }] : [];
    });
    // Reading them can wait for the budget, unless one may have been left green. With an empty queue the rules have
    // not been read.
    if ((hasBudgetFor(ports, "last") && hasToSpare(ports, "graphql")) || rules === NO_RULES || rules.queueCheck)
      await chores.attempt("read those that have left", async () =>
        due.push(...(await readEnded(ports, pulls, departed))),
      );

    this.isCatchingUp = false;
    const order = Object.keys(RESERVES);
    for (const each of due.sort((one, other) => order.indexOf(one.urgency) - order.indexOf(other.urgency))) {
      if (!this.#mayWrite(ports, each)) continue;
      if (!(await chores.attempt("set the queue's status", () => this.#write(ports, each)))) break;
      if (!pulls.has(each.pr)) stateStore.record({ type: "statusesSettled", prs: [each.pr] });
    }
  }

  /** For a status that was set some other way. */
  forget(head: string): void {
    this.#written.delete(head);
  }

  #mayWrite(ports: Ports, { head, urgency }: Due): boolean {
    const { limits } = ports.github;
    if (urgency === "wrong") return true;
    const count = ports.stateStore.state.statusCounts?.[head] ?? 0;
    if ((count >= MOST_FOR_A_HEAD && urgency !== "last") || !hasBudgetFor(ports, urgency)) return false;
    this.isCatchingUp ||= !limits.hasWritesToSpare && urgency !== "detail";
    return limits.hasWritesToSpare;
  }

  async #write({ github, stateStore }: Ports, { head, status }: Due): Promise<void> {
    // The commit is gone, or has had its fill [2.19]. That concerns no other.
    await postStatus(github, head, { ...status, context: QUEUE_CONTEXT }).catch(ignoring(422));
    this.#written.set(head, { url: undefined, ...status, state: status.state.toUpperCase() });
    stateStore.record({ type: "statusWritten", head });
  }
}

function hasBudgetFor(ports: Ports, urgency: Urgency): boolean {
  return ports.meters.writes.delay(RESERVES[urgency]) === 0 && hasToSpare(ports, "core");
}

function hasToSpare({ github }: Ports, budget: "core" | "graphql"): boolean {
  const { remaining = 1, limit = 1 } = github.limits.budget(budget) ?? {};
  return remaining >= limit * SHARE_RESERVED;
}

/** The last word for those that have left the queue. Those that need none are settled here. */
async function readEnded(
  ports: Ports,
  queued: ReadonlyMap<number, Pull>,
  departed: ReadonlyMap<number, Pull>,
): Promise<Due[]> {
  const { github, stateStore, config, bases } = ports;
  const { shown = [], departures, statusCounts } = stateStore.state;
  const ended = shown.filter(({ pr }) => !queued.has(pr)).slice(-SETTLED_AT_ONCE);
  const unread = ended.flatMap(({ pr }) => (departed.has(pr) ? [] : [pr]));
  const pulls = new Map([...departed, ...(await readPulls(github, unread))]);
  const merged = ended.flatMap(({ pr }) => pulls.get(pr) ?? []).filter(({ state }) => state === "MERGED");
  const siblings = await listPullsFrom(
    github,
    merged.map(({ headBranch }) => headBranch),
  );
  const due: Due[] = [];
  const prs: number[] = [];
  for (const { pr, head } of ended) {
    const pull = pulls.get(pr) ?? (await readPull(github, pr));
    const labelledAt = (pull && lastLabelling(pull, config.labels.queue)?.at) ?? 0;
    const departure = departures.findLast(
      (each) => each.pr === pr && each.head === head && (each.commit ?? each.at >= labelledAt),
    );
    // A green would let it be merged a second time, before GitHub has shown the first.
    if (departure?.commit && !departure.tidied && pull?.state === "OPEN") continue;
    // One that has been pushed to shows the statuses of its new head.
    const { state, description } = (pull?.head === head && pull.queueStatus) || {};
    const hasTwin = siblings
      .get(pull?.headBranch ?? "")
      ?.some((each) => each.number !== pr && each.state === "OPEN" && each.head === head);
    // A reply that is old or has a hole may not show the status that the train has set.
    const isHidden = !state && statusCounts?.[head] !== undefined;
    // A green that the train has needed here would let the same commit into another of its bases, however much later.
    const mayHaveBeenGreen = state === "SUCCESS" || description === LANDED.description || isHidden;
    const isShared = hasTwin === true || (bases !== undefined && mayHaveBeenGreen);
    const status = pull && statusAfterStay(pull, departure, isShared);
    const isSaid = state === status?.state.toUpperCase() && description === status?.description;
    const isNeedless = pull?.head !== head || (!state && !isHidden && status?.state !== "failure");
    if (!status || isSaid || isNeedless) prs.push(pr);
    else due.push({ pr, head, status, urgency: state === "SUCCESS" ? "wrong" : "last" });
  }
  if (prs.length > 0) stateStore.record({ type: "statusesSettled", prs });
  return due;
}
