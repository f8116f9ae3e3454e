import type { Omission } from "../telemetry/types.js";

export interface Figure {
  /** Null if nothing is known. That is never shown as zero. */
  value: number | null;
  /** How many rows it rests on, and how many more lacked what it needs. */
  known: number;
  missing: number;
}

export type MetricName =
  | "throughput"
  | "queueWaitP50"
  | "queueWaitP95"
  | "claimToMergeP50"
  | "claimToMergeP95"
  | "firstPassRate"
  | "rework"
  | "ejectionRate"
  | "runsPerMerge"
  | "costPerIssue"
  | "reviewCoverage";

export interface Metric {
  name: MetricName;
  title: string;
  /** A `rate` is from 0 to 1. */
  unit: "perDay" | "minutes" | "rate" | "count" | "dollars";
  /** In the three windows before, oldest first, and last in the one that is reported. */
  windows: Figure[];
  /** Over the three windows before, taken together. */
  baseline: Figure;
  change: "regressed" | "improved" | "steady" | "unknown";
}

export interface Group {
  name: string;
  figures: Partial<Record<MetricName, Figure>>;
}

export interface Scorecard {
  /** As in `Metric.windows`. Times are ISO 8601. */
  windows: { from: string; to: string }[];
  metrics: Metric[];
  /** These four are of the reported window, the largest first. */
  ejections: { cause: string; count: number }[];
  flakiestChecks: { name: string; count: number }[];
  byZone: Group[];
  byModelTier: Group[];
  /** How many rows were read, and how many of them have no time that puts them in any window. */
  rows: number;
  undated: number;
  /** Only the first hundred are listed. */
  omissions: { count: number; listed: Omission[] };
}
