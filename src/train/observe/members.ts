// What a candidate's members bring to it, and so what it is judged by.
import { questionFor } from "../../gate/question.js";
import type { CommitChecks } from "../../github/checks.js";
import type { Pull } from "../../github/pulls.js";
import type { BranchRules } from "../../github/rules.js";
import { isWorkflowPath, WORKFLOWS_FOLDER } from "../../github/workflow-files.js";
import { blocker } from "../../policy/blocker.js";
import { groupBy } from "../../runtime/lists.js";
import { describeExposure } from "../../workflows/privilege.js";
import type { CiRules } from "../../ci/ci-verdict.js";
import { decidersOf, type Deciders, type Member } from "../../ci/deciding.js";
import { ownCiOf } from "../../ci/own-ci.js";
import { gapIn, prospectOf, type Prospect } from "../../ci/prospect.js";
import type { QueueSnapshot, SetupReading } from "../model/snapshot.js";
import type { KnownCi } from "./ci-setup.js";
import type { At, Reader } from "./reader.js";

type Ruled = At & { rules: BranchRules };

/** Enough of the queue to show which checks a repository has. */
const SAMPLED = 5;
const FAULTS_NAMED = 5;

export async function readMember({ builder, clone, headChecks }: Reader, tip: string, pull: Pull): Promise<Member> {
  const own = await builder.changesOf(tip, pull.head);
  const since = await builder.changesSinceFork(tip, pull.head);
  // A change that the base has got meanwhile is not in the candidate's diff, and starts nothing there.
  const built = own.paths.some((path) => since.includes(path)) ? await builder.build(tip, [pull]) : undefined;
  const paths = built && !built.misfit ? await clone.changedPaths(tip, built.last.tree) : own.paths;
  const outdated = since.filter(isWorkflowPath);
  const checks = headChecks.of(pull.head) ?? { sha: pull.head, suites: [], statuses: [] };
  return { pull, checks, paths, outdatedWorkflows: outdated.map((path) => path.slice(WORKFLOWS_FOLDER.length)) };
}

/** What starting a candidate of these would run. */
export async function readProspect(
  { ciSetup, builder }: Reader,
  at: At,
  pulls: readonly Pull[],
  more: { id?: number; paths?: readonly string[] } = {},
): Promise<Prospect> {
  const { setup, roles } = await ciSetup.ofCandidate(at, pulls);
  const { id, paths = await builder.pathsOf(at.tip, pulls) } = more;
  const labels = pulls.flatMap((pull) => pull.labels);
  const sharedLabels = labels.filter((label) => pulls.every((pull) => pull.labels.includes(label)));
  const tip = pulls.length > 0 ? at.tip : undefined;
  return prospectOf(setup, roles, { id, paths, labels, sharedLabels, skipsDrafts: at.state.skipsDrafts, tip });
}

/** Every pass asks about every pull request, and the answer seldom changes. */
const readingsByChecks = new WeakMap<CommitChecks, { known: KnownCi; key: string; reading: SetupReading }>();

/** Why the files show that its candidate must not be started, or would not be tested as it was itself. */
export async function readSetupFaults(
  reader: Reader,
  at: Ruled & Pick<QueueSnapshot, "fault">,
  pull: Pull,
): Promise<SetupReading> {
  if (at.fault ?? reader.isBlind) return { faults: [], notAsked: new Map() };
  const known = await reader.ciSetup.ofCandidate(at, [pull]);
  const ownChecks = reader.headChecks.of(pull.head);
  const key = JSON.stringify([pull.labels, at.rules.checks]);
  const earlier = ownChecks && readingsByChecks.get(ownChecks);
  if (earlier?.known === known && earlier.key === key) return earlier.reading;

  const deciders = await readDeciders(reader, at, known, [pull]);
  const { checks, notAsked } = deciders;
  const { forecast, exposures } = await readProspect(reader, at, [pull]);
  const jobs = new Set(checks.flatMap(({ passedFor, plans }) => (passedFor.length > 0 ? plans.slice(0, 1) : [])));
  const gaps = [...jobs].flatMap((planned) => gapIn(known.setup, forecast, planned) ?? []);
  // The jobs that one condition or one missing trigger keeps from running have one cause between them.
  const causes = groupBy(gaps, ({ holder, planned }) => [holder ?? planned.workflow]);
  const reasons = [...exposures.map(describeExposure), ...[...causes.values()].flatMap((same) => same.slice(0, 1))];
  const faults = reasons.slice(0, FAULTS_NAMED).map((reason) => blocker("not-testable", reason));
  const reading = { faults, notAsked, ownCi: ownCiOf(await readMember(reader, at.tip, pull), deciders, known.roles) };
  if (ownChecks) readingsByChecks.set(ownChecks, { known, key, reading });
  return reading;
}

/** A test of the base alone owes nobody a check, and goes by the queue only to know which of them count. */
export async function readCiRules(
  reader: Reader,
  at: Ruled & Pick<QueueSnapshot, "queue">,
  members: readonly number[],
): Promise<CiRules> {
  const { gate, train } = reader.config;
  const pulls = members.flatMap((pr) => at.queue.find(({ pull }) => pull.number === pr)?.pull ?? []);
  const sample = at.queue.flatMap(({ pull, facts }) => (facts?.setup?.faults.length === 0 ? [pull] : []));
  const known = await reader.ciSetup.ofCandidate(at, pulls);
  const found = await readDeciders(reader, at, known, members.length > 0 ? pulls : sample.slice(0, SAMPLED));
  const checks = found.checks.map((check) => (members.length > 0 ? check : { ...check, passedFor: [] }));
  const { roles, testsPulls: isFilteredOut } = known;
  return {
    checks: train.checks,
    timeout: train["ci-timeout"],
    gate,
    roles,
    isFilteredOut,
    deciders: { ...found, checks },
  };
}

async function readDeciders(reader: Reader, at: Ruled, known: KnownCi, pulls: readonly Pull[]): Promise<Deciders> {
  const members: Member[] = [];
  for (const pull of pulls) members.push(await readMember(reader, at.tip, pull));
  return decidersOf(known, [...at.rules.checks, ...questionFor(reader.config.gate, undefined).required], members);
}
