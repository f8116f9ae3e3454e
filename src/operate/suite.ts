import manifest from "../../package.json" with { type: "json" };
import { drainAction } from "../drain/commands.js";
import { fleetCommands } from "../drain/fleet/commands.js";
import { openNext } from "../drain/open-next.js";
import { guardAction, reviewCommand } from "../guard/commands.js";
import { lockAction } from "../lock/commands.js";
import { worktreeAction } from "../publish/action.js";
import { reapAction } from "../reap/commands.js";
import { telemetryAction } from "../report/commands.js";
import { connected } from "../runtime/command.js";
import { trainAction } from "../train/commands.js";
import { gateAction } from "./gate-command.js";
import { recoverAction } from "./recover/commands.js";
import { doctor } from "./setup/doctor.js";
import { init } from "./setup/init.js";
import { status } from "./status.js";
import { triage } from "./triage.js";

export const VERSION = manifest.version;

/** The CLI, each `action.yml` and the reference tables are made from the lists here. */
export const ACTIONS = [trainAction, gateAction, guardAction, lockAction];

/** Actions that work on a checkout, and may never need GitHub. With no `subcommand`, each operation is a verb. */
export const LOCAL_ACTIONS = [worktreeAction, reapAction, drainAction, telemetryAction, recoverAction];

/** Commands for a terminal only. Each is `signalbox <operation>`, and has no action. */
export const CLI_COMMANDS = [reviewCommand, triage];

/** The same, for those that may never need GitHub. */
export const LOCAL_COMMANDS = [init, connected(doctor), status, openNext, ...fleetCommands];

/** How `signalbox --help` lists them all. What people type comes first. */
export const HELP_GROUPS = {
  "Everyday commands:": [
    "init",
    "doctor",
    "status",
    "train",
    "triage",
    "recover",
    "open",
    "submit",
    "cleanup",
    "drain",
  ],
  "Checks, reviews and figures:": ["gate", "guard", "review", "lock", "telemetry"],
  "In a worktree:": ["preflight", "freshness", "conflicts", "refresh", "land"],
  "Saving work and tidying up:": ["rescue", "restore", "salvage", "rebind", "reap", "sweep"],
  "Issues for agents:": ["run", "logs", "stop", "queue", "transition", "heal", "repair"],
  "Steps of workflows:": [
    ...["bind-task", "open-task", "pack-task", "publish-task"],
    ...["start-review", "finish-review", "salvage-gate", "salvage-publish"],
  ],
};
