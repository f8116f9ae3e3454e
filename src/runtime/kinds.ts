// The kinds of value that an input, a flag or a setting can have. All three arrive as text, so one parser serves them.
// Each complaint finishes the sentence "It must be …"; `meta` tells editors what YAML to offer.
import * as z from "zod";
import { parseDuration } from "./duration.js";
import { code, codeSeries } from "./text.js";

export type Kind<T> = z.ZodType<T>;

export function scalar<T>(expected: string, read: (text: string) => T | undefined, meta: z.GlobalMeta = {}): Kind<T> {
  return z
    .string(expected)
    .transform((given, context) => {
      const value = read(given.trim());
      if (value === undefined) context.addIssue(expected);
      return value ?? z.NEVER;
    })
    .meta(meta);
}

export const text = scalar("text", (given) => given);

const LONGEST = { glob: 1000, duration: 100, list: 5000 };
/** Each one multiplies the ways in which a name can fail to match. */
const MOST_STARS = 6;

export const glob = text.refine((given) => {
  // Only one of the alternatives in braces applies at a time.
  const parts = (): string[] => given.replace(/\{[^{}]*\*[^{}]*\}/g, "*").split("/");
  return given.length <= LONGEST.glob && parts().every((part) => part.split(/\*+/).length - 1 <= MOST_STARS);
}, `a glob of at most 1,000 characters, with at most ${MOST_STARS} \`*\` between one slash and the next`);

export const flag = scalar(
  "`true` or `false`",
  (given) => (/^(true|false)$/i.test(given) ? given.toLowerCase() === "true" : undefined),
  { type: "boolean" },
);

const DURATION_PARTS = "(\\d+(\\.\\d+)?\\s*[dhmsDHMS]\\s*)+";

const readDuration = (given: string): number | undefined =>
  given.length > LONGEST.duration ? undefined : parseDuration(given);

export const duration = scalar("a duration such as `90s`, `45m` or `2h`", readDuration, {
  type: ["string", "integer"],
  pattern: `^(0|${DURATION_PARTS})$`,
  maximum: 0,
});

export const positiveDuration = scalar(
  "a duration longer than zero, such as `45m`",
  (given) => (readDuration(given) === 0 ? undefined : readDuration(given)),
  { pattern: `^${DURATION_PARTS}$` },
);

const ZONED_TIME = z.iso.datetime({ offset: true });

/** Given the present, it tells a time. One with no zone is refused, since a runner's is not its user's. */
export const moment = scalar(
  "a duration such as `2h`, or a time with its zone such as `2027-01-04T08:00+01:00` or `2027-01-04 07:00 UTC`",
  (given) => {
    const after = readDuration(given);
    if (after !== undefined) return (now: number) => now + after;
    const iso = given
      .toUpperCase()
      .replace(/ ?UTC$/, "Z")
      .replace(" ", "T")
      .replace(/(?<=T\d\d:\d\d)(?!:)/, ":00");
    return ZONED_TIME.safeParse(iso).success ? () => Date.parse(iso) : undefined;
  },
);

export function integer(minimum: number, maximum: number): Kind<number> {
  const inRange = (given: string): boolean => /^\d+$/.test(given) && +given >= minimum && +given <= maximum;
  const expected = `a whole number from ${minimum} to ${maximum}`;
  return scalar(expected, (given) => (inRange(given) ? +given : undefined), { type: "integer", minimum, maximum });
}

export const dollars = scalar(
  "an amount in dollars above zero, such as `5` or `2.50`",
  (given) => (/^\$?\d{1,9}(\.\d+)?$/.test(given) && Number(given.replace("$", ""))) || undefined,
  { type: ["number", "string"] },
);

export const identifier = scalar("a number such as `12`", (given) => {
  const digits = /^#?([1-9]\d{0,14})$/.exec(given)?.[1];
  return digits ? Number(digits) : undefined;
});

export function choice<const T extends string>(...values: T[]): Kind<T> {
  const find = (given: string): T | undefined => values.find((value) => value === given.toLowerCase());
  return scalar(codeSeries(values, "or"), find, { enum: values });
}

/** What `git check-ref-format` forbids. Such a name could be read as an option, a pattern or a refspec. */
const NOT_A_BRANCH = /^[-/.]|[/.]$|\.\.|\/[/.]|@\{|\.lock(\/|$)|[\p{Cc} ~^:?*[\\]/u;

export const branch = scalar("a branch name such as `main`", (given) => {
  const name = given.replace(/^refs\/heads\//, "");
  return name === "" || NOT_A_BRANCH.test(name) ? undefined : name;
});

/** Names, and globs in which `*` and `?` stand for what they do in a path. One that begins with `!` excludes. */
export const branches = list(
  scalar("a branch name such as `main`, or a glob such as `release/*`", (given) => {
    const name = given.replace(/^(!?)refs\/heads\//, "$1");
    return glob.safeParse(name).success && branch.safeParse(name.replace(/[*?]/g, "x")).success ? name : undefined;
  }),
);

export const workflowFile = scalar(
  "a workflow's file name, such as `ci.yml`",
  (given) => /^(?:(?:\.\/)?\.github\/workflows\/)?([^/\\]+\.ya?ml)$/.exec(given)?.[1],
);

/** A YAML list, or text with commas or line breaks between its items. */
export function list<T>(item: Kind<T>): Kind<T[]> {
  return z
    .preprocess((given) => (typeof given === "string" ? splitList(given) : given), z.array(item, "a list"))
    .refine((items) => items.length <= LONGEST.list, "a list of at most 5,000 items")
    .transform((items) => [...new Set(items)])
    .meta({ type: ["array", "string"] });
}

/** For a list that may be left out, so that an empty one must be said in a word. */
export function listOrNone<T>(item: Kind<T>): Kind<T[]> {
  const isNone = (given: unknown): boolean => /^none$/i.test(String(given).trim());
  return z.preprocess((given) => (isNone(given) ? [] : given), list(item)).meta({ type: ["array", "string"] });
}

/** It becomes part of a branch's name and a folder's, on systems that may ignore case. */
export const slug = scalar("letters, digits and dashes, such as `12` or `night-shift`", (given) =>
  /^#?([a-z\d][\w-]{0,59})$/i.exec(given)?.[1]?.toLowerCase(),
);

/** The text is looked for without regard to case. */
export const issueTest = scalar(
  "`label:`, `title:` or `body:`, and then some text, with no space after the colon",
  (given) => {
    const [, part, sought] = /^(label|title|body):\s*(.+)$/i.exec(given.toLowerCase()) ?? [];
    return part && sought ? { part, sought } : undefined;
  },
);

export const commitId = scalar("a commit's id, of at least 7 hex digits", (given) =>
  /^[\da-f]{7,64}$/i.test(given) ? given.toLowerCase() : undefined,
);

/** A reviewer's name, which becomes part of a commit status's. GitHub ignores case in those. */
export const reviewerName = scalar("a name of letters, digits and dashes, such as `security`", (given) =>
  /^[\w-]{1,50}$/.test(given) ? given.toLowerCase() : undefined,
);

/** A YAML section whose keys are the user's own. */
export function mapping<T>(key: Kind<string>, value: Kind<T>): Kind<Record<string, T>> {
  const complaint = (issue: z.core.$ZodRawIssue): string =>
    issue.code === "invalid_key" ? (issue.issues[0]?.message ?? "") : "a section of `name: value` lines";
  const checked = (given: unknown, context: z.RefinementCtx): unknown => {
    const names = Object.keys(typeof given === "object" ? (given ?? {}) : {}).flatMap(
      (name) => key.safeParse(name).data ?? [],
    );
    // Names are read without regard to case, so the second would silently replace the first.
    const repeated = names.find((name, index) => names.indexOf(name) < index);
    if (repeated) context.addIssue(`a section that names ${code(repeated)} only once, in whatever case`);
    return given === "" ? {} : given;
  };
  return z
    .preprocess(checked, z.record(key, value, { error: complaint }))
    .meta({ type: "object", additionalProperties: value.meta() });
}

/** A comma inside brackets belongs to its item: `test (linux, 24)` is one check, and `{a,b}/*` one glob. */
function splitList(given: string): string[] {
  const items = given.match(/(?:\((?:[^()\n]|\([^()\n]*\))*\)|\{[^{}\n]*\}|[^,\n])+/g) ?? [];
  return items.map((item) => item.trim().replace(/^- +/, "")).filter(Boolean);
}
