// If a pull request is bad, which job does it break? Every job keeps some chance, so a wrong hint only costs time.
import { sum } from "../../runtime/numbers.js";
import type { History } from "../types.js";

/** Against a weight of 1 that all jobs share. */
const WEIGHT = { namesItsZone: 12, brokenFromItsZone: 2 };

/** For each job, the chance that it is the one which a bad change to these zones breaks. */
export function sharesOf(
  zones: readonly string[],
  jobs: readonly string[],
  { culprits }: History,
): Map<string, number> {
  const names = zones.map((zone) => wordsOf(zone.slice(zone.lastIndexOf("/") + 1)));
  const named = jobs.filter((job) => names.some((name) => wordsOf(job).includes(name)));
  const neighbours = culprits.filter((culprit) => culprit.zones.some((zone) => zones.includes(zone)));
  const timesBroken = (job: string, by: History["culprits"]): number =>
    sum(by.map((culprit) => (culprit.jobs.includes(job) ? 1 / culprit.jobs.length : 0)));

  const weights = jobs.map(
    (job) =>
      (1 + timesBroken(job, culprits)) / (jobs.length + culprits.length) +
      (named.includes(job) ? WEIGHT.namesItsZone / named.length : 0) +
      WEIGHT.brokenFromItsZone * timesBroken(job, neighbours),
  );
  const total = sum(weights);
  return new Map(jobs.map((job, index) => [job, (weights[index] ?? 0) / total]));
}

/** So that `test (Web App)` names `apps/web-app`, and `webpack` does not name `apps/web`. */
function wordsOf(text: string): string {
  return ` ${text.toLowerCase()} `.replace(/[^\p{L}\p{N}]+/gu, " ");
}
