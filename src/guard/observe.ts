// Reads all that the guard's decisions rest on. What cannot be read is left undefined, and the cause is kept.
import type { Config } from "../config/schema.js";
import { Expectations } from "../gate/expectations.js";
import { withoutOwnJob, type OwnJob } from "../gate/own-job.js";
import { branchOf } from "../gate/subject.js";
import { readChecks } from "../github/checks.js";
import { isLocalFault } from "../github/errors.js";
import { listPullCommits, readPathsOf } from "../github/pull-contents.js";
import { awaitMergeStates, requireWhole, type Pull } from "../github/pulls.js";
import { canWrite } from "../github/repository.js";
import { readBranchRules } from "../github/rules.js";
import { isStranger, readStrangersEdit, standingLabelling } from "../policy/changes.js";
import { Stacks, type Repository } from "../policy/stacks.js";
import { readUnmet } from "../policy/unmet.js";
import { DEPENDABOT } from "../policy/update-bots.js";
import { selectorOf } from "../runtime/globs.js";
import { once } from "../runtime/once.js";
import type { Reason } from "../runtime/reason.js";
import type { Services } from "../services/services.js";
import type { Facts } from "./decide.js";
import { updateKindsOf } from "./dependabot.js";
import { readStackFault } from "./stacks.js";
import { readImportedPages } from "./instructions.js";
import { riskOf } from "./risk.js";

export async function hasOptedIn({ github }: Services, pull: Pull, { guard, labels }: Config): Promise<boolean> {
  // Anyone can give a fork's branch any name.
  const isAgents = !pull.fromFork && selectorOf(guard["agent-branches"])([pull.headBranch]);
  if (isAgents || isAmong(pull, optedInAuthors(guard))) return true;
  requireWhole(pull);
  const by = standingLabelling(pull, labels["auto-merge"])?.by;
  return by !== undefined && (by.isBot || (await canWrite(github, by.login)));
}

export async function observe(
  services: Services,
  pulls: readonly Pull[],
  config: Config,
  ownJob?: OwnJob,
): Promise<Omit<Facts, "isRestack">[]> {
  const { github, clock, clone } = services;
  if (pulls.length === 0) return [];
  const shared: Reason[] = [];
  const [checks, paths, repository] = await Promise.all([
    readChecks(
      github,
      pulls.map(({ head }) => head),
    ).catch(noting(shared)),
    readPathsOf(github, pulls).catch(noting(shared)),
    readTrunks(services).catch(noting(shared)),
    awaitMergeStates(github, clock, pulls).catch(noting([])),
  ]);

  const unmet = repository && (await readUnmet(repository, pulls).catch(noting(shared)));
  const stacks = repository && (await Stacks.read(repository, pulls).catch(noting(shared)));
  const prose = [...(paths?.values() ?? [])].filter((each) => riskOf(each, config.guard).risky.length === 0).flat();
  const instructions = prose.length > 0 ? await readImportedPages(github, prose).catch(noting(shared)) : undefined;
  const rulesOf = once((base) => readBranchRules(github, base));
  const expectations = new Expectations(github, clock);
  const isWriter = once((login) => canWrite(github, login));
  const { guard } = config;
  const isTrusted = async (pull: Pull): Promise<boolean> =>
    isAmong(pull, [...optedInAuthors(guard), ...guard["trusted-authors"]]) ||
    (guard["trust-writers"] && !pull.author.isBot && isWriter(pull.author.login));

  const facts: Omit<Facts, "isRestack">[] = [];
  for (const pull of pulls) {
    const { number, head } = pull;
    const faults = [...shared];
    const read = checks?.get(head);
    const subject = read && { pull, checks: read, branch: branchOf(pull), paths: paths?.get(number) };
    const found = subject && (await expectations.addTo(subject).catch(noting(faults)));
    const isUpdate = pull.author.login === DEPENDABOT && guard.dependabot.length > 0;
    const commits = isUpdate ? await listPullCommits(github, number).catch(noting(faults)) : undefined;
    const isAuthorTrusted = await isTrusted(pull).catch(noting(faults));
    const firstReview = Math.min(...pull.reviews.map(({ at }) => at));
    facts.push({
      pull,
      rules: await rulesOf(pull.base).catch(noting(faults)),
      checks: found && withoutOwnJob(found, ownJob, clock.now()),
      paths: paths?.get(number),
      instructions,
      awaited: unmet?.get(number),
      stackFault: stacks && (await readStackFault(clone, stacks, pull).catch(noting(faults))),
      isAuthorTrusted,
      isAuthorStranger: !isAuthorTrusted && (await isStranger(github, pull, pull.author).catch(noting(faults))),
      strangersEdit: await readStrangersEdit(github, pull, firstReview).catch(noting(faults)),
      updateKinds: commits && updateKindsOf(commits, head),
      faults,
    });
  }
  return facts;
}

async function readTrunks(services: Services): Promise<Repository> {
  const { defaultBranch = "" } = await services.repository();
  return { ...services, defaultBranch, base: defaultBranch };
}

export function optedInAuthors({ authors, dependabot }: Config["guard"]): string[] {
  return dependabot.length > 0 ? [...authors, DEPENDABOT] : authors;
}

function isAmong({ author }: Pull, logins: readonly string[]): boolean {
  return logins.some((login) => login.replace(/^@/, "").toLowerCase() === author.login.toLowerCase());
}

/** For `.catch`. */
function noting(faults: Reason[]): (error: unknown) => undefined {
  return (error) => {
    if (!isLocalFault(error)) throw error;
    faults.push({ why: error.why, fix: error.fix });
    return undefined;
  };
}
