import { runAction } from "../runtime/action-host.js";
import { fromAction } from "../services/from-action.js";
import { gateAction } from "../operate/gate-command.js";

await runAction(gateAction, fromAction);
