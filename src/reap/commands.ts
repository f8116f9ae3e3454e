import { connected, type Action, type Local } from "../runtime/command.js";
import type { Services } from "../services/services.js";
import { reap } from "./reap.js";
import { restore } from "./restore.js";
import { sweep } from "./sweep.js";

export const reapAction: Action<Local<Services>> = {
  name: "reap-worktrees",
  description: "Remove worktrees that are provably finished with, saving first whatever exists nowhere else.",
  commands: [reap, restore, connected(sweep)],
};
