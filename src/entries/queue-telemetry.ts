import { telemetryAction } from "../report/commands.js";
import { runAction } from "../runtime/action-host.js";
import { lazily } from "../runtime/command.js";
import { fromAction } from "../services/from-action.js";

await runAction(telemetryAction, lazily(fromAction));
