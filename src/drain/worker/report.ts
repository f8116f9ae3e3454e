// What the agent's side says of its work. Whoever publishes reads it as data from a stranger.
import * as z from "zod";
import type { Log } from "../../runtime/log.js";
import type { Masker } from "../../runtime/masker.js";

export const OUTCOMES = ["success", "failure", "cancelled", "retry-later"] as const;

const tokens = z.int().nonnegative().optional();

/** Other keys are dropped, so an agent's own account of its usage can be passed as it is. */
const usageSchema = z.object({
  input_tokens: tokens,
  output_tokens: tokens,
  cache_read_input_tokens: tokens,
  cache_creation_input_tokens: tokens,
  turns: tokens,
  tool_uses: tokens,
  cost_usd: z.number().nonnegative().optional(),
});

function withoutNulls(usage: unknown): unknown {
  const entries = z.record(z.string(), z.unknown()).safeParse(usage).data;
  return entries ? Object.fromEntries(Object.entries(entries).filter(([, value]) => value !== null)) : usage;
}

/** A fault in one field never costs the work. */
export const reportSchema = z.object({
  outcome: z.enum(OUTCOMES).catch("failure"),
  title: z.string().trim().min(1).optional().catch(undefined),
  body: z.string().trim().min(1).optional().catch(undefined),
  usage: z.preprocess(withoutNulls, usageSchema).optional().catch(undefined),
  /** With `retry-later`, when the provider's limit ends. */
  retry_at: z.iso.datetime({ offset: true }).optional().catch(undefined),
  /** What went wrong, in a command's or git's own words. With `success`, it is why the work is not fit to merge. */
  fault: z.string().optional().catch("The report is damaged."),
  /** What could not leave the worker's machine, and why. */
  withheld: z.string().optional().catch(undefined),
});

export type Report = z.output<typeof reportSchema>;

export function reportOf(given: { [Name in keyof Report]?: unknown }, log: Log): Report {
  const report = reportSchema.parse(given);
  if (given.usage !== undefined && !report.usage) {
    const keys = Object.keys(usageSchema.shape).join(", ");
    log.warn(`The usage was left out. It must be a JSON object of numbers that are not negative: ${keys}.`);
  }
  if (given.retry_at !== undefined && !report.retry_at)
    log.warn("The time to retry was left out. It must be ISO 8601 with a zone, such as `2026-01-05T15:00:00Z`.");
  return report;
}

export async function masked(report: Report, masker: Masker): Promise<Report> {
  const texts = [report.title, report.body, report.fault, report.withheld];
  const [title, body, fault, withheld] = await Promise.all(texts.map(async (text) => text && masker.mask(text)));
  return { ...report, title, body, fault, withheld };
}
