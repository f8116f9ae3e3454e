// What people have written on an issue and on its pull request. Anyone may have written any of it.
import * as z from "zod";
import type { GitHub } from "./client.js";
import * as gql from "./graphql.js";

export interface Remark {
  by: gql.Actor;
  at: number;
  body: string;
}

export interface Thread {
  path: string;
  /** Nothing, if it is about the whole file. */
  line: number | undefined;
  remarks: Remark[];
}

export interface Feedback {
  /** With `objects`, it is a review that requests changes. */
  remarks: (Remark & { objects: boolean })[];
  unresolved: Thread[];
}

const REMARK = `body author ${gql.ACTOR}`;
const COMMENTS = `comments(last: 50) { nodes { ${REMARK} at: createdAt isMinimized } }`;

const remark = z
  .object({
    body: z.string(),
    author: gql.actor,
    at: gql.maybe(gql.time),
    state: z.string().optional(),
    isMinimized: z.boolean().optional(),
  })
  .transform(({ body, author: by, at, state, isMinimized }) => {
    // One that has yet to be submitted has no time.
    const stands = at !== undefined && !isMinimized && state !== "DISMISSED" && state !== "PENDING";
    return stands && body.trim() ? [{ by, at, body, objects: state === "CHANGES_REQUESTED" }] : [];
  });
const remarks = gql.nodes(remark).transform((found) => found.flat());
const thread = z.object({
  isResolved: z.boolean(),
  path: z.string(),
  line: gql.maybe(z.number()),
  originalLine: gql.maybe(z.number()),
  comments: remarks,
});

/** The latest of each kind, oldest first. */
export async function readFeedback(github: GitHub, issue: number, pr: number | undefined): Promise<Feedback> {
  const ofPull = `pullRequest(number: $pr) {
    ${COMMENTS}
    reviews(last: 30) { nodes { ${REMARK} at: submittedAt state } }
    reviewThreads(last: 50) {
      nodes { isResolved path line originalLine comments(first: 20) { nodes { ${REMARK} at: createdAt isMinimized state } } }
    }
  }`;
  const found = await gql.queryRepository(
    github,
    {
      what: "read comments and reviews",
      needs: "issues: read, pull-requests: read",
      select: `issue(number: $issue) { ${COMMENTS} } ${pr ? ofPull : ""}`,
      variables: { issue: ["Int!", issue], ...(pr && { pr: ["Int!", pr] }) },
    },
    z.object({
      issue: z.object({ comments: remarks }),
      pullRequest: z.object({ comments: remarks, reviews: remarks, reviewThreads: gql.nodes(thread) }).optional(),
    }),
  );
  const { comments = [], reviews = [], reviewThreads = [] } = found.pullRequest ?? {};
  return {
    remarks: [...found.issue.comments, ...comments, ...reviews].sort((one, other) => one.at - other.at),
    unresolved: reviewThreads.flatMap(({ isResolved, path, line, originalLine, comments: said }) =>
      isResolved ? [] : [{ path, line: line ?? originalLine, remarks: said }],
    ),
  };
}
