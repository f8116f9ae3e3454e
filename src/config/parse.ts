import { closest, distance } from "fastest-levenshtein";
import { isMap, isNode, isScalar, LineCounter, parseDocument, type Document } from "yaml";
import type * as z from "zod";
import { messageOf, UsageError } from "../runtime/errors.js";
import { code, codeSeries } from "../runtime/text.js";
import { CONFIG_PATH, configSchema, SECTIONS, type Config } from "./schema.js";

type Path = readonly PropertyKey[];

interface Mistake {
  path: Path;
  message: string;
}

/** Reads the configuration file, or throws with every mistake in it, each on a line of its own. */
export function parseConfig(source: string, file = CONFIG_PATH): Config {
  const lineCounter = new LineCounter();
  // The failsafe schema leaves every value as text, so a setting reads exactly as the input of the same name does.
  const document = parseDocument(source, { schema: "failsafe", merge: true, lineCounter, prettyErrors: false });
  const at = (offset: number): string => `${file}, line ${lineCounter.linePos(offset).line}:`;

  const [syntax] = document.errors;
  if (syntax) throw new UsageError(`${at(syntax.pos[0])} this is not valid YAML. ${syntax.message}.`);

  const parsed = configSchema.safeParse(withoutBlanks(valueOf(document, file)) ?? {}, { reportInput: true });
  if (parsed.success) return parsed.data;
  const mistakes = parsed.error.issues
    .flatMap(mistakesOf)
    .map(({ path, message }) => ({ offset: offsetOf(document, path), message }))
    .sort((one, other) => one.offset - other.offset);
  throw new UsageError(mistakes.map(({ offset, message }) => `${at(offset)} ${message}`).join("\n"));
}

function valueOf(document: Document, file: string): unknown {
  try {
    return document.toJS();
  } catch (error) {
    throw new UsageError(`${file}: ${messageOf(error)}.`, "Put a value that starts with `*` in quotes.");
  }
}

/** A key with nothing after it is not given, like an empty input. */
function withoutBlanks(value: unknown): unknown {
  if (value === null || (typeof value === "string" && /^(|~|null)$/.test(value.trim()))) return undefined;
  if (Array.isArray(value)) return value.map(withoutBlanks).filter((item) => item !== undefined);
  if (typeof value !== "object") return value;
  return Object.fromEntries(Object.entries(value).map(([key, each]) => [key, withoutBlanks(each)]));
}

function mistakesOf(issue: z.core.$ZodIssue): Mistake[] {
  const { path } = issue;
  if (issue.code === "unrecognized_keys") {
    return issue.keys.map((key) => ({
      path: [...path, key],
      message: `${nameOf([...path, key])} is not a setting. ${suggestionFor(key, String(path[0] ?? ""))}`,
    }));
  }
  const value = typeof issue.input === "string" ? `has the value ${code(issue.input)}. It must` : "must";
  return [{ path, message: `${nameOf(path)} ${value} be ${issue.message}.` }];
}

function suggestionFor(key: string, section: string): string {
  const sections: Record<string, object | undefined> = SECTIONS;
  const siblings = Object.keys(sections[section] ?? SECTIONS);
  const typed = key.toLowerCase().replace(/[\s_]/g, "-");
  const nearest = closest(typed, siblings);
  const homes = Object.entries(SECTIONS).flatMap(([name, keys]) => (Object.hasOwn(keys, typed) ? [name] : []));
  if (typed !== nearest && homes.length > 0) return `It belongs under ${codeSeries(homes, "or")}.`;
  if (distance(typed, nearest) <= Math.max(2, nearest.length / 2)) return `Did you mean ${code(nearest)}?`;
  return `The keys here are ${codeSeries(siblings)}.`;
}

function nameOf(path: Path): string {
  const keys = path.filter((step) => typeof step === "string");
  return keys.length > 0 ? code(keys.join(".")) : "the file";
}

/** Where the last step of the path is written, or the nearest thing above it. */
function offsetOf(document: Document, path: Path): number {
  if (path.length === 0) return document.contents?.range?.[0] ?? 0;
  const parent = document.getIn(path.slice(0, -1), true);
  const node = isMap(parent)
    ? parent.items.find(({ key }) => isScalar(key) && key.value === path.at(-1))?.key
    : document.getIn(path, true);
  return (isNode(node) ? node.range?.[0] : undefined) ?? offsetOf(document, path.slice(0, -1));
}
