// The scorecard for a terminal, a job summary and a spreadsheet.
import { aligned, code, csvLine, mermaidText, table } from "../runtime/text.js";
import { describeOmission } from "../telemetry/reader.js";
import { METRICS, type Figures, type MetricName } from "./metrics.js";
import type { Group, Scorecard, Tally } from "./scorecard.js";
import type { Figure } from "./totals.js";
import { causesOf, describeReading, describeRegressions, detailTables, headingOf, metricsTable } from "./wording.js";

const OMISSIONS_SHOWN = 10;
const CHARTED: MetricName[] = ["throughput", "queueWaitP50", "claimToMergeP50"];

export function textOf(card: Scorecard): string {
  const tables = card.rows > 0 ? [metricsTable(card), ...detailTables(card, code)] : [];
  return [
    headingOf(card),
    ...tables.map(({ header, rows }) => aligned([header, ...rows])),
    describeRegressions(card),
    [describeReading(card), ...omissionsOf(card).map((line) => `  ${line}`)].join("\n"),
  ]
    .filter(Boolean)
    .join("\n\n");
}

export function markdownOf(card: Scorecard): string {
  const regressions = describeRegressions(card);
  const { header, rows } = metricsTable(card);
  return [
    "## Scorecard",
    `${headingOf(card)}.`,
    regressions && `> [!WARNING]\n> ${regressions}`,
    card.rows > 0 && table(header, rows),
    ...CHARTED.map((name) => barsOf(card, name)),
    pieOf(causesOf(card)),
    ...detailTables(card, code).map((each) => `### ${each.title}\n\n${table(each.header, each.rows)}`),
    describeReading(card),
    omissionsOf(card)
      .map((line) => `- ${line}`)
      .join("\n"),
  ]
    .filter(Boolean)
    .join("\n\n");
}

function omissionsOf({ omissions: { lines, values, listed } }: Scorecard): string[] {
  const more = lines + values - OMISSIONS_SHOWN;
  return [
    ...listed.slice(0, OMISSIONS_SHOWN).map(describeOmission),
    ...(more > 0 ? [`And ${more} more. \`export\` names them all.`] : []),
  ];
}

/** Mermaid cannot leave a gap, so a window with no value has no place in the chart. */
function barsOf({ windows, metrics }: Scorecard, name: MetricName): string | undefined {
  const metric = metrics.find((each) => each.name === name);
  const bars = windows.flatMap(({ to }, index) => {
    const value = metric?.windows[index]?.value ?? null;
    return value === null ? [] : [{ label: `"to ${to.slice(0, 16).replace("T", " ")}"`, value: +value.toFixed(2) }];
  });
  if (!metric || bars.length === 0) return undefined;
  return mermaid([
    "---\nconfig:\n  xyChart:\n    height: 240\n---",
    "xychart-beta",
    `  title "${mermaidText(metric.title + (metric.unit === "minutes" ? ", in minutes" : ""))}"`,
    `  x-axis [${bars.map(({ label }) => label).join(", ")}]`,
    `  y-axis 0 --> ${Math.max(1, ...bars.map(({ value }) => Math.ceil(value)))}`,
    `  bar [${bars.map(({ value }) => value).join(", ")}]`,
  ]);
}

function pieOf(causes: readonly Tally[]): string | undefined {
  const slices = causes.map(({ name, count }) => `  "${mermaidText(name)}": ${count}`);
  return slices.length > 1 ? mermaid(["pie title Ejections by cause", ...slices]) : undefined;
}

function mermaid(lines: readonly string[]): string {
  return ["```mermaid", ...lines, "```"].join("\n");
}

/** One figure on each line, as a pivot table wants them. A missing value is an empty cell. */
export function csvOf(card: Scorecard): string {
  const latest = card.windows.at(-1);
  const line = (
    section: string,
    name: string | null,
    metric: string,
    unit: string,
    figure: Partial<Figure>,
    window = latest,
    change = "",
  ): string =>
    csvLine([
      section,
      name,
      metric,
      unit,
      window?.from ?? null,
      window?.to ?? null,
      figure.value ?? null,
      figure.known ?? null,
      figure.missing ?? null,
      change,
    ]);
  const groups = (section: string, all: readonly Group[]): string[] =>
    all.flatMap(({ name, figures }: { name: string | null; figures: Partial<Figures> }) =>
      METRICS.flatMap((metric) =>
        figures[metric.name] ? [line(section, name, metric.name, metric.unit, figures[metric.name] ?? {})] : [],
      ),
    );
  const tallies = (section: string, metric: string, all: readonly Tally[]): string[] =>
    all.map(({ name, count }) => line(section, name, metric, "count", { value: count }));
  const { lines, values } = card.omissions;
  return [
    "section,name,metric,unit,from,to,value,known,missing,change",
    ...card.metrics.flatMap(({ name, unit, windows, change }) =>
      windows.map((figure, index) =>
        line("all", null, name, unit, figure, card.windows[index], index === windows.length - 1 ? change : ""),
      ),
    ),
    ...tallies("cause", "ejections", card.ejections),
    ...tallies("check", "flakes", card.flakiestChecks),
    ...groups("zone", card.byZone),
    ...groups("tier", card.byModelTier),
    ...card.spending.flatMap(({ tier, outcome, tokens, dollars }) => [
      line("spending", tier, `${outcome}Tokens`, "count", tokens),
      line("spending", tier, `${outcome}Dollars`, "dollars", dollars),
    ]),
    ...Object.entries({
      rows: card.rows,
      undated: card.undated,
      linesLeftOut: lines,
      valuesLeftOut: values,
      contradictions: card.contradictions.count,
    }).map(([metric, value]) => csvLine(["log", null, metric, "count", null, null, value, null, null, null])),
  ].join("\r\n");
}
