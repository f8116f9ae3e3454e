// The stored formats that have a schema, by the name of their folder in fixtures/.
import type * as z from "zod";
import { BOARD } from "../../src/claims/document.js";
import { reportSchema } from "../../src/drain/worker/report.js";
import { DISPATCHES } from "../../src/gate/repair.js";
import { MEMORY } from "../../src/guard/memory.js";
import { processSchema } from "../../src/liveness/process.js";
import { lockDocument } from "../../src/lock/leases.js";
import { QUEUE } from "../../src/policy/document.js";
import { STEPS } from "../../src/reap/remote-steps.js";
import { trainDocument } from "../../src/train/model/state.js";
import { schema as inventorySchema } from "../../src/worktree/inventory.js";
import { recordSchema } from "../../src/worktree/record.js";
import { labelSchema } from "../../src/worktree/rescue-label.js";

export const STORED: Record<string, { format: number; schema: z.ZodType }> = {
  queue: QUEUE,
  train: trainDocument("main"),
  guard: MEMORY,
  repairs: DISPATCHES,
  claims: BOARD,
  reaper: STEPS,
  locks: lockDocument("merge-train"),
  "owner-record": { format: Math.max(...recordSchema.shape.format.values), schema: recordSchema },
  "rescue-label": { format: Math.max(...labelSchema.shape.format.values), schema: labelSchema },
  // These store no number, so they can only gain optional fields.
  "removal-inventory": { format: 1, schema: inventorySchema },
  "running-task": { format: 1, schema: processSchema },
  report: { format: 1, schema: reportSchema },
};
