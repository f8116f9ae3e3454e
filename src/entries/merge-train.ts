import { runAction } from "../runtime/action-host.js";
import { fromAction } from "../services/from-action.js";
import { trainAction } from "../train/commands.js";

await runAction(trainAction, fromAction);
