// A log as text: reading its rows, and adding to it without touching a line that has nothing to gain.
import { code } from "../runtime/text.js";
import { disagreements, newsIn, RowIndex } from "./identity.js";
import { parseRow, type Fault, type Scrutiny } from "./parse.js";
import type { Row } from "./rows.js";

/** A line that reading left out, or, with a `key`, one value of it. */
export interface Omission extends Fault {
  /** The file, or the ref in the store. */
  source: string;
  line: number;
}

export interface Reading {
  /** Each only once: those that tell of the same thing have been merged. */
  rows: Row[];
  omissions: Omission[];
}

export interface Changes {
  added: number;
  filled: number;
}

interface Entry {
  row: Row;
  /** From 0. */
  place: number;
}

/** Each keeps its line end, so that joining them gives the text back. */
function linesOf(text: string): string[] {
  return text.match(/[^\r\n]*(?:\r\n|[\r\n])|[^\r\n]+/g) ?? [];
}

export function readLines(text: string, source: string, scrutiny?: Scrutiny): Reading {
  const { entries, omissions } = indexOf(linesOf(text), source, scrutiny);
  return { rows: entries.map(({ row }) => row), omissions };
}

export function withRows(text: string, rows: readonly Row[]): Changes & { text: string } {
  const lines = linesOf(text);
  const { index } = indexOf(lines, "");
  const lineEnd = lines[0]?.endsWith("\r\n") ? "\r\n" : "\n";
  const before = lines.length;
  const filled = new Set<number>();
  for (const row of rows) {
    const known = index.findOrAdd({ row: { ...row }, place: lines.length });
    if (!known) {
      lines.push(JSON.stringify(row) + lineEnd);
      continue;
    }
    const news = newsIn(row, known.row);
    if (Object.keys(news).length === 0) continue;
    Object.assign(known.row, news);
    // From the line, not from the row, so that keys and values that we cannot read stay.
    const rewrite = (json: string): string => JSON.stringify({ ...(JSON.parse(json) as object), ...news });
    lines[known.place] = lines[known.place]?.replace(/\{.*\}/s, rewrite) ?? "";
    if (known.place < before) filled.add(known.place);
  }
  const added = lines.splice(before);
  const isUnfinished = added.length > 0 && /[^\r\n\ufeff]/.test(text.slice(-1));
  return {
    text: lines.join("") + (isUnfinished ? lineEnd : "") + added.join(""),
    added: added.length,
    filled: filled.size,
  };
}

function indexOf(
  lines: readonly string[],
  source: string,
  scrutiny?: Scrutiny,
): { index: RowIndex<Entry>; entries: Entry[]; omissions: Omission[] } {
  const [index, entries, omissions] = [new RowIndex<Entry>(), [] as Entry[], [] as Omission[]];
  lines.forEach((raw, place) => {
    // Trimming also takes off a byte order mark, of which joined files have several.
    const line = raw.trim();
    if (line === "") return;
    const { row, faults } = parseRow(line, scrutiny);
    if (row) {
      const entry = { row, place };
      const known = index.findOrAdd(entry);
      if (known) faults.push(...absorb(known, row));
      else entries.push(entry);
    }
    for (const fault of faults) omissions.push({ source, line: place + 1, ...fault });
  });
  return { index, entries, omissions };
}

/** Fills the first row's gaps from its repeat, and says what of the repeat is left over. */
function absorb({ row, place }: Entry, repeat: Row): Fault[] {
  const news = newsIn(repeat, row);
  Object.assign(row, news);
  const faults = disagreements(row, repeat).map((key) => ({
    key,
    why: `Line ${place + 1} tells of the same work, and its ${code(key)} is the one that counts.`,
  }));
  return faults.length > 0 || Object.keys(news).length > 0 ? faults : [{ why: `It repeats line ${place + 1}.` }];
}

export function describeOmission({ source, line, key, why }: Omission): string {
  return `${code(source)}, line ${line}${key === undefined ? "" : ", one value"}: ${why}`;
}
