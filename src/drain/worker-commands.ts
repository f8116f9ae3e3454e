// The operations that the composites `start-task` and `finish-task` are made of.
import type { Command, Local } from "../runtime/command.js";
import type { Services } from "../services/services.js";

export const workerCommands: Command<Local<Services>>[] = [];
