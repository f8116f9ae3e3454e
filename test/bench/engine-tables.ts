// The figures that both yardsticks take from plays of the whole train.
import { sum } from "../../src/runtime/numbers.js";
import type { Play } from "./engine-play.js";
import { mean, p95 } from "./statistics.js";

/** One row for each table, by the table's title. */
export type Rows = Record<string, object>;

export const round = (value: number, digits: number) => Number(value.toFixed(digits));

export function perLanded(plays: readonly Play[], of: (each: Play) => number): number {
  return round(sum(plays.map(of)) / sum(plays.map(({ waits }) => waits.length)), 2);
}

export function requestRows(plays: readonly Play[]): Rows {
  const peak = (key: keyof Play["peaks"]) => Math.max(...plays.map(({ peaks }) => peaks[key]));
  return {
    "requests, with the target or the limit of GITHUB_TOKEN in brackets": {
      "REST per PR (5)": perLanded(plays, ({ rest, statuses }) => rest - statuses.length),
      "and statuses": perLanded(plays, ({ statuses }) => statuses.length),
      "REST an hour (1,000)": peak("restPerHour"),
      "points an hour (1,000)": peak("pointsPerHour"),
      "writes an hour (500)": peak("writesPerHour"),
      "writes a minute (80)": peak("writesPerMinute"),
      "failed steps": sum(plays.map(({ failures }) => failures.length)),
    },
  };
}

export function waitRows(plays: readonly Play[], plannerAlone: number[]): Rows {
  const waits = plays.flatMap((each) => each.waits);
  const compared = (name: string, of: (values: number[]) => number) => ({
    [name]: round(of(waits), 1),
    [`planner's ${name}`]: round(of(plannerAlone), 1),
    [`${name} ratio`]: round(of(waits) / of(plannerAlone), 2),
  });
  return { "minutes of waiting, against the planner alone": { ...compared("mean", mean), ...compared("p95", p95) } };
}

export function billingRows(plays: readonly Play[]): Rows {
  return {
    "billed runner minutes per landed PR": {
      train: perLanded(plays, ({ billedMinutes }) => billedMinutes.train),
      "wake-train": perLanded(plays, ({ billedMinutes }) => billedMinutes.wake),
      signal: perLanded(plays, ({ billedMinutes }) => billedMinutes.signal),
    },
  };
}

export function printTables(heading: string, byLabel: ReadonlyMap<string, Rows>): void {
  const [first = {}] = byLabel.values();
  for (const title of Object.keys(first)) {
    console.log(`\n${heading}: ${title}`);
    console.table(Object.fromEntries([...byLabel].map(([label, rows]) => [label, rows[title]])));
  }
}
