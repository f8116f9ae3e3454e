import { drainAction } from "../drain/commands.js";
import { runAction } from "../runtime/action-host.js";
import { lazily } from "../runtime/command.js";
import { fromAction } from "../services/from-action.js";

await runAction(drainAction, lazily(fromAction));
