// Works out who is in the queue, and which grants are new or no longer hold.
import pLimit from "p-limit";
import { isLocalFault } from "../../github/errors.js";
import {
  hasLabel,
  lastLabelling,
  PARTLY_READ,
  readPull,
  readPulls,
  type Labelling,
  type Pull,
} from "../../github/pulls.js";
import { takeUntil } from "../../planner/scheduling/line.js";
import { unreadable, type Blocker } from "../../policy/blocker.js";
import { isForThisBase } from "../../policy/changes.js";
import { GUARD, type Grant } from "../../policy/document.js";
import { mayBorrow, withLentLabel } from "../../policy/lent-labels.js";
import { covers, withCarriedReviews } from "../../policy/permission.js";
import { deadEndIn, Stacks, type Chain } from "../../policy/stacks.js";
import { UnreachableError } from "../../runtime/errors.js";
import { entryOf, hasDeparted } from "../model/selectors.js";
import type { QueueSnapshot } from "../model/snapshot.js";
import type { TrainState } from "../model/state.js";
import { readGrant } from "./grants.js";
import { readLabelled, type Reading } from "./labelled.js";
import type { Reader } from "./reader.js";

export type Admitted = { pull: Pull; chain: Chain; grant: Grant; refusal?: never };
type Applicant = Admitted | { pull: Pull; grant?: never; refusal: Blocker };

/** Each new label takes a few reads, and no CI starts until all are done. */
const ADMITTED_AT_ONCE = 5;
/** Of a long queue, at least so many that can be tested are read, and twice what the slots hold. */
const LEAST_FRONT = 100;
/** Once a budget is down to this share, what is left goes to landing those that have been admitted. */
const RESERVE = 0.3;

/** The open pull requests that ask to land on this branch, in the order in which they asked. */
export async function readApplicants(
  reader: Reader,
  state: TrainState,
  stored: readonly Grant[],
): Promise<{ applicants: Applicant[]; mayHavePauseLabel: boolean } & Pick<QueueSnapshot, "grants" | "unread">> {
  const { base, config, github } = reader;
  const ours = stored.filter(({ trunk }) => trunk === base);
  const applicants: Applicant[] = [];
  const mayBeTested = ({ pull, grant }: Applicant): boolean => {
    const entry = entryOf(state, pull.number);
    return (
      grant !== undefined &&
      (!entry || (entry.ridingSince !== undefined && entry.blockedSince === undefined && !entry.isHeld))
    );
  };
  const hasEnough = (): boolean => {
    const budgets = [github.limits.budget("core"), github.limits.budget("graphql")];
    const isShort = budgets.some((budget) => budget && budget.remaining < budget.limit * RESERVE);
    const front = Math.max(LEAST_FRONT, 2 * config.train.slots * config.train["max-batch"]);
    return applicants.filter(mayBeTested).length >= (isShort ? 1 : front);
  };
  const standing = ours.filter((grant) => !isSpent(grant, state));
  const known = [...standing, ...state.notices.filter(({ open }) => open)].map(({ pr }) => pr);
  const take = async (reading: Reading): Promise<void> => {
    applicants.push(...(await admit(reader, state, stored, reading)));
  };
  const listed = await readLabelled(reader, known, take, hasEnough);
  for (const top of [...applicants]) applicants.push(...(await admitBeneath(reader, state, stored, top, applicants)));

  const added = applicants.flatMap(({ grant }) => (grant && !stored.includes(grant) ? [grant] : []));
  const ended = ours.flatMap((grant) => (isNeeded(grant, applicants, state, config.labels.queue) ? [] : [grant.id]));
  const askedAt = ({ pull }: Applicant): number => lastLabelling(pull, config.labels.queue)?.at ?? pull.createdAt;
  applicants.sort((one, other) => askedAt(one) - askedAt(other) || one.pull.number - other.pull.number);
  return { ...listed, applicants, grants: { added, ended } };
}

/** Whether a stored grant is to be kept. */
function isNeeded(grant: Grant, applicants: readonly Applicant[], state: TrainState, label: string): boolean {
  const { pr, awaits, labelling } = grant;
  const own = applicants.find(({ pull }) => pull.number === pr);
  if (own) {
    // One that has ended is the proof that the head has changed, until its pull request has been ejected.
    const isUnauthorised = own.refusal?.deadline === "none" && own.refusal.code !== "pusher-unknown";
    return awaits !== undefined || !isUnauthorised;
  }
  // One that borrows its label may only have been unreadable.
  const hasLender =
    labelling !== undefined && applicants.some(({ pull }) => lastLabelling(pull, label)?.id === labelling);
  return hasLender && !isSpent(grant, state);
}

/** The stay that its label asked for has ended in a landing or an ejection. */
function isSpent({ pr, labelling }: Grant, { departures }: TrainState): boolean {
  return labelling !== undefined && departures.some((each) => each.pr === pr && each.labelling === labelling);
}

/** Those that were in the stack beneath one when it was labelled, down to one that has a label of its own. */
async function admitBeneath(
  reader: Reader,
  state: TrainState,
  stored: readonly Grant[],
  top: Applicant,
  others: readonly Applicant[],
): Promise<Applicant[]> {
  const { github, config } = reader;
  const labelling = lastLabelling(top.pull, config.labels.queue);
  // The guard judges one change, and never what is beneath it.
  if (!top.grant || top.grant.by === GUARD || !labelling || labelling.by.isBot || deadEndIn(top.chain)) return [];
  const lent = { ...labelling, via: top.pull.number };
  const open = top.chain.filter(({ state }) => state === "OPEN").map(({ number }) => number);
  const numbers = takeUntil(open, (pr) => others.some(({ pull }) => pull.number === pr));
  try {
    const pulls: Pull[] = [];
    const found = await readPulls(github, numbers);
    for (const pull of numbers.map((pr) => found.get(pr))) {
      if (!pull || pull.isPartial) throw new UnreachableError(PARTLY_READ, "Try again.");
      if (pull.createdAt > lent.at) break;
      if (await mayBorrow(github, pull, lent)) pulls.push(withLentLabel(pull, lent));
      // What is beneath it now may not have been then.
      if (!isForThisBase(pull, lent.at)) break;
    }
    return await admit(reader, state, stored, { pulls, isAlone: numbers.length === 1 }, lent);
  } catch (error) {
    // That costs their tests and no more, since their grants last as long as the label that they borrow.
    if (!isLocalFault(error)) throw error;
    return [];
  }
}

/** Leaves out those that have departed, or are bound for another branch. */
async function admit(
  reader: Reader,
  state: TrainState,
  stored: readonly Grant[],
  { pulls, isAlone }: Reading,
  lent?: Labelling,
): Promise<Applicant[]> {
  const { base, github } = reader;
  const label = reader.config.labels.queue;
  const stacks = await Stacks.read(reader, pulls);
  const bound: Pick<Admitted, "pull" | "chain">[] = [];
  for (const pull of pulls.filter((each) => !hasDeparted(state, each, label))) {
    const chain = pull.base === base ? stacks.formerlyBeneath(pull) : await stacks.beneath(pull);
    if ((chain.at(-1) ?? pull).base === base) bound.push({ pull, chain });
  }

  const applicantFor = async ({ pull: listed, chain }: (typeof bound)[number]): Promise<Applicant[]> => {
    const known = stored.find(({ pr }) => pr === listed.number);
    // A list can lose events from a timeline without saying so, so a grant begins or ends only on a reading of that one alone.
    const seemsSettled = known ? covers(known, listed, label) : lastLabelling(listed, label)?.by.isBot;
    try {
      const pull =
        isAlone || seemsSettled ? listed : withLentLabel((await readPull(github, listed.number)) ?? listed, lent);
      if (pull.base !== listed.base || !hasLabel(pull, label) || hasDeparted(state, pull, label)) return [];
      const grant = await readGrant(reader, { pull, chain }, known);
      return ["code" in grant ? { pull, refusal: grant } : { pull: withCarriedReviews(pull, grant), chain, grant }];
    } catch (error) {
      return [{ pull: listed, refusal: unreadable(error) }];
    }
  };
  return (await pLimit(ADMITTED_AT_ONCE).map(bound, applicantFor)).flat();
}
