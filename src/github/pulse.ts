import * as z from "zod";
import { commitWithChecks, completeChecks, selectChecks, USUAL_SUITES, type CommitChecks } from "./checks.js";
import type { GitHub } from "./client.js";
import { maybe, queryRepository } from "./graphql.js";

export interface Pulse {
  /** How many open pull requests have the label. */
  labelled: number;
  /** A commit that GitHub does not have is left out. */
  checks: CommitChecks[];
}

/** One query, which for up to seven commits costs one point of the GraphQL budget. */
export async function readPulse(github: GitHub, label: string, shas: readonly string[]): Promise<Pulse> {
  const commits = shas.map((_, index) => `k${index}: object(oid: $k${index}) { ...Checks }`);
  const { pullRequests, ...found } = await queryRepository(
    github,
    {
      what: "read pull requests and checks",
      needs: "pull-requests: read, checks: read",
      select: `pullRequests(states: OPEN, labels: [$label], first: 1) { totalCount } ${commits.join(" ")}`,
      variables: {
        label: ["String!", label],
        ...Object.fromEntries(shas.map((sha, index) => [`k${index}`, ["GitObjectID!", sha]])),
      },
      fragments: `fragment Checks on Commit { ${selectChecks(USUAL_SUITES)} }`,
    },
    z.object({ pullRequests: z.object({ totalCount: z.number() }) }).catchall(maybe(commitWithChecks)),
  );
  const checks = Object.values(found).flatMap((commit) => (commit ? [completeChecks(github, commit)] : []));
  return { labelled: pullRequests.totalCount, checks: await Promise.all(checks) };
}
