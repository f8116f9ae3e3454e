import * as z from "zod";
import { commitWithChecks, selectChecks } from "./check-nodes.js";
import { completeChecks, USUAL_SUITES, type CommitChecks } from "./checks.js";
import type { GitHub } from "./client.js";
import { ifReadable, queryRepository, type RepositoryQuery } from "./graphql.js";
import { spellingsOf } from "./labels.js";
import { Portion } from "./portion.js";
import { rollup, ROLLUP } from "./rollup.js";

export interface Pulse {
  /** How many open pull requests have the label. */
  labelled: number;
  /**
   * Good only for telling when to read them properly: a run's jobs beyond its first hundred are as they were last read,
   * until that run starts, ends or is repeated. A commit that GitHub does not have, or that cannot be read, is left out.
   */
  checks: CommitChecks[];
  /** By pull request, as its `checksDigest`. */
  digests: Map<number, string>;
}

const digest = z
  .object({ statusCheckRollup: rollup })
  .transform(({ statusCheckRollup }) => statusCheckRollup.digest)
  .catch("");

/** One query, which for up to seven commits costs one point of the GraphQL budget, however many jobs they have. */
export async function readPulse(
  github: GitHub,
  label: string,
  shas: readonly string[],
  prs: readonly number[] = [],
): Promise<Pulse> {
  const commits = shas.map((_, index) => `k${index}: object(oid: $k${index}) { ...Checks }`);
  const pulls = prs.map((pr) => `p${pr}: pullRequest(number: ${pr}) { ${ROLLUP} }`);
  const ask = (suites: number): RepositoryQuery => ({
    what: "read pull requests and checks",
    needs: "pull-requests: read, checks: read",
    select: `pullRequests(states: OPEN, labels: $labels, first: 1) { totalCount } ${[...commits, ...pulls].join(" ")}`,
    variables: {
      labels: ["[String!]", spellingsOf(label)],
      ...Object.fromEntries(shas.map((sha, index) => [`k${index}`, ["GitObjectID!", sha]])),
    },
    fragments: shas.length > 0 ? `fragment Checks on Commit { ${selectChecks(suites)} }` : "",
  });
  const found = await queryRepository(
    github,
    { portion: new Portion(USUAL_SUITES), ask },
    z.looseObject({ pullRequests: z.object({ totalCount: z.number() }) }),
  );
  const nodes = shas.flatMap((_, index) => ifReadable(commitWithChecks).parse(found[`k${index}`]) ?? []);
  const checks = await completeChecks(github, nodes, true);
  const digests = new Map(prs.map((pr) => [pr, digest.parse(found[`p${pr}`])]));
  return { labelled: found.pullRequests.totalCount, checks: [...checks.values()], digests };
}
