// Times as people and programs write them.
import * as z from "zod";
import { HOUR, MINUTE, SECOND } from "../runtime/clock.js";

export const isoTime = z.iso.datetime();

const LONGEST = 60;
const ZERO = "0".charCodeAt(0);
/** In milliseconds this is 1973, and in seconds the year 5138. */
const SECONDS_BELOW = 1e11;
const MONTHS = "jan feb mar apr may jun jul aug sep oct nov dec".split(" ");

const OFFSET = /(?<=:\d\d.*)([+-])([01]\d|2[0-3]):?([0-5]\d)?(?: \(?[a-z]{3,5}\)?)?$/;
const COMPACT = /^(\d{4})(\d\d)(\d\d)t(\d\d)(\d\d)(\d\d)/;
const CLOCK = /[t\s,](\d\d?):(\d\d)(?::(\d\d)(?:[.,](\d+))?)?\s*(?:([ap])m)?/;
const FILLER = /\b(?:z|utc|gmt|at|(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*)\b|(?<=\d)(?:st|nd|rd|th)\b/g;

/** A time with no zone is UTC. `01/02/2026` is not read, since its month could be either number. */
export function parseTime(given: string): number | undefined {
  if (given.length > LONGEST) return undefined;
  let text = given.trim().toLowerCase().replace(COMPACT, "$1-$2-$3t$4:$5:$6");
  if (/^\d{10}(\d{3})?(\.\d+)?$/.test(text)) return Math.round(+text < SECONDS_BELOW ? +text * SECOND : +text);

  const take = (pattern: RegExp): (string | undefined)[] => {
    const [, ...parts] = pattern.exec(text) ?? [];
    text = text.replace(pattern, " ");
    return parts;
  };
  const [sign, offsetHours = 0, offsetMinutes = 0] = take(OFFSET);
  const [hour = 0, minute = 0, second = 0, fraction = "0", half] = take(CLOCK);
  const [year, month, day] = dateOf(text.replace(FILLER, " ").match(/[^\s,./-]+/g) ?? []);
  if (half && +hour > 12) return undefined;
  const hours = half ? (+hour % 12) + (half === "p" ? 12 : 0) : hour;
  const local = `${year ?? ""}-${two(month)}-${two(day)}T${two(hours)}:${two(minute)}:${two(second)}.${fraction}Z`;
  const offset = (+offsetHours * HOUR + +offsetMinutes * MINUTE) * (sign === "-" ? -1 : 1);
  // `Date.parse` would take 30 February for a day in March.
  return z.validate(isoTime, local) ? Date.parse(local) - offset : undefined;
}

export function formatIso(time: number): string {
  return new Date(time).toISOString();
}

function dateOf(words: readonly string[]): (string | undefined)[] {
  if (words.length !== 3) return [];
  const month = MONTHS.findIndex((name) => words.some((word) => word.startsWith(name))) + 1;
  if (month === 0) return [...words];
  return [words.find((word) => /^\d{4}$/.test(word)), String(month), words.find((word) => /^\d\d?$/.test(word))];
}

function two(digits: string | number = ""): string {
  return String(digits).padStart(2, "0");
}

/** Reads a time that `isoTime` has passed, to the second. It is several times as quick as `Date.parse`. */
export function secondOf(iso: string): number {
  const pair = (at: number): number => 10 * (iso.charCodeAt(at) - ZERO) + iso.charCodeAt(at + 1) - ZERO;
  return Date.UTC(100 * pair(0) + pair(2), pair(5) - 1, pair(8), pair(11), pair(14), pair(17));
}
