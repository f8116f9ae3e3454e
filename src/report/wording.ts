// The scorecard's words and tables, which every form that people read shares.
import { MINUTE } from "../runtime/clock.js";
import { formatDuration, formatTime } from "../runtime/duration.js";
import { count, pullSeries, series } from "../runtime/text.js";
import { describeOmission } from "../telemetry/reader.js";
import { METRICS, type Trend, type Unit } from "./metrics.js";
import { regressionsOf, type Group, type Scorecard, type Tally } from "./scorecard.js";
import type { Figure } from "./totals.js";

export interface Table {
  title: string;
  header: string[];
  rows: string[][];
}

/** Makes a name from the log safe for the form at hand. */
type Quote = (name: string) => string;

export const TRENDS: Record<Trend, string> = {
  regressed: "REGRESSED",
  improved: "improved",
  steady: "steady",
  unknown: "too little data",
  unjudged: "not judged",
};

const CAUSES: Record<string, string | undefined> = {
  ci: "Failed CI",
  conflict: "Conflict",
  changed: "Changed after it was queued",
  blocked: "Blocked for too long",
};

const GROUP_COLUMNS = [
  ["throughput", "Merged a day"],
  ["queueWaitP50", "Wait p50"],
  ["claimToMergeP50", "Claim p50"],
  ["firstPassRate", "First pass"],
  ["rework", "Rework"],
  ["ejectionRate", "Ejected"],
  ["costPerIssue", "Cost"],
  ["unmergedCost", "Unmerged"],
  ["reviewCoverage", "Reviewed"],
] as const;

export function formatValue(value: number, unit: Unit): string {
  if (unit === "minutes") return formatDuration(value < 10 ? value * MINUTE : Math.round(value) * MINUTE);
  if (unit === "dollars") return value > 0 && value < 0.01 ? "<$0.01" : `$${value.toFixed(2)}`;
  if (unit !== "rate") return String(value < 10 ? +value.toPrecision(2) : Math.round(value));
  // Rounding must not hide the one that failed, or the one that passed.
  return value > 0 && value < 0.005 ? "<1%" : value >= 0.995 && value < 1 ? ">99%" : `${Math.round(value * 100)}%`;
}

export function formatFigure({ value, missing }: Figure, unit: Unit): string {
  if (value === null) return missing > 0 ? `${missing} missing` : "no data";
  return formatValue(value, unit) + (missing > 0 ? ` (${missing} missing)` : "");
}

export function headingOf({ windows }: Scorecard): string {
  const [from = 0, to = 0] = Object.values(windows.at(-1) ?? {}).map((iso) => Date.parse(iso));
  return `The ${formatDuration(to - from)} up to ${formatTime(to)}, against the ${formatDuration((to - from) * (windows.length - 1))} before`;
}

export function describeRegressions(card: Scorecard): string | undefined {
  const changes = regressionsOf(card).map(
    ({ title, unit, baseline, current }) =>
      `${title} went from ${formatFigure(baseline, unit)} to ${formatFigure(current, unit)}.`,
  );
  return changes.length > 0 ? changes.join(" ") : undefined;
}

/** How much was read, and how much was not. */
export function describeReading(card: Scorecard): string {
  const { rows, undated, omissions } = card;
  const { lines, values } = omissions;
  const lost = [lines > 0 && count(lines, "line"), values > 0 && count(values, "value")].filter(
    (each) => each !== false,
  );
  return [
    rows > 0
      ? `Read ${count(rows, "row")}.`
      : "There are no rows yet. The train and `finish-task` write them, and `import` brings in a log.",
    undated > 0 && `With no time, and so in no window: ${undated}.`,
    describeContradictions(card),
    lost.length > 0 && `Left out ${series(lost)}.`,
  ]
    .filter(Boolean)
    .join(" ");
}

function describeContradictions({ contradictions }: Scorecard): string | undefined {
  if (contradictions.count === 0) return undefined;
  const which = contradictions.pulls.length > 0 ? `: ${pullSeries(contradictions.pulls)}` : "";
  return `The time from claim to merge is impossible, and left out, for ${count(contradictions.count, "pull request")}${which}.`;
}

/** What the figures lack because the log is at fault. A mere repeat costs them nothing. */
export function warningsOf(card: Scorecard): string[] {
  const { lines, values, repeats, listed } = card.omissions;
  const [faults, first] = [lines + values - repeats, listed.find(({ isRepeat }) => !isRepeat)];
  const example = first ? ` The first is at ${describeOmission(first)}` : "";
  return [
    faults > 0 && `The log has ${count(faults, "fault")}, which the figures leave out.${example}`,
    describeContradictions(card),
  ].filter((each) => typeof each === "string");
}

export function metricsTable({ metrics }: Scorecard): Table {
  return {
    title: "Scorecard",
    header: ["Figure", "Now", "Before", "Change"],
    rows: metrics.map(({ title, unit, current, baseline, change }) => [
      title,
      formatFigure(current, unit),
      formatFigure(baseline, unit),
      TRENDS[change],
    ]),
  };
}

export function causesOf({ ejections }: Scorecard): Tally[] {
  return ejections.map((tally) => ({ ...tally, name: CAUSES[tally.name] ?? "Other" }));
}

/** Only those that have something to show. */
export function detailTables(card: Scorecard, quote: Quote): Table[] {
  return [
    {
      title: "Ejections",
      header: ["Cause", "Count"],
      rows: causesOf(card).map((each) => [each.name, String(each.count)]),
    },
    {
      title: "Flakiest checks",
      header: ["Check", "Flakes"],
      rows: card.flakiestChecks.map((each) => [quote(each.name), String(each.count)]),
    },
    groupTable("Zone", card.byZone, quote),
    groupTable("Model tier", card.byModelTier, quote),
    {
      title: "Spending",
      header: ["Model tier", "Work", "Jobs", "Tokens", "Cost"],
      rows: card.spending.map(({ tier, outcome, jobs, tokens, dollars }) => [
        tier === null ? "not known" : quote(tier),
        outcome === "merged" ? "Merged" : "Not merged",
        String(jobs),
        formatFigure(tokens, "count"),
        formatFigure(dollars, "dollars"),
      ]),
    },
  ].filter(({ rows }) => rows.length > 0);
}

function groupTable(kind: string, groups: readonly Group[], quote: Quote): Table {
  const columns = GROUP_COLUMNS.filter(([name]) => groups.some(({ figures }) => figures[name].value !== null));
  const unitOf = (name: string): Unit => METRICS.find((metric) => metric.name === name)?.unit ?? "count";
  const rowOf = ({ name, figures }: Group): string[] => [
    name === null ? "not known" : quote(name),
    ...columns.map(([metric]) => formatFigure(figures[metric], unitOf(metric))),
  ];
  return {
    title: `By ${kind.toLowerCase()}`,
    header: [kind, ...columns.map(([, title]) => title)],
    rows: groups.some(({ name }) => name !== null) ? groups.map(rowOf) : [],
  };
}
