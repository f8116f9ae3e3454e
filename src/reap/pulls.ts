// The pull requests of many branches, in a request or two for each hundred.
import * as z from "zod";
import type { GitHub } from "../github/client.js";
import { nodes, oid, queryEach, queryRepository, sha, time } from "../github/graphql.js";
import type { BranchPulls } from "./types.js";

const PURPOSE = { what: "read pull requests", needs: "pull-requests: read" };
const PER_QUERY = 100;

const total = z.object({ totalCount: z.number() });
const listed = total.extend({
  nodes: z
    .array(
      z.object({
        number: z.number(),
        state: z.string(),
        headRefOid: sha,
        baseRefName: z.string(),
        isCrossRepository: z.boolean(),
        updatedAt: time,
      }),
    )
    .default([]),
});

export async function readBranchPulls(github: GitHub, branches: readonly string[]): Promise<Map<string, BranchPulls>> {
  const found = new Map<string, BranchPulls>();
  const remaining = [...new Set(branches)];
  while (remaining.length > 0) {
    const batch = remaining.splice(0, PER_QUERY);
    const select = batch.map(
      (_, at) => `from${at}: pullRequests(headRefName: $k${at}, states: [OPEN, MERGED], last: 50) { ...Listed }
        onto${at}: pullRequests(baseRefName: $k${at}, states: OPEN, first: 1) { totalCount }`,
    );
    const reply = await queryRepository(
      github,
      {
        ...PURPOSE,
        select: select.join("\n"),
        variables: Object.fromEntries(batch.map((branch, at) => [`k${at}`, ["String!", branch]])),
        fragments: `fragment Listed on PullRequestConnection {
          totalCount nodes { number state headRefOid baseRefName isCrossRepository updatedAt }
        }`,
      },
      z.record(z.string(), listed),
    );
    batch.forEach((branch, at) => {
      const { nodes: all = [], totalCount } = reply[`from${at}`] ?? {};
      const from = all
        .filter(({ isCrossRepository }) => !isCrossRepository)
        .map(({ number, state, headRefOid: head, baseRefName: base, updatedAt }) => {
          return { number, branch, isOpen: state === "OPEN", head, base, updatedAt };
        });
      const isBaseOfOpenPull = reply[`onto${at}`]?.totalCount !== 0;
      found.set(branch, { from, isComplete: totalCount === all.length, isBaseOfOpenPull });
    });
  }
  return found;
}

/** The last hundred of each. GitHub is asked, because a shallow clone or one that is behind does not have them. */
export function readCommits(github: GitHub, numbers: readonly number[]): Promise<Map<number, string[]>> {
  return queryEach(
    github,
    numbers,
    {
      ...PURPOSE,
      keyType: "Int!",
      select: (key) => `pullRequest(number: ${key}) { commits(last: 100) { nodes { commit { oid } } } }`,
      perQuery: PER_QUERY,
    },
    z
      .object({ commits: nodes(z.object({ commit: oid })) })
      .transform(({ commits }) => commits.map(({ commit }) => commit)),
  );
}
