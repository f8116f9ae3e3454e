import { expect, test } from "vitest";
import { evidenceOf, matches } from "../../src/gate/evidence.js";
import { run, status, suite } from "./builders.js";

test.each([
  ["test", "test", true],
  ["Test", "test", false],
  ["test (linux, 24)", "test (linux, 24)", true],
  ["test (linux, 24)", "test (*)", true],
  ["test (linux, 24)", "test (linux, ??)", true],
  ["test-more", "test (*)", false],
  ["ci / build / linux", "ci / *", true],
  ["lint [web]", "* [web]", true],
  ["lint w", "* [web]", false],
  ["c++ (gcc)", "c++ *", true],
  ['say "hi" twice', 'say "hi" *', true],
  ["build", "{build,test}", true],
  ["lint", "!test*", false],
])("the check %j matches %j: %s", (name, pattern, expected) => {
  expect(matches(name, pattern)).toBe(expected);
});

test.each([
  ["SUCCESS", "passed"],
  ["TIMED_OUT", "failed"],
  ["SOMETHING_NEW", "failed"],
  ["STALE", "cancelled"],
  ["QUEUED", "running"],
  ["WAITING", "parked"],
  ["ACTION_REQUIRED", "parked"],
])("a check that GitHub calls %s is %s", (word, outcome) => {
  expect(evidenceOf({ suites: [suite(word, [`a=${word}`])], statuses: [] }).results).toMatchObject([{ outcome }]);
});

test("the order in which GitHub lists things makes no difference", () => {
  const suites = [run("FAILURE", ["a=FAILURE"]), run("SUCCESS", ["a=SUCCESS", "b=SUCCESS"])];
  const statuses = [status("d", "SUCCESS"), status("c", "ERROR")];
  expect(evidenceOf({ suites: suites.toReversed(), statuses: statuses.toReversed() })).toEqual(
    evidenceOf({ suites, statuses }),
  );
});

test("the train's signal is no CI that has yet to run when it is held for approval", () => {
  const suites = ["merge-train-signal.yml", "lint.yml"].map((workflow) => run("ACTION_REQUIRED", [], { workflow }));
  expect(evidenceOf({ suites, statuses: [] }).runs.map(({ outcome }) => outcome)).toEqual(["empty", "parked"]);
});
