// A log as text: reading its rows, and adding to it without touching a line that has nothing to gain.
import { UsageError } from "../runtime/errors.js";
import { code, codeSeries } from "../runtime/text.js";
import { disagreements, newsIn, numberOf, RowIndex, type Entry } from "./identity.js";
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
  /** For each repeat with values that differ from those in the log, which stay. */
  disputes: string[];
}

/** Each is remembered with its reason, so some other large file would use up the memory. */
const MOST_UNREADABLE = 100_000;

/** Each keeps its line end, so that joining them gives the text back. */
function* linesOf(text: string): Generator<string> {
  const lineEnd = text.includes("\n") ? "\n" : "\r";
  for (let start = 0; start < text.length;) {
    const end = text.indexOf(lineEnd, start) + 1 || text.length;
    yield text.slice(start, end);
    start = end;
  }
}

/** Takes a log a part at a time, so that a long one is never in memory as text. */
export class Reader {
  readonly #reading: Reading = { rows: [], omissions: [] };
  #lines = 0;
  #unreadable = 0;

  constructor(
    private readonly source: string,
    private readonly scrutiny?: Scrutiny,
    private readonly index = new RowIndex(),
  ) {}

  /** `text` must end where a line does. Returns all that has been read so far. */
  take(text: string): Reading {
    for (const raw of linesOf(text)) {
      const place = this.#lines++;
      // Trimming also takes off a byte order mark, of which joined files have several.
      const line = raw.trim();
      if (line === "") continue;
      const { row, faults } = parseRow(line.endsWith(",") ? line.slice(0, -1) : line, this.scrutiny);
      if (!row && ++this.#unreadable > MOST_UNREADABLE) {
        const why = `More than 100,000 lines of ${this.source ? code(this.source) : "the log"} are not rows.`;
        throw new UsageError(why, "Check that it is JSON Lines, with one whole row on each line.");
      }
      const known = row && this.index.findOrAdd(row, place);
      if (known) faults.push(...absorb(known, row));
      else if (row) this.#reading.rows.push(row);
      for (const fault of faults) this.#reading.omissions.push({ source: this.source, line: place + 1, ...fault });
    }
    return this.#reading;
  }
}

export function withRows(text: string, rows: readonly Row[]): Changes & { text: string } {
  const lines = [...linesOf(text)];
  const index = new RowIndex();
  new Reader("", {}, index).take(text);
  const lineEnd = /\r?\n|\r$/.exec(lines[0] ?? "")?.[0] ?? "\n";
  const before = lines.length;
  const filled = new Set<number>();
  const disputes: string[] = [];
  for (const row of rows) {
    const known = index.findOrAdd({ ...row }, lines.length);
    if (!known) {
      lines.push(JSON.stringify(row) + lineEnd);
      continue;
    }
    const news = newsIn(row, known.row);
    const kept = disagreements(Object.assign(known.row, news), row);
    if (kept.length > 0) disputes.push(`The row for #${numberOf(row)} keeps the ${codeSeries(kept)} that it had.`);
    if (Object.keys(news).length === 0) continue;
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
    disputes,
  };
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
