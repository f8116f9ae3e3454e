import { gateAction } from "../gate/command.js";
import { lockAction } from "../lock/commands.js";
import { trainAction } from "../train/commands.js";

export const VERSION = "0.1.0";

/** Every JavaScript action. The CLI, each `action.yml` and the reference tables are made from this list. */
export const ACTIONS = [trainAction, gateAction, lockAction];
