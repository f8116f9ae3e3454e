// The kinds of value that a row holds, each with the other spellings that real logs have for it.
import * as z from "zod";
import { codeSeries } from "../runtime/text.js";
import { formatIso, isoTime, parseTime } from "./times.js";

export interface Column<Schema extends z.ZodType = z.ZodType> {
  schema: Schema;
  /** Finishes the sentence "It must be …". */
  expected: string;
  /** The same value as the schema wants it spelt. What cannot be made out is left for the schema to refuse. */
  tidy: (value: unknown) => unknown;
}

const LONGEST_TEXT = 2000;
const LONGEST_LIST = 1000;
const TRUTHS = new Map(Object.entries({ true: true, yes: true, 1: true, false: false, no: false, 0: false }));
const PLAIN_TIME = /^\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d(?:\.\d+)?Z$/;

const lowered = (value: unknown): unknown => (typeof value === "string" ? value.trim().toLowerCase() : value);

/** A comma is not read: `1,234` is a thousand in some places and little more than one in others. */
const numeric = (value: unknown): unknown =>
  typeof value === "string" && /^\s*[#$]?\d+(\.\d+)?\s*$/.test(value) ? Number(value.replace(/[#$]/, "")) : value;

export const identifier = { schema: z.int().positive(), expected: "a number such as `12`", tidy: numeric };
export const tally = { schema: z.int().nonnegative(), expected: "a whole number, 0 or more", tidy: numeric };
export const amount = { schema: z.number().nonnegative(), expected: "a number, 0 or more", tidy: numeric };

export const flag = {
  schema: z.boolean(),
  expected: "`true` or `false`",
  tidy: (value: unknown): unknown =>
    typeof value === "string" || typeof value === "number" ? (TRUTHS.get(String(lowered(value))) ?? value) : value,
};

export const text = {
  schema: z
    .string()
    .max(LONGEST_TEXT)
    .refine((value) => value !== "" && value === value.trim()),
  expected: `text of at most ${LONGEST_TEXT} characters`,
  tidy: (value: unknown): unknown => (typeof value === "string" ? value.trim() : value),
};

/** Rows are grouped by it, so its case must not matter. */
export const name = { ...text, schema: text.schema.refine((value) => value === value.toLowerCase()), tidy: lowered };

export const time = {
  schema: isoTime,
  expected: "a real time with the year first, such as `2026-01-31T09:30:00Z`",
  tidy(value: unknown): unknown {
    if (typeof value === "string" ? PLAIN_TIME.test(value) : typeof value !== "number") return value;
    const parsed = parseTime(String(value));
    return parsed === undefined ? value : formatIso(parsed);
  },
};

export function choice<const T extends string>(...values: [T, ...T[]]): Column<z.ZodType<T>> {
  return { schema: z.enum(values), expected: codeSeries(values, "or"), tidy: lowered };
}

export function list<Schema extends z.ZodType>(item: Column<Schema>): Column<z.ZodArray<Schema>> {
  return {
    schema: z.array(item.schema).max(LONGEST_LIST),
    expected: `a list of at most ${LONGEST_LIST}, each ${item.expected}`,
    tidy(value) {
      const items: unknown = typeof value === "string" ? value.split(",") : value;
      return Array.isArray(items) ? items.map(item.tidy).filter((each) => each !== "") : items;
    },
  };
}

export function optional<Schema extends z.ZodType>(column: Column<Schema>): Column<z.ZodOptional<Schema>> {
  return { ...column, schema: column.schema.optional() };
}
