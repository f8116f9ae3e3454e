import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { parseConfig } from "../../src/config/parse.js";
import { HOUR, MINUTE } from "../../src/runtime/clock.js";
import { UsageError } from "../../src/runtime/errors.js";

const CLEAN = `train:
  ci-workflow: [ci.yml, e2e.yml]
  slots: 8
  watch: 1h30m
  reuse-ci: false
gate:
  checks:
    - test (linux, 24)
    - lint
`;

function complaintAbout(source: string): string {
  try {
    parseConfig(source, "f");
  } catch (error) {
    if (error instanceof UsageError) return error.message;
    throw error;
  }
  return "";
}

test("settings are read, and the rest keep their defaults", () => {
  expect(parseConfig(CLEAN)).toMatchObject({
    train: { "ci-workflow": ["ci.yml", "e2e.yml"], slots: 8, watch: 1.5 * HOUR, "reuse-ci": false, "max-batch": 32 },
    gate: { checks: ["test (linux, 24)", "lint"], grace: 5 * MINUTE },
    labels: { queue: "merge-queue", hold: ["needs-review", "do-not-merge"] },
    zones: { packages: [], ignore: [".changeset/**"] },
  });
});

test.each([
  ["nothing", ""],
  ["blank lines", "\n  \n"],
  ["comments", "# train:\n#   slots: 8\n"],
  ["a document marker", "---\n"],
  ["a byte-order mark", "\uFEFF"],
  ["a section whose keys are commented out", "train:\n  # slots: 8\n"],
  ["keys with no value", 'train:\n  slots:\n  watch: ""\n  checks: ~\n  max-batch: null\n  ci-timeout: NULL\n'],
])("a file with only %s gives the defaults", (_, source) => {
  expect(parseConfig(source).train).toMatchObject({ slots: 4, watch: 50 * MINUTE, checks: [], "max-batch": 32 });
});

test("an empty list replaces a default list", () => {
  expect(parseConfig("labels:\n  hold: []\n").labels.hold).toEqual([]);
});

test.each([
  ["a byte-order mark", `\uFEFF${CLEAN}`],
  ["CRLF", CLEAN.replaceAll("\n", "\r\n")],
  ["lone CRs", CLEAN.replaceAll("\n", "\r")],
  ["trailing space", CLEAN.replaceAll("\n", " \t\n")],
  ["no final line break", CLEAN.trimEnd()],
  ["non-breaking spaces from a web page", CLEAN.replaceAll(" ", "\u00a0")],
  ["document markers", `---\n${CLEAN}...\n`],
  ["a closing `---`", `---\n${CLEAN}---\n`],
  ["comments after values", CLEAN.replaceAll("\n", " # why\n")],
  ["quoted numbers and capitals", CLEAN.replace("8", '"8"').replace("false", "False")],
  ["a list as text", CLEAN.replace("[ci.yml, e2e.yml]", "ci.yml, .github/workflows/e2e.yml")],
  ["a list as a block", CLEAN.replace(/checks:[\s\S]*/, "checks: |\n    test (linux, 24)\n    lint\n")],
  ["a block with dashes", CLEAN.replace(/checks:[\s\S]*/, "checks: |\n    - test (linux, 24)\n    - lint\n")],
  ["a list wrapped after its commas", CLEAN.replace(/checks:[\s\S]*/, "checks:\n    test (linux, 24),\n    lint\n")],
  ["a merge key", CLEAN.replace("slots: 8", "<<: { slots: 8 }")],
])("a file with %s reads like a clean one", (_, source) => {
  expect(parseConfig(source)).toEqual(parseConfig(CLEAN));
});

test("a merge key with nothing to merge is refused", () => {
  expect(complaintAbout("train:\n  <<: slots\n")).toMatch(/^f: .* Check its aliases and `<<` keys\.$/);
});

test("a command may be wrapped over several lines", () => {
  expect(parseConfig("worktree:\n  setup: npm ci\n    --silent\n").worktree.setup).toBe("npm ci --silent");
});

test("an anchor shares a value", () => {
  expect(parseConfig("train:\n  checks: &checks [a, b]\ngate:\n  checks: *checks\n").gate.checks).toEqual(["a", "b"]);
});

describe("a mistake is reported with its line and its cure", () => {
  // prettier-ignore
  test.each([
    ["trian:\n  slots: 2", "line 1: `trian` is not a setting. Did you mean `train`?"],
    ["train:\n\n  slot: 2", "line 3: `train.slot` is not a setting. Did you mean `slots`?"],
    ["train:\n  slot:", "line 2: `train.slot` is not a setting. Did you mean `slots`?"],
    ["train:\n  MERGE_METHOD: merge", "line 2: `train.MERGE_METHOD` is not a setting. Did you mean `merge-method`?"],
    ["train:\n  maxBatch: 2", "line 2: `train.maxBatch` is not a setting. Did you mean `max-batch`?"],
    ["train:\nslots: 2", "line 2: `slots` is not a setting. It belongs under `train`."],
    ["gate:\n  slots: 2", "line 2: `gate.slots` is not a setting. It belongs under `train`."],
    ["train:\n  gate:\n    grace: 1m", "line 2: `train.gate` is not a setting. It is a section, so it must not be indented."],
    ["zones:\n  colour-scheme: red", "line 2: `zones.colour-scheme` is not a setting. The keys here are `packages` and `ignore`."],
    ["train:\n  merge-method: ff", "line 2: `train.merge-method` has the value `ff`. It must be `squash`, `merge`, `rebase` or `fast-forward`."],
    ["train:\n  slots: 0", "line 2: `train.slots` has the value `0`. It must be a whole number from 1 to 64."],
    ["train:\n  slots: [1]", "line 2: `train.slots` must be a whole number from 1 to 64."],
    ["train:\n  watch: 30", "line 2: `train.watch` has the value `30`. It must be a duration such as `90s`, `45m` or `2h`."],
    ["train:\n  ci-timeout: 0s", "line 2: `train.ci-timeout` has the value `0s`. It must be a duration longer than zero, such as `45m`."],
    ["train:\n  reuse-ci: no", "line 2: `train.reuse-ci` has the value `no`. It must be `true` or `false`."],
    ["train:\n  ci-workflow:\n    - a.yml\n    -\n    - CI", "line 5: `train.ci-workflow` has the value `CI`. It must be a workflow's file name, such as `ci.yml`."],
    ["gate:\n  checks:\n    - ci: test", "line 3: `gate.checks` must be text. Put an item that contains `: ` in quotes."],
    ["train:\n  slots:2", "line 1: `train` has the value `slots:2`. It must be a section of `key: value` lines."],
    ["- train", "line 1: the file must be a section of `key: value` lines."],
    ["train:\n  slots: 2\n  slots: 3", "line 3: `slots` is given twice. Keep one of them."],
    ["train:\n\tslots: 2", "line 2: this is not valid YAML. Tabs are not allowed as indentation."],
    ["train:\n  slots: 2\n---\ngate: {}", "line 3: a second YAML document begins here. Remove the `---`."],
    ["zones:\n  ignore:\n    - **/*.md", "line 3: YAML reads `**/*.md` as an alias. Put it in quotes."],
    ["zones:\n  packages:\n    - apps/*\n    - !apps/old", "line 4: YAML reads `!apps/old` as a tag. Put it in quotes."],
    ["zones:\n  packages:\n    - !**/test/**", "line 3: YAML reads `!**/test/**` as a tag. Put it in quotes."],
    ["train: &a\n  checks: *a", "line 2: `*a` is inside the value that it stands for."],
    ["labels:\n  queue: “ship it”", "line 2: `“ship it”` has typographic quotes, which YAML keeps as part of the value. Use straight ones."],
    [Buffer.from("\uFEFFtrain:\n", "utf16le").toString(), "line 1: this is not UTF-8 text. Save the file as UTF-8."],
  ])("%j", (source, complaint) => {
    expect(complaintAbout(source)).toBe(`f, ${complaint}`);
  });

  test.each([
    ["labels.hold", "labels:\n  hold:\n    wip\n    blocked"],
    ["labels.hold", "labels:\n  hold:\n    -wip"],
    ["labels.hold", "labels:\n  hold:\n    - wip\n      - blocked"],
    ["guard.protected-paths", "guard:\n\n  protected-paths: >\n    a/**\n    b/**"],
  ])("items of %s that run together: %j", (key, source) => {
    expect(complaintAbout(source)).toContain(`line 3: YAML does not read \`${key}\` as the list that it looks like.`);
  });

  test("all of them at once, in the order of the file", () => {
    const complaint = complaintAbout("zones:\r\n  ignor: a\r\ntrain:\r\n  slots: many\r\n  wach: 1m\r\n");
    expect(complaint.match(/^f, line \d/gm)).toEqual(["f, line 2", "f, line 4", "f, line 5"]);
  });
});

test("any slip of the keyboard is accepted or reported with a line", () => {
  const typed = fc.string({ unit: fc.constantFrom(..."*&!:-?#[]{}|>'\"%@`<, \t\na"), maxLength: 4 });
  const property = fc.property(fc.nat(CLEAN.length), fc.nat(3), typed, (at, removed, added) => {
    expect(complaintAbout(CLEAN.slice(0, at) + added + CLEAN.slice(at + removed))).toMatch(/^$|^f, line \d+: /);
  });
  fc.assert(property, { seed: 1, numRuns: 200 });
});
