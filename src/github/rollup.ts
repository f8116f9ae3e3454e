// A summary of a commit's checks that costs next to nothing to read.
import * as z from "zod";
import { QUEUE_CONTEXT } from "./checks.js";
import * as gql from "./graphql.js";

export const ROLLUP = `statusCheckRollup {
  contexts { checkRunCountsByState { state count } statusContextCountsByState { state count } }
  commit { status { context(name: "${QUEUE_CONTEXT}") { state description url: targetUrl } } }
}`;

const counts = z.array(z.object({ state: z.string(), count: z.number() }));
const status = z.object({ state: z.string(), description: z.string().catch(""), url: gql.maybe(z.string()) });
/** The rollup's own state says little, since the train's status keeps it pending. Its counts do [2.18]. */
export const rollup = z
  .object({
    contexts: z.object({ checkRunCountsByState: counts, statusContextCountsByState: counts }),
    commit: z.object({ status: gql.maybe(z.object({ context: gql.maybe(status) })) }),
  })
  .transform(({ contexts, commit }) => {
    const queueStatus = commit.status?.context;
    const others = contexts.statusContextCountsByState.map(({ state, count }) => ({
      state: `status ${state}`,
      count: count - Number(state === queueStatus?.state),
    }));
    const all = [...contexts.checkRunCountsByState, ...others].filter(({ count }) => count > 0);
    const digest = all.map(({ state, count }) => `${count} ${state}`).join();
    return { queueStatus, digest };
  });

/** Whether, from one digest to the next, a check has failed or the last has ended. */
export function newsBetween(before: string, after: string): "failed" | "ended" | undefined {
  const failuresIn = (digest: string): string => digest.match(/\d+ (status )?(FAILURE|ERROR|TIMED_OUT)/g)?.join() ?? "";
  if (failuresIn(after) !== failuresIn(before)) return "failed";
  return after === before || /QUEUED|IN_PROGRESS|PENDING/.test(after) ? undefined : "ended";
}
