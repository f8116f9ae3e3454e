// What an agent's own action has left behind tells more than that step's outcome does.
import { messageOf } from "../../runtime/errors.js";
import type { Log } from "../../runtime/log.js";
import type { Account, Preset } from "../agents/agent.js";
import type { Report } from "./report.js";

/** Whatever the workflow has given comes first. A transcript that cannot be read never costs the work. */
export async function withTranscript(
  given: Report,
  agent: Preset | undefined,
  path: string | undefined,
  log: Log,
): Promise<Report> {
  if (!path) return given;
  if (!agent) log.warn("The transcript was not read, for want of the input `agent`. Set that to `claude` or `codex`.");
  const told = await agent?.readTranscript(path).catch((error: unknown): Account => {
    log.warn(`The transcript was not read, so the agent's usage is unknown. ${messageOf(error)}`);
    return {};
  });
  const { body = told?.body, usage = told?.usage, retry_at = told?.retry_at } = given;
  const report = { ...given, body, usage, retry_at };
  if (given.outcome !== "failure") return report;
  const outcome = told?.outcome === "retry-later" ? told.outcome : given.outcome;
  return { ...report, outcome, fault: told?.setupFault ?? told?.fault };
}
