import * as z from "zod";
import { code, shortSha } from "../runtime/text.js";
import { commitWithChecks, PURPOSE, selectChecks, selectSuites, suite } from "./check-nodes.js";
import type { CommitChecks, CommitNode, Status, Suite, SuiteNode } from "./check-nodes.js";
import type { GitHub } from "./client.js";
import * as gql from "./graphql.js";
import { readFurtherChecks } from "./long-suites.js";
import { identifyPrivateApps } from "./private-apps.js";
import { ACTIONS_BOT } from "./viewer.js";

export type { CheckRun, CommitChecks, Status, Suite, WorkflowRun } from "./check-nodes.js";

/** How the context of a status begins if it holds a reviewer's verdict. */
export const REVIEW_CONTEXT = "signalbox/review/";

/** The train's status on a queued pull request. A branch that requires it takes only the train's merges. */
export const QUEUE_CONTEXT = "signalbox/queue";

/** A page that holds the suites of nearly any commit. */
export const USUAL_SUITES = 20;
/** As many as one point buys, with pages of the usual size. */
const SAMPLED_COMMITS = 7;
const SPARE_SUITES = 2;

/** The size of page that the last reading of many commits would have needed, which saves the next its sample. */
const pageSizes = new WeakMap<GitHub, number>();

/** Complete or not at all. A commit that GitHub does not have, or of whose checks any cannot be read, is left out. */
export async function readChecks(github: GitHub, shas: readonly string[]): Promise<Map<string, CommitChecks>> {
  const areMany = shas.length > SAMPLED_COMMITS;
  const known = areMany ? pageSizes.get(github) : undefined;
  const sampled = known ? 0 : SAMPLED_COMMITS;
  const sample = await readFirstPages(github, shas.slice(0, sampled), USUAL_SUITES);
  const size = known ?? pageSizeFor(sample.map(({ checkSuites }) => checkSuites.items));
  const checks = await completeChecks(github, [
    ...sample,
    ...(await readFirstPages(github, shas.slice(sampled), size)),
  ]);
  if (areMany)
    pageSizes.set(github, pageSizeFor([...checks.values()].slice(0, SAMPLED_COMMITS).map(({ suites }) => suites)));
  return checks;
}

/** A page is paid for as if it were full, and the commits of one repository have much the same suites. */
function pageSizeFor(sample: readonly (readonly unknown[])[]): number {
  return Math.min(Math.max(0, ...sample.map(({ length }) => length)) + SPARE_SUITES, USUAL_SUITES);
}

async function readFirstPages(github: GitHub, shas: readonly string[], suites: number): Promise<CommitNode[]> {
  const select = (key: string, _: string, size: number): string =>
    `object(oid: ${key}) { ... on Commit { ${selectChecks(size)} } }`;
  const found = await gql.queryEach(
    github,
    shas,
    { ...PURPOSE, keyType: "GitObjectID!", select, perQuery: 20, perKey: suites },
    gql.ifReadable(commitWithChecks).transform((commit) => ({ commit })),
  );
  return [...found].flatMap(([sha, { commit }]) => commit ?? leaveOut(github, sha));
}

function leaveOut(github: GitHub, sha: string): [] {
  github.warnOnce(`GitHub's answer about the checks of ${code(shortSha(sha))} cannot be read, so none of them counts.`);
  return [];
}

/** Reads whatever did not fit on the first pages. With `isGlance`, the later jobs of a large run may be out of date. */
export async function completeChecks(
  github: GitHub,
  commits: readonly CommitNode[],
  isGlance = false,
): Promise<Map<string, CommitChecks>> {
  const nodesOf = new Map<CommitNode, (SuiteNode | undefined)[]>();
  for (const commit of commits) nodesOf.set(commit, await readAllSuites(github, commit));
  const all = [...nodesOf.values()].flat().filter((node) => node !== undefined);
  const further = await readFurtherChecks(github, all, isGlance);
  const suiteOf = (node: SuiteNode | undefined): Suite | undefined => {
    const more = node && further.get(node.id);
    if (!more) return undefined;
    const { databaseId: id, status, conclusion, createdAt, app, branch, workflowRun: run, checkRuns } = node;
    const checks = [...new Map([...more, ...checkRuns.items].map((check) => [check.id, check])).values()];
    return {
      id,
      status,
      conclusion,
      createdAt,
      appId: app?.databaseId,
      branch: branch?.name,
      run,
      checks: checks.sort((one, other) => one.id - other.id),
    };
  };

  const checks = new Map<string, CommitChecks>();
  for (const [{ oid: sha, status }, nodes] of nodesOf) {
    const suites = nodes.map(suiteOf);
    if (suites.every((each) => each !== undefined))
      checks.set(sha, { sha, suites, statuses: await withHistories(github, sha, status?.contexts ?? []) });
    else leaveOut(github, sha);
  }
  await identifyPrivateApps(github, [...checks.values()]);
  return checks;
}

function readAllSuites(github: GitHub, { oid, checkSuites }: CommitNode): Promise<(SuiteNode | undefined)[]> {
  return gql.queryPages(
    github,
    {
      ...PURPOSE,
      perPage: 100,
      select: (paging) => `object(oid: $sha) { ... on Commit { ${selectSuites(paging)} } }`,
      variables: { sha: ["GitObjectID!", oid] },
    },
    z
      .object({ object: z.object({ checkSuites: gql.page(gql.ifReadable(suite)) }) })
      .transform(({ object }) => object.checkSuites),
    checkSuites,
  );
}

const listedStatus = z
  .object({
    context: z.string(),
    state: z.string(),
    description: gql.maybe(z.string()),
    target_url: gql.maybe(z.string()),
    created_at: gql.time,
    creator: gql.maybe(z.object({ login: z.string() })),
  })
  .transform(({ context, state, description = "", target_url: url, created_at: createdAt, creator }): Status => ({
    ...{ context, description, url, createdAt },
    state: state.toUpperCase(),
    creator: creator?.login ?? "ghost",
  }));

/** A status hides the one before it, which only REST still lists [2.13]. */
async function withHistories(github: GitHub, sha: string, latest: Status[]): Promise<Status[]> {
  const isInDoubt = ({ context, creator }: Status): boolean =>
    context.toLowerCase().startsWith(REVIEW_CONTEXT) && creator !== ACTIONS_BOT;
  if (!latest.some(isInDoubt)) return latest;
  const call = { what: "read commit statuses", needs: "statuses: read", route: `GET commits/${sha}/statuses` };
  const all = await github.readPages(call, z.array(listedStatus));
  return latest.map((each) => {
    const history = all.filter(({ context }) => context.toLowerCase() === each.context.toLowerCase());
    return isInDoubt(each) ? { ...each, history } : each;
  });
}

export interface NewStatus {
  context: string;
  state: "success" | "failure" | "pending" | "error";
  description: string;
  url?: string | undefined;
}

const LONGEST_DESCRIPTION = 140;
/** Most emoji are among them [2.16]. */
const REFUSED_CHARACTERS = /[\u{10000}-\u{10FFFF}]/gu;

export async function postStatus(github: GitHub, sha: string, { url, description, ...rest }: NewStatus): Promise<void> {
  // Masking comes both first and last, since dropping a character can both break a secret and complete one.
  const accepted = (await github.mask(description)).replace(REFUSED_CHARACTERS, "");
  const shown = (await github.mask(accepted)).slice(0, LONGEST_DESCRIPTION).toWellFormed();
  const params = { ...rest, description: shown, target_url: url };
  const call = { what: "set a commit status", needs: "statuses: write", route: `POST statuses/${sha}`, params };
  await github.write(call, z.unknown());
}
