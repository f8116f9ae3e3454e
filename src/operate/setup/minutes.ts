// What the train will cost a private repository, which pays for each job by the whole minute.
import { listLatestPulls } from "../../github/histories.js";
import { DAY } from "../../runtime/clock.js";
import type { Services } from "../../services/services.js";
import { FRUGAL_TICKS_A_DAY } from "./callers.js";

/** On a quiet queue with 10-minute CI, from "Runner minutes" in docs/performance.md. */
const PER_LANDING = { frugal: 4.6, watching: 11.1 };
/** A signal for the label, and for each of two pushes a signal, a train for it, and a train for the end of its CI. */
const PER_PULL = 1 + 2 * 3;
const DAYS = 30;

export async function estimateMinutes(
  { github, clock }: Services,
  isFrugal: boolean,
): Promise<{ perMonth: number; text: string }> {
  const latest = await listLatestPulls(github);
  const recent = latest.filter(({ createdAt }) => createdAt > clock.now() - DAYS * DAY);
  // The list is cut at a hundred, which a busy repository opens in less than a month.
  const span = recent.length < 100 ? DAYS * DAY : clock.now() - (recent.at(-1)?.createdAt ?? 0);
  const pulls = Math.round((recent.length * DAYS * DAY) / Math.max(span, DAY));
  const each = Math.round(PER_LANDING[isFrugal ? "frugal" : "watching"] + PER_PULL);
  const fixed = DAYS * (isFrugal ? FRUGAL_TICKS_A_DAY : 24);
  const perMonth = pulls * each + fixed;
  return {
    perMonth,
    text: `This repository is private${isFrugal ? ", so the set-up is the frugal one" : ""}. At the last month's ${pulls} pull requests, expect the train to use about ${perMonth} Actions minutes a month: ${each} for each, and ${fixed} for its schedule. Your CI also runs about once more for each.`,
  };
}
