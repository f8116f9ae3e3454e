import * as z from "zod";
import type { GitHub } from "./client.js";
import * as gql from "./graphql.js";

/** As many check runs as one point of the GraphQL budget pays for. */
const MOST_CHECKS = 100;

const annotation = z.object({ path: z.string(), annotationLevel: gql.maybe(z.string()) });
const checkRun = z.object({ annotations: gql.maybe(gql.nodes(annotation)) });

/** The files that these check runs blame in their first annotations [2.12]. A warning blames nothing. */
export async function readBlamedPaths(github: GitHub, nodeIds: readonly string[]): Promise<Set<string>> {
  if (nodeIds.length === 0) return new Set();
  const { nodes } = await github.query(
    {
      what: "read annotations",
      needs: "checks: read",
      query: `query($ids: [ID!]!) { nodes(ids: $ids) { ... on CheckRun { annotations(first: 50) { nodes { path annotationLevel } } } } }`,
      variables: { ids: nodeIds.slice(0, MOST_CHECKS) },
    },
    z.object({ nodes: z.array(gql.maybe(checkRun)) }),
  );
  const annotations = nodes.flatMap((node) => node?.annotations ?? []);
  return new Set(annotations.filter(({ annotationLevel }) => annotationLevel === "FAILURE").map(({ path }) => path));
}
