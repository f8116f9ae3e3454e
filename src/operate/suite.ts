import { guardAction, reviewCommand } from "../guard/commands.js";
import { lockAction } from "../lock/commands.js";
import { trainAction } from "../train/commands.js";
import { gateAction } from "./gate-command.js";
import { triage } from "./triage.js";

export const VERSION = "0.1.0";

/** Every JavaScript action. The CLI, each `action.yml` and the reference tables are made from this list. */
export const ACTIONS = [trainAction, gateAction, guardAction, lockAction];

/** Commands for a terminal only. Each is `signalbox <operation>`, and has no action. */
export const CLI_COMMANDS = [reviewCommand, triage];
