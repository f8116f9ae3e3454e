// From one line of a log to a row. A bad value costs only itself, unless the row cannot do without it.
import * as z from "zod";
import { DAY, SECOND } from "../runtime/clock.js";
import { parseJson } from "../runtime/json.js";
import { code, looksSecret } from "../runtime/text.js";
import { FORMS, type Form, type Row } from "./rows.js";

export interface Fault {
  /** Nothing, if the fault is the whole line's. */
  key?: string | undefined;
  why: string;
}

export interface Parsed {
  row?: Row;
  faults: Fault[];
}

export interface Scrutiny {
  /** A time long after this is impossible. */
  now?: number;
  /** The store is as public as the repository, so what looks like a secret is left out too. */
  isToBeStored?: true;
}

type Values = Record<string, unknown>;

/** Programs write a time that they never set as the year 1 or 1970. */
const EARLIEST = Date.UTC(2005, 0);
const CLOCK_SKEW = DAY;

export function parseRow(line: string, { now = Infinity, isToBeStored }: Scrutiny = {}): Parsed {
  const json = parseJson(line);
  if (typeof json !== "object" || json === null || Array.isArray(json)) {
    return { faults: [{ why: "It is not a JSON object. Each line must hold one whole row." }] };
  }
  const given = json as Values;
  const form = FORMS.get(given.kind ?? undefined);
  if (!form) return { faults: [{ why: `${quote("kind", given.kind)} It must be \`ride\` or \`run\`, or absent.` }] };

  const faults: Fault[] = [];
  let values = tidied(given, form, faults);
  const leaveOut = (found: readonly Fault[]): boolean => {
    faults.push(...found);
    values = Object.fromEntries(Object.entries(values).filter(([key]) => !found.some((fault) => fault.key === key)));
    return z.validate(form.schema(), values);
  };
  let isWhole = z.validate(form.schema(), values) || leaveOut(badValues(values, form));
  const impossible = isWhole ? impossibleTimes(values, form, now) : [];
  if (impossible.length > 0) isWhole = leaveOut(impossible);
  if (isWhole && isToBeStored) isWhole = leaveOut(secrets(values));
  return isWhole ? { row: values as Row, faults } : { faults: [{ why: faults.map(({ why }) => why).join(" ") }] };
}

function tidied(given: Values, { columns }: Form, faults: Fault[]): Values {
  const values: Values = {};
  for (const typed in given) {
    const key = columns.has(typed) ? typed : respelt(typed);
    const [column, value] = [columns.get(key), given[typed]];
    if (!column) faults.push({ key: masked(typed), why: `${shown(typed)} is not a key of this row.` });
    else if (value !== null && !(typeof value === "string" && value.trim() === "")) values[key] = column.tidy(value);
  }
  return values;
}

/** `Issue Number` and `issueNumber` are `issue_number`. */
function respelt(key: string): string {
  return key
    .trim()
    .replace(/[\s-]+|(?<=[a-z])(?=[A-Z])/g, "_")
    .toLowerCase();
}

function badValues(values: Values, { columns }: Form): Fault[] {
  return [...columns]
    .filter(([key, { schema }]) => !z.validate(schema, values[key]))
    .map(([key, { expected }]) => ({ key, why: `${quote(key, values[key])} It must be ${expected}.` }));
}

function impossibleTimes(values: Values, { span: [first, last] }: Form, now: number): Fault[] {
  const [start, end] = [timeOf(values[first]), timeOf(values[last])];
  const faults: Fault[] = [];
  const refuse = (key: string, why: string): unknown => faults.push({ key, why: `${quote(key, values[key])} ${why}` });
  if (start < EARLIEST || start > now + CLOCK_SKEW) refuse(first, "That is too long ago, or still to come.");
  if (end < EARLIEST || end > now + CLOCK_SKEW) refuse(last, "That is too long ago, or still to come.");
  else if (values.merged === false && !Number.isNaN(end)) refuse(last, "But `merged` is `false`.");
  // One of the two may have been cut to whole seconds.
  if (faults.length === 0 && start >= end + SECOND) refuse(first, `That is after ${code(last)}.`);
  return faults;
}

function secrets(values: Values): Fault[] {
  const isSecret = (value: unknown): boolean => typeof value === "string" && looksSecret(value);
  return Object.keys(values)
    .filter((key) => [values[key]].flat().some(isSecret))
    .map((key) => ({ key, why: `${code(key)} holds what looks like a secret. If it is one, revoke it.` }));
}

function timeOf(value: unknown): number {
  return typeof value === "string" ? Date.parse(value) : NaN;
}

function quote(key: string, value: unknown): string {
  if (value === undefined) return `${code(key)} is missing.`;
  return `${code(key)} has the value ${shown(typeof value === "string" ? value : JSON.stringify(value))}.`;
}

function shown(text: string): string {
  return code(masked(text));
}

function masked(text: string): string {
  return looksSecret(text) ? "***" : text;
}
