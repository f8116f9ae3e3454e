import { describe, expect, test } from "vitest";
import * as kinds from "../../src/runtime/kinds.js";

// prettier-ignore
const KINDS: [name: string, kinds.Kind<unknown>, accepted: Record<string, unknown>, refused: string[]][] = [
  ["a flag", kinds.flag, { true: true, " FALSE\n": false }, ["yes", "1", "truest"]],
  ["an integer", kinds.integer(0, 64), { "0": 0, " 64 ": 64 }, ["65", "-1", "1.5", "1e1", "0x10"]],
  ["an identifier", kinds.identifier, { "12": 12, "#12": 12 }, ["0", "12a", "1".repeat(16)]],
  ["a choice", kinds.choice("squash", "merge"), { Squash: "squash" }, ["rebase"]],
  ["a positive duration", kinds.positiveDuration, { "1s": 1000 }, ["0s", "soon"]],
  ["a branch", kinds.branch, { "refs/heads/main": "main", "release/1.x": "release/1.x", "été": "été" }, ["--force", "a..b", "a:b", "a*", "a b", "a/", "a.lock", "a@{1}", "refs/heads/"]],
  ["a workflow file", kinds.workflowFile, { "ci.yaml": "ci.yaml", "./.github/workflows/ci.yml": "ci.yml" }, ["CI", "../ci.yml"]],
  [
    "a list",
    kinds.list(kinds.text),
    {
      "a, b\r\nc,,a,\n": ["a", "b", "c"],
      "test (linux, 24), lint": ["test (linux, 24)", "lint"],
      "test (node (lts), linux), lint": ["test (node (lts), linux)", "lint"],
      "{a,b}/*, c": ["{a,b}/*", "c"],
      "a (, b": ["a (", "b"],
    },
    [],
  ],
];

describe.each(KINDS)("%s", (_, kind, accepted, refused) => {
  test.each(Object.entries(accepted))("reads %j", (given, expected) => {
    expect(kind.parse(given)).toEqual(expected);
  });

  for (const given of refused) {
    test(`refuses ${JSON.stringify(given)} with one complaint`, () => {
      expect(kind.safeParse(given).error?.issues).toHaveLength(1);
    });
  }
});
