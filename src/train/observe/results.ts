// Collects CI's verdicts on the candidates that are running, and on the base.
import type { CiRules, CiVerdict } from "../../ci/ci-verdict.js";
import { hasReported } from "../../ci/coverage.js";
import { evidenceOf } from "../../gate/evidence.js";
import { readBlamedPaths } from "../../github/annotations.js";
import { candidateBranch } from "../../github/candidates.js";
import { readChecks, type CheckRun, type CommitChecks } from "../../github/checks.js";
import { readJobDetails } from "../../github/job-details.js";
import { listPushes, readTips } from "../../github/repository.js";
import { strikesOf } from "../../planner/blame/proof.js";
import { blocker, type Blocker } from "../../policy/blocker.js";
import { MINUTE, SECOND } from "../../runtime/clock.js";
import { ifForeseen } from "../../runtime/errors.js";
import { code, shortSha } from "../../runtime/text.js";
import { hasOwnCiToPass } from "../decide/own-stage.js";
import { passedJobsIn, resultOf } from "../decide/result.js";
import { queuedJobsIn, verdictOn } from "../../ci/verdict.js";
import { isBaseCleared, passesIn } from "../model/control-runs.js";
import type { Event, Projection } from "../model/reduce.js";
import { running, verdictOnTip } from "../model/selectors.js";
import type { QueuedPr, QueueSnapshot, Snapshot } from "../model/snapshot.js";
import type { Candidate } from "../model/state.js";
import { readCiRules } from "./members.js";
import type { At, Reader } from "./reader.js";

/** How far GitHub's merge may trail the base, and its clock differ from ours. */
const STALE_FOR = 2 * MINUTE;
const FAILS_UNSTARTED_WITHIN = 30 * SECOND;
const LONG_RUNNER_WAIT = 30 * MINUTE;

/** `held` is given while runs wait for approval. */
export async function observeResults(
  reader: Reader,
  news: Projection,
  found: QueueSnapshot,
): Promise<{ held: Blocker | undefined } & Pick<Snapshot, "awaited" | "ciRules" | "runnerWaits">> {
  const candidates = reader.isBlind ? [] : running(news.state);
  const shas = candidates.map(({ sha }) => sha);
  const allChecks = await readChecks(reader.github, shas);
  const awaited: CommitChecks[] = [];
  const ciRules = new Map<number, CiRules>();
  const runnerWaits = new Map<number, Blocker>();
  let held: Blocker | undefined;
  for (const candidate of candidates) {
    const { id, sha, members, runs } = candidate;
    const at = { ...found, state: news.state };
    const rules = await readCiRules(reader, at, members);
    ciRules.set(id, rules);
    const listed = allChecks.get(sha) ?? { sha, suites: [], statuses: [] };
    const { checks, verdict } = await readVerdict(reader, candidate, listed, rules);
    news.add(...(await eventsOf(reader, at, candidate, { ...rules, checks, verdict })));
    if (verdict.kind === "held") held = blocker("setup-fault", verdict.reason);
    if (verdict.kind !== "running" && verdict.kind !== "failing") continue;

    const jobs = queuedJobsIn(checks, reader.clock.now() - LONG_RUNNER_WAIT);
    for (const pr of jobs.length > 0 ? members : [])
      runnerWaits.set(pr, blocker("runner-wait", { jobs, time: LONG_RUNNER_WAIT }));
    if (checks.suites.filter(({ run }) => run).length >= runs.length + (candidate.awaited?.length ?? 0))
      awaited.push(checks);
  }
  return { held, awaited, ciRules, runnerWaits };
}

async function eventsOf(
  reader: Reader,
  at: At & QueueSnapshot,
  candidate: Candidate,
  { verdict, deciders, ...read }: { verdict: CiVerdict; checks: CommitChecks } & Pick<CiRules, "roles" | "deciders">,
): Promise<Event[]> {
  const { id, members, interim } = candidate;
  const goesOn = (): Event[] => [{ type: "candidateProgressed", id, passedSoFar: passedJobsIn(read.checks, at.state) }];
  if (verdict.kind === "lost") return [{ type: "candidateLost", candidate, reason: verdict.reason }];
  if (verdict.kind === "incomplete") return [{ type: "candidateIncomplete", candidate, gaps: verdict.gaps }];
  if (verdict.kind === "running" || verdict.kind === "held") return goesOn();

  const queued = at.queue.filter(({ pull }) => members.includes(pull.number));
  const isGreen = verdict.kind === "green";
  // It owes every check that passes on a member's head, so it has passed only once no more can.
  const isFinal = isGreen ? !queued.some((pr) => hasOwnCiToPass(pr, at)) : verdict.kind === "red";
  if (isGreen && !isFinal && !hasReported(deciders, read.checks)) return goesOn();
  const doubt = isGreen && isFinal && (await readDoubt(reader, at, candidate, read.checks));
  if (doubt) return [{ type: "candidateLost", candidate, reason: { why: doubt } }];

  const earlier = interim?.green === isGreen ? interim : undefined;
  // A pass counts as a control run from when it could land.
  const since = isGreen && isFinal ? undefined : earlier?.at;
  const { result, passes } = resultOf(verdict, read, at.state, since ?? reader.clock.now());
  const isSame = earlier?.failedJobs.length === result.failedJobs.length;
  if (!isGreen)
    result.implicated = isSame ? earlier.implicated?.slice() : await readImplicated(reader, queued, read.checks);
  if (isFinal) return [{ type: "candidateFinished", candidate, result, passes }];
  const isNews = !isSame || earlier.passedJobs?.length !== result.passedJobs?.length;
  return isNews ? [{ type: "candidateProgressed", id, interim: result }] : [];
}

/** A job that seems to hang may have waited for a runner, one that seems cancelled may have hung, and one that failed may never have run. */
async function readVerdict(
  { github, clock }: Reader,
  candidate: Candidate,
  listed: CommitChecks,
  rules: CiRules,
): Promise<{ checks: CommitChecks; verdict: CiVerdict }> {
  const now = clock.now();
  const first = verdictOn(candidate, listed, rules, now);
  const isInDoubt = ({ status, conclusion, startedAt = now, completedAt = now }: CheckRun): boolean =>
    conclusion === "CANCELLED" ||
    (conclusion === "FAILURE" && completedAt - startedAt < FAILS_UNSTARTED_WITHIN) ||
    (status === "IN_PROGRESS" && now - startedAt > rules.timeout);
  const checks = ["lost", "red", "failing"].includes(first.kind)
    ? await readJobDetails(github, listed, isInDoubt)
    : listed;
  return { checks, verdict: checks === listed ? first : verdictOn(candidate, checks, rules, now) };
}

/** Before anyone is blamed, from the base's own pushes. Only tested merges have followed the last that was not the train's. */
export async function readPassesOnBase({ github, clock }: Reader, { tip, state }: At): Promise<Event[]> {
  const isNeeded = state.entries.some(
    ({ pr, failedUpdate }) =>
      (failedUpdate === "doubted" && verdictOnTip(state)?.green) ||
      (strikesOf(pr, state.candidates).length > 1 && !isBaseCleared(state, pr)),
  );
  const checksBySha = await readChecks(github, isNeeded ? [state.foreignTip ?? tip, tip] : []);
  return [...checksBySha].map(([sha, checks]) => {
    const own = evidenceOf(checks).results.filter(({ source }) => (source.suite?.run?.event ?? "push") === "push");
    return { type: "basePassed", jobs: passesIn(own), since: sha === state.foreignTip ? 0 : clock.now() };
  });
}

/** A pull request's CI checks out GitHub's merge of it with the base as that was at some moment before the run [11.1]. */
async function readDoubt(
  { github, clone, base }: Reader,
  { state }: At,
  { id, sha, tree, startedAt, current, pull, rerun }: Candidate,
  checks: CommitChecks,
): Promise<string | undefined> {
  if (!current || !pull) return undefined;
  const branch = candidateBranch(base, id);
  const [tips, pushes] = await Promise.all([readTips(github, [branch]), listPushes(github, base)]);
  if ((tips.get(branch) ?? sha) !== sha)
    return `Something pushed to ${code(branch)}, which a job may have checked out.`;

  const lastRun = Math.max(startedAt, ...checks.suites.flatMap(({ run, createdAt }) => (run ? [createdAt] : [])));
  // The train's own merges may not be listed yet.
  const moves = [...pushes, ...state.departures.flatMap(({ commit, at }) => (commit ? [{ sha: commit, at }] : []))];
  const near = moves.filter(
    ({ at }) => at > (rerun?.firstStartedAt ?? startedAt) - STALE_FOR && at < lastRun + STALE_FOR,
  );
  const bases = [...new Set(near.map((move) => move.sha))];
  await clone.fetch([sha, ...bases]);
  for (const other of bases) {
    const merged = await clone.merge(other, sha);
    if (merged.kind !== "clean" || merged.tree !== tree)
      return `${code(base)} moved to ${code(shortSha(other))} as its CI began, so GitHub may have tested it with that.`;
  }
  return undefined;
}

/** The members that changed a file which the failed jobs blame. It is only a hint, so it is not worth an error. */
async function readImplicated(
  { github }: Reader,
  members: readonly QueuedPr[],
  checks: CommitChecks,
): Promise<number[]> {
  if (members.length < 2) return [];
  const failed = checks.suites.flatMap((suite) => suite.checks).filter(({ conclusion }) => conclusion === "FAILURE");
  const ids = failed.flatMap(({ nodeId }) => nodeId ?? []);
  const blamed = await readBlamedPaths(github, ids).catch(ifForeseen(() => new Set<string>()));
  return members.flatMap(({ pull, facts }) => (facts?.paths.some((path) => blamed.has(path)) ? [pull.number] : []));
}
