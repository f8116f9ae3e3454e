import { worktreeAction } from "../publish/action.js";
import { runAction } from "../runtime/action-host.js";
import { lazily } from "../runtime/command.js";
import { fromAction } from "../services/from-action.js";

await runAction(worktreeAction, lazily(fromAction));
