// The telemetry row of a worker's job.
import type { Task } from "../../claims/document.js";
import { messageOf } from "../../runtime/errors.js";
import { sum } from "../../runtime/numbers.js";
import type { Services } from "../../services/services.js";
import { storeLog } from "../../telemetry/log.js";
import type { TaskRow } from "../../telemetry/rows.js";
import { formatIso } from "../../telemetry/times.js";
import type { JobEnd } from "../outcomes.js";
import type { Report } from "./report.js";

/**
 * With no `usage` the job never reported, and its row only shows that there is a cost which nobody knows. The work is
 * safe by now, so nothing that goes wrong here is worth more than a warning.
 */
export async function recordJob(
  { store, clock, log }: Services,
  { issue, job }: Required<Pick<Task, "issue" | "job">>,
  end: JobEnd,
  usage?: Report["usage"],
): Promise<void> {
  const { tool_uses, cost_usd } = usage ?? {};
  const counts = Object.entries(usage ?? {}).flatMap(([key, count]) => (key.endsWith("_tokens") ? [count] : []));
  const row: TaskRow = {
    issue_number: issue,
    // With the pull request's number, a heal would be taken for a repeat of the first job, and its cost lost.
    pr_number: "pr" in end && !job.heal ? end.pr : undefined,
    model_tier: job.model,
    zones: job.zones.length > 0 ? job.zones : undefined,
    claimed_at: formatIso(job.at),
    duration_ms: usage && Math.max(0, Math.round(clock.now() - job.at)),
    subagent_tokens: counts.length > 0 ? sum(counts) : undefined,
    tool_uses,
    cost_usd,
    human_touch_reason: ["draft", "unpublished"].includes(end.kind) ? end.kind : undefined,
  };
  try {
    await storeLog(store).append([row]);
  } catch (error) {
    log.warn(`The telemetry of #${issue} was not written. ${messageOf(error)}`);
  }
}
