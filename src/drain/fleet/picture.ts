// What `signalbox run` shows.
import { SECOND } from "../../runtime/clock.js";
import type { Size } from "../../runtime/display.js";
import { formatDuration } from "../../runtime/duration.js";
import { inDollars } from "../spending.js";
import type { Turn } from "./fleet.js";

export function describeTurn({ issue, model, stage, startedAt, endedAt, dollars }: Turn, now: number): string {
  const time = formatDuration(Math.round(((endedAt ?? now) - startedAt) / SECOND) * SECOND);
  const cost = dollars === undefined ? "-" : inDollars(dollars);
  return `${`#${issue}`.padEnd(7)} ${stage.padEnd(22)} ${time.padStart(7)} ${cost.padStart(8)}  ${model}`;
}

/** Those at work come first, and then as many of the latest to end as fit. */
export function draw(turns: readonly Turn[], state: string, now: number, { rows }: Size): string {
  const latestFirst = turns.toSorted((one, other) => (other.endedAt ?? now + 1) - (one.endedAt ?? now + 1));
  const lines = latestFirst.slice(0, Math.max(1, rows - 4)).map((turn) => describeTurn(turn, now));
  return [state, "", ...lines].join("\n").trimEnd();
}
