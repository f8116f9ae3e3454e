import { recoverAction } from "../operate/recover/commands.js";
import { runAction } from "../runtime/action-host.js";
import { lazily } from "../runtime/command.js";
import { fromAction } from "../services/from-action.js";

await runAction(recoverAction, lazily(fromAction));
