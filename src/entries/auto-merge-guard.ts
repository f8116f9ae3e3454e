import { runAction } from "../runtime/action-host.js";
import { fromAction } from "../services/from-action.js";
import { guardAction } from "../guard/commands.js";

await runAction(guardAction, fromAction);
