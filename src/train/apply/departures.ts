// What is owed to pull requests that have left the queue. Every step reads first, so all of it can be repeated.
import { readFailureLogs } from "../../gate/failure-logs.js";
import { removeLabel } from "../../github/labels.js";
import { hasLabel, readPull, readPulls, type Pull } from "../../github/pulls.js";
import { branchesInUse } from "../../github/relations.js";
import { listProtectedBranches } from "../../github/repository.js";
import { storedBlocker } from "../../policy/blocker.js";
import { closePermittedIssues } from "../../policy/closing.js";
import { isTrunk } from "../../policy/stacks.js";
import { DAY, MINUTE } from "../../runtime/clock.js";
import { code } from "../../runtime/text.js";
import { ticketOf } from "../model/selectors.js";
import { trainDocument, type Departure } from "../model/state.js";
import { ejectedComment, landedComment } from "../view/comments.js";
import { tell } from "./comments.js";
import type { Ports } from "./ports.js";

/** GitHub can put a merge on the base and then fail before it marks the pull request. */
const SHOWS_AS_MERGED_WITHIN = 2 * MINUTE;
const GIVE_UP_AFTER = DAY;

/** Gives those that it has read, and says whether GitHub has yet to show a landed one as merged. */
export async function tidyDepartures(ports: Ports): Promise<{ departed: Map<number, Pull>; isTidying: boolean }> {
  const due = ports.stateStore.state.departures.filter(({ tidied }) => !tidied);
  const numbers = due.map(({ pr }) => pr);
  const pulls = await readPulls(ports.github, numbers);
  const landed = due.flatMap(({ pr, head, commit, labelling }) => {
    const pull = commit && pulls.get(pr);
    return pull ? [{ pull, head, unseenFrom: pull.labellings.find(({ id }) => id === labelling)?.at ?? 0 }] : [];
  });
  const closers = ports.base === ports.defaultBranch ? landed : [];
  const areIssuesClosed = await ports.chores.attempt("close issues", () => closePermittedIssues(ports, closers));
  const areBranchesGone = await ports.chores.attempt("delete branches", () => deleteBranches(ports, landed));

  const ageOf = ({ at }: Departure): number => ports.clock.now() - at;
  const early = due.filter(
    (each) => each.commit && pulls.get(each.pr)?.state === "OPEN" && ageOf(each) < SHOWS_AS_MERGED_WITHIN,
  );
  for (const departure of due.filter((each) => !early.includes(each))) {
    const pull = await confirmed(ports, departure, pulls.get(departure.pr));
    const isDone = !pull || (await tidy(ports, departure, pull));
    if ((isDone && ((areIssuesClosed && areBranchesGone) || !departure.commit)) || ageOf(departure) > GIVE_UP_AFTER)
      ports.stateStore.record({ type: "departureTidied", pr: departure.pr, at: departure.at });
  }
  return { departed: pulls, isTidying: early.length > 0 };
}

/** A batch of timelines can lack events [6.10], so one that seems to have been queued again is read alone. */
async function confirmed(
  ports: Ports,
  { pr, labelling }: Departure,
  pull: Pull | undefined,
): Promise<Pull | undefined> {
  if (pull?.state !== "OPEN" || ticketOf(pull, ports.config.labels.queue).labelling === labelling) return pull;
  return readPull(ports.github, pr);
}

async function tidy(ports: Ports, departure: Departure, pull: Pull): Promise<boolean> {
  const { pr, head, labelling, via, commit, reason, failedRun } = departure;
  const label = ports.config.labels.queue;
  // Someone who has queued it again since must not lose their label, nor read old news.
  const isSameRequest = via ? !hasLabel(pull, label) : ticketOf(pull, label).labelling === labelling;
  if (!isSameRequest && pull.isPartial) return false;
  return ports.chores.attempt(`tidy #${pr}`, async () => {
    // One that is still open is about to lose its label, so it is always told why.
    const isTold =
      pull.state === "OPEN" ? isSameRequest : ports.stateStore.state.notices.some((notice) => notice.pr === pr);
    if (commit && isTold) await tell(ports, pr, landedComment(ports, pull, head, commit), false);
    if (reason && isSameRequest) {
      const logs = failedRun ? await readFailureLogs(ports.github, failedRun.sha, failedRun.jobs) : [];
      await tell(ports, pr, ejectedComment(ports, storedBlocker(reason), { ...failedRun, logs }), false);
    }
    const asWritten = pull.labels.find((each) => each.toLowerCase() === label.toLowerCase());
    if (pull.state !== "MERGED" && isSameRequest && asWritten) await removeLabel(ports.github, "pull", pr, asWritten);
  });
}

/** Those whose branch is asked to go. Deleting a branch closes every open pull request from it or into it. */
async function spareBranches(
  { github, config, deletesMergedBranches }: Ports,
  landed: readonly { pull: Pull }[],
): Promise<Pull[]> {
  if (!(config.train["delete-branch"] ?? deletesMergedBranches)) return [];
  const merged = landed.flatMap(({ pull }) => (pull.state === "MERGED" && !pull.fromFork ? [pull] : []));
  const needed = await branchesInUse(
    github,
    merged.map(({ headBranch }) => headBranch),
  );
  return merged.filter(({ headBranch }) => !needed.has(headBranch));
}

/** The lease keeps a branch that anyone has pushed to since. */
async function deleteBranches(ports: Ports, landed: readonly { pull: Pull; head: string }[]): Promise<void> {
  const { clone, log } = ports;
  const spare = await spareBranches(ports, landed);
  const refs: { ref: string; expected: string }[] = [];
  for (const { pull, head } of landed.filter((each) => spare.includes(each.pull)))
    if (!(await isKept(ports, pull.headBranch))) refs.push({ ref: `refs/heads/${pull.headBranch}`, expected: head });
  if (refs.length > 1 && (await clone.deleteRefs(refs))) return;
  for (const { ref, expected } of refs) {
    const outcome = await clone.push({ ref, to: undefined, expected });
    if (outcome.kind === "refused") log.warn(`${code(ref)} was kept: ${code(outcome.message)}.`);
  }
}

/** A branch's own rules cost two requests. The list is the same for a whole batch, so reading it again is free. */
async function isKept(ports: Ports, branch: string): Promise<boolean> {
  const mayHaveRules = [ports.base, ports.defaultBranch, ...(await listProtectedBranches(ports.github))];
  return mayHaveRules.includes(branch) ? isTrunk(ports, branch) : ports.store.exists(trainDocument(branch));
}
