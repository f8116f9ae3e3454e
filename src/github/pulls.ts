import * as z from "zod";
import { SECOND, type Clock } from "../runtime/clock.js";
import { UnreachableError } from "../runtime/errors.js";
import { backOff } from "../runtime/poll.js";
import { isCandidate } from "./candidates.js";
import type { GitHub } from "./client.js";
import { RefusedError } from "./errors.js";
import * as gql from "./graphql.js";
import { spellingsOf } from "./labels.js";
import { Portion } from "./portion.js";
import { HISTORY, history, historyOf, withKnownEvents, type History, type Labelling } from "./pull-history.js";
import { rollup, ROLLUP } from "./rollup.js";

export type { Labelling } from "./pull-history.js";

export interface Review {
  by: string;
  approves: boolean;
  head: string | undefined;
  at: number;
}

export interface Pull extends History {
  /** For GraphQL's mutations. */
  id: string;
  number: number;
  title: string;
  body: string;
  url: string;
  state: "OPEN" | "CLOSED" | "MERGED";
  isDraft: boolean;
  createdAt: number;
  author: gql.Actor;
  head: string;
  headBranch: string;
  base: string;
  /** Also true when the fork has been deleted. */
  fromFork: boolean;
  labels: string[];
  /** GitHub's `mergeStateStatus`, which is `UNKNOWN` until it has worked out whether the merge is clean. */
  mergeState: string;
  reviewDecision: string | undefined;
  /** The latest approval or request for changes of each person with write access. */
  reviews: Review[];
  inNativeStack: boolean;
  /** Given while GitHub's auto-merge is armed. */
  autoMerge: { by: string; method: string } | undefined;
  inNativeQueue: boolean;
  /** Changes when the head's checks do, which makes it a cheap reason to read them again. */
  checksDigest: string;
  /** What the train's status on its head says now. */
  queueStatus?: { state: string; description: string; url: string | undefined } | undefined;
  /** Its reviews, history or standing could not be read, or hold a word that we do not know. They are then given as empty. */
  isPartial?: true;
}

const NEEDS = "pull-requests: read";

const fragment = (withStacks: boolean): string => `fragment Pull on PullRequest {
  id number title body url state isDraft createdAt author ${gql.ACTOR}
  headRefOid headRefName baseRefName isCrossRepository mergeable mergeStateStatus reviewDecision
  ${ROLLUP}
  ${withStacks ? "stack { number }" : ""}
  isInMergeQueue autoMergeRequest { mergeMethod enabledBy ${gql.ACTOR} }
  labels(first: 100) { nodes { name } }
  latestOpinionatedReviews(first: 100, writersOnly: true) {
    nodes { state submittedAt author ${gql.ACTOR} commit { oid } }
  }
  ${HISTORY}
}`;

const review = z.object({
  state: z.enum(["APPROVED", "CHANGES_REQUESTED", "COMMENTED", "DISMISSED", "PENDING"]),
  submittedAt: gql.maybe(gql.time),
  author: gql.actor,
  commit: gql.maybe(gql.oid),
});

const outline = z
  .object({
    id: z.string(),
    number: z.number(),
    title: z.string(),
    body: z.string(),
    url: z.string(),
    state: z.enum(["OPEN", "CLOSED", "MERGED"]),
    isDraft: z.boolean(),
    createdAt: gql.time,
    author: gql.actor,
    headRefOid: gql.sha,
    headRefName: z.string(),
    baseRefName: z.string(),
    isCrossRepository: z.boolean(),
    labels: gql.nodes(gql.named),
  })
  .transform(
    ({ headRefOid: head, headRefName: headBranch, baseRefName: base, isCrossRepository: fromFork, ...rest }) => ({
      ...rest,
      ...{ head, headBranch, base, fromFork },
    }),
  );

type Details = Omit<Pull, keyof z.output<typeof outline>>;

const details = history
  .extend({
    mergeable: gql.maybe(z.string()),
    mergeStateStatus: gql.maybe(z.string()),
    reviewDecision: gql.maybe(z.enum(["APPROVED", "CHANGES_REQUESTED", "REVIEW_REQUIRED"])),
    statusCheckRollup: gql.maybe(rollup),
    stack: gql.maybe(z.object({})),
    isInMergeQueue: z.boolean(),
    autoMergeRequest: gql.maybe(z.object({ mergeMethod: z.string(), enabledBy: gql.actor })),
    latestOpinionatedReviews: gql.nodes(review),
  })
  .transform((node): Details => ({
    reviewDecision: node.reviewDecision,
    mergeState: mergeStateOf(node.mergeable, node.mergeStateStatus),
    reviews: node.latestOpinionatedReviews
      .filter((each) => each.state === "APPROVED" || each.state === "CHANGES_REQUESTED")
      .map((each) => ({
        by: each.author.login,
        approves: each.state === "APPROVED",
        head: each.commit,
        at: each.submittedAt ?? Infinity,
      })),
    ...historyOf(node),
    inNativeStack: node.stack !== undefined,
    autoMerge: node.autoMergeRequest && {
      by: node.autoMergeRequest.enabledBy.login,
      method: node.autoMergeRequest.mergeMethod.toLowerCase(),
    },
    inNativeQueue: node.isInMergeQueue,
    checksDigest: node.statusCheckRollup?.digest ?? "",
    queueStatus: node.statusCheckRollup?.queueStatus,
  }))
  .catch(() => ({
    ...{ reviewDecision: undefined, mergeState: "UNKNOWN", reviews: [], checksDigest: "" },
    ...{ labellings: [], baseChange: undefined, retargets: [], formerBases: [], edits: [] },
    ...{ inNativeStack: false, autoMerge: undefined, inNativeQueue: false },
    isPartial: true as const,
  }));

export const pullSchema: z.ZodType<Pull> = z.intersection(outline, details);

export const PARTLY_READ = "GitHub's answer about its reviews, history or standing cannot be read.";

/** For whatever would take an empty history for a clean one. */
export function requireWhole({ isPartial }: Pull): void {
  if (isPartial) throw new UnreachableError(PARTLY_READ, "Try again.");
}

function mergeStateOf(mergeable: string | undefined, status: string | undefined): string {
  if (mergeable === "CONFLICTING") return "DIRTY";
  return mergeable === "MERGEABLE" ? (status ?? "UNKNOWN") : "UNKNOWN";
}

const serversWithoutStacks = new WeakSet<GitHub>();

/** Enterprise Server's schema may lack native stacks, and then refuses a whole query that mentions them. */
export async function withPullFragment<T>(github: GitHub, read: (fragments: string) => Promise<T>): Promise<T> {
  try {
    return await read(fragment(!serversWithoutStacks.has(github)));
  } catch (error) {
    if (!(error instanceof RefusedError && /['"]stack['"]/.test(error.reply))) throw error;
    serversWithoutStacks.add(github);
    return read(fragment(false));
  }
}

/** Every open pull request, or those with any of the labels, whatever their base. The train's candidates are left out. */
export async function listOpenPulls(github: GitHub, ...labels: string[]): Promise<Pull[]> {
  const all: Pull[] = [];
  for await (const { pulls } of listPullPages(github, labels)) all.push(...pulls);
  return all;
}

/**
 * The same, oldest first, for a reader who may not want them all. Each page also tells, for no more points, whether
 * the repository may have the label `marker`.
 */
export async function* listPullPages(
  github: GitHub,
  labels: readonly string[],
  marker?: string,
): AsyncGenerator<{ pulls: Pull[]; total: number; hasMore: boolean; mayHaveMarker: boolean }> {
  const what = "list pull requests";
  const select = (paging: string): string =>
    `pullRequests(states: OPEN, labels: $labels, ${paging}) { ${gql.PAGE_INFO} nodes { ...Pull } }
      all: pullRequests(states: OPEN, labels: $labels) { totalCount }
      ${marker ? "marker: label(name: $marker) { name }" : ""}`;
  const query = {
    what,
    needs: NEEDS,
    select,
    variables: {
      labels: ["[String!]", labels.length > 0 ? labels.flatMap(spellingsOf) : null],
      ...(marker && { marker: ["String!", marker] }),
    },
  } satisfies Partial<gql.PagedQuery>;
  const reply = z.object({
    pullRequests: gql.page(gql.ifReadable(pullSchema)),
    all: z.object({ totalCount: z.number() }),
    marker: z.unknown().optional(),
  });
  const portion = new Portion(gql.TIMELINES_PER_QUERY);
  const listed: (Pull | undefined)[] = [];
  for (let cursor: string | null | undefined = null; cursor !== undefined;) {
    const after: string | null = cursor;
    const {
      pullRequests,
      all,
      marker: found,
    }: z.output<typeof reply> = await withPullFragment(github, (fragments) =>
      gql.queryPage(github, { ...query, fragments }, portion, after, reply),
    );
    cursor = pullRequests.next;
    listed.push(...pullRequests.items);
    if (cursor === undefined) gql.readableOf(github, what, listed);
    const pulls = pullRequests.items.filter((pull) => pull !== undefined).filter((pull) => !isCandidate(pull));
    yield {
      pulls: pulls.map((pull) => withKnownEvents(github, pull)),
      total: all.totalCount,
      hasMore: cursor !== undefined,
      mayHaveMarker: found !== null,
    };
  }
}

/**
 * One that does not exist is left out, and so is one of several of which not even the head can be read. Their histories
 * may lack events [6.10], so nothing is permitted or ended on this reading alone.
 */
export async function readPulls(github: GitHub, numbers: readonly number[]): Promise<Map<number, Pull>> {
  const select = (key: string): string => `pullRequest(number: ${key}) { ...Pull }`;
  const query = {
    what: "read pull requests",
    needs: NEEDS,
    keyType: "Int!",
    select,
    perQuery: gql.TIMELINES_PER_QUERY,
  };
  const pulls = await withPullFragment(github, (fragments) =>
    gql.queryEachReadable(github, numbers, { ...query, fragments }, pullSchema),
  );
  return new Map([...pulls].map(([number, pull]) => [number, withKnownEvents(github, pull, numbers.length === 1)]));
}

/** Its query has no other timeline, so its history is whole. */
export async function readPull(github: GitHub, number: number): Promise<Pull | undefined> {
  return (await readPulls(github, [number])).get(number);
}

/** Asking is what makes GitHub work out whether a pull request can merge. It usually takes under a second. */
const MERGE_STATE_RETRIES = { first: 0.3 * SECOND, growth: 3, longest: 4 * SECOND, retries: 4 };

/** Asks a few more times about those whose `mergeState` is unknown, and fills in the answers. */
export async function awaitMergeStates(github: GitHub, clock: Clock, pulls: readonly Pull[]): Promise<void> {
  for (let retry = 0; retry < MERGE_STATE_RETRIES.retries; retry++) {
    const unknown = pulls.filter(
      ({ state, mergeState, isPartial }) => state === "OPEN" && mergeState === "UNKNOWN" && !isPartial,
    );
    if (unknown.length === 0) break;
    await clock.sleep(backOff(MERGE_STATE_RETRIES, retry));
    const again = await readPulls(
      github,
      unknown.map(({ number }) => number),
    );
    for (const pull of unknown) {
      const now = again.get(pull.number);
      if (now?.head === pull.head) pull.mergeState = now.mergeState;
    }
  }
}

export function hasLabel({ labels }: Pick<Pull, "labels">, label: string): boolean {
  return labels.some((each) => each.toLowerCase() === label.toLowerCase());
}

export function lastLabelling({ labellings }: Pick<Pull, "labellings">, label: string): Labelling | undefined {
  return labellings.findLast((each) => each.label.toLowerCase() === label.toLowerCase());
}

/** GitHub lists no more than this many files of a pull request. */
const FILE_CAP = 3000;

/** The paths that a pull request touches, with both ends of a rename; nothing if the list may be incomplete. */
export async function listPullPaths(github: GitHub, number: number): Promise<string[] | undefined> {
  const files = await github.readPages(
    { what: `list the files of #${number}`, needs: NEEDS, route: `GET pulls/${number}/files` },
    z.array(z.object({ filename: z.string(), previous_filename: z.string().optional() })),
  );
  if (files.length >= FILE_CAP) return undefined;
  return files.flatMap((file) => (file.previous_filename ? [file.previous_filename, file.filename] : [file.filename]));
}
