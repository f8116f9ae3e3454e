// Who is working on which task, and what the drain remembers. One document holds it all, so claiming an issue,
// counting the workers and keeping to the caps are one atomic step.
import * as z from "zod";
import { ownerSchema } from "../liveness/owner.js";
import { refOf, type Document } from "../store/document.js";
import { STATES } from "./states.js";

const claimSchema = z.object({
  task: z.string(),
  /** Unique to one taking. Workers may share a login, and even a name. */
  id: z.string(),
  purpose: z.enum(["work", "salvage"]),
  owner: ownerSchema,
  branch: z.string(),
  /** Counts only while it cannot be told whether the owner is alive. */
  expiresAt: z.number(),
});

/** One worker's turn at an issue. It takes up a worker's place until it is settled. */
const jobSchema = z.object({
  claim: z.string(),
  /** `launching` is written before the dispatch, so after a crash it means that a worker may exist. */
  phase: z.enum(["claimed", "launching", "launched"]),
  via: z.enum(["workflow", "matrix", "command"]),
  /** When it entered its phase. */
  at: z.number(),
  launcher: ownerSchema,
  /** `lastRun` is the workflow's newest before the dispatch. */
  dispatch: z.object({ workflow: z.string(), lastRun: z.number() }).optional(),
  /** The run or process that does the work, once that is known. */
  worker: ownerSchema.optional(),
  /** The one job of that run which has started the task. */
  boundTo: z.string().optional(),
  /** Why a person must say what has become of the worker. */
  parked: z.string().optional(),
  branch: z.string(),
  model: z.string(),
  adapter: z.string().optional(),
  zones: z.array(z.string()),
  /** Of the title and body that were trusted. */
  digest: z.string(),
  heal: z
    .object({
      pr: z.number(),
      evidence: z.string(),
      /** The drain reads them, so that the agent's job needs no access to Actions. */
      logs: z.array(z.object({ job: z.string(), text: z.string() })).optional(),
    })
    .optional(),
});

const taskSchema = z.object({
  issue: z.number(),
  job: jobSchema.optional(),
  failedLaunches: z.number(),
  failedWorkers: z.number(),
  heals: z.number(),
  lastError: z.string().optional(),
  /** When the last worker began whose work was published. It was shown what people had said by then. */
  answeredUpTo: z.number().optional(),
  /** The rescue that the next worker starts from. */
  rescue: z.string().optional(),
  /** In dollars, as its workers have reported. */
  spent: z.number().optional(),
  /** Its last worker was stopped by its provider. */
  isPutOff: z.literal(true).optional(),
  notBefore: z.number().optional(),
  pr: z.number().optional(),
  finishedAt: z.number().optional(),
  /** The `ready` event that these counts belong to: the one that it was taken on, or the drain's own since. */
  labelling: z.string().optional(),
  /** When someone with write access made it ready. The drain's own label vouches for nothing. */
  vouchedAt: z.number().optional(),
  /** What the issue has yet to be shown. */
  owed: z.object({ id: z.string(), state: z.enum(STATES), comment: z.string().optional() }).optional(),
  /** The last state that it was shown. */
  shown: z.enum(STATES).optional(),
});

const boardSchema = z.object({
  claims: z.array(claimSchema),
  tasks: z.array(taskSchema),
  /** The times of the last day's launches. */
  launches: z.array(z.number()),
  /** What the workers that ended in the last day have cost. */
  spending: z.array(z.object({ at: z.number(), dollars: z.number() })).optional(),
  /** The model tiers that wait for their provider. */
  pauses: z.array(z.object({ model: z.string(), until: z.number() })).optional(),
  breaker: z.object({
    /** A sentence for each failure in a row. */
    workers: z.array(z.string()),
    ejections: z.array(z.string()),
    /** The time of the last of the train's departures that was counted. */
    countedUpTo: z.number(),
    /** Why it is open, if it is. */
    open: z.string().optional(),
  }),
  /** The red tip for which an issue was opened, or was about to be. */
  alarm: z.object({ tip: z.string(), id: z.string(), at: z.number(), issue: z.number().optional() }).optional(),
});

export type TaskClaim = z.output<typeof claimSchema>;
export type Job = z.output<typeof jobSchema>;
export type Task = z.output<typeof taskSchema>;
export type Board = z.output<typeof boardSchema>;

export const BOARD: Document<Board> = {
  ref: refOf("claims"),
  format: 1,
  schema: boardSchema,
  empty: { claims: [], tasks: [], launches: [], breaker: { workers: [], ejections: [], countedUpTo: 0 } },
};

export function withoutClaims(board: Board, ids: readonly string[]): Board {
  return { ...board, claims: board.claims.filter(({ id }) => !ids.includes(id)) };
}
