import { runAction } from "../runtime/action-host.js";
import { fromAction } from "../services/from-action.js";
import { lockAction } from "../lock/commands.js";

await runAction(lockAction, fromAction);
