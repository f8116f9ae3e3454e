// The inputs and outputs that a worker's steps and a reviewer's have in common.
import { optional } from "../runtime/fields.js";
import { text } from "../runtime/kinds.js";
import { presetName } from "./agents/presets.js";

export const path = optional(text, "The checkout. Default: the working directory.");
export const secrets = optional(
  text,
  "The secrets that the agent had, one on each line, to be masked in its words. No command is given them.",
);
export const agent = optional(presetName, "`claude` or `codex`, if the agent is one of those two.");

export const CHECKOUT = "The folder to work or review in.";
export const TASK_FILE = "The file that tells the agent what to do.";
export const ADAPTER = "That tier's adapter, if it has one.";
