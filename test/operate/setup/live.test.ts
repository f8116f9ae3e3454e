import { readFile } from "node:fs/promises";
import { expect, onTestFinished, test } from "vitest";
import { tryFacts } from "../../../src/operate/setup/live.js";
import { PROBES, UNTRIED } from "../../../src/operate/setup/probes.js";
import { HOUR } from "../../../src/runtime/clock.js";
import { createSandbox, job, MERGE, type Sandbox, serveSandbox } from "../../sandbox/index.js";

const visibleRefs = ({ world }: Sandbox) => [...world.refs].filter(([ref]) => !ref.startsWith("refs/pull/"));

/** The outcome of each probe that did not hold, having checked that nothing is left behind. */
async function tryOn(github: Sandbox, client = github.client({ by: "admin" })) {
  const before = visibleRefs(github);
  const trials = (await client.perform(tryFacts))!.slice(0, PROBES.length);
  expect([visibleRefs(github), github.problems]).toEqual([before, []]);
  expect(github.world.pulls().filter(({ state }) => state === "open")).toEqual([]);
  return trials.filter(({ outcome }) => outcome !== "held").map(({ facts, outcome }) => `${facts[0]} ${outcome}`);
}

function repository() {
  const github = createSandbox({ files: { "README.md": "" } });
  github.ci.workflow("ci.yml", () => job("test"), { on: ["push", "pull_request"] });
  return github;
}

test("every probe holds on the sandbox, starts no workflow, and leaves only three closed pull requests", async () => {
  const github = repository();
  const runs = github.ci.runs().length;
  expect(await tryOn(github)).toEqual([]);
  expect([github.ci.runs().length, github.world.pulls().length]).toEqual([runs, 3]);
});

test("they hold with real git too", async () => {
  const github = await serveSandbox({ files: { "README.md": "" } });
  onTestFinished(() => github.close());
  Object.assign(github.settings, { mergeabilityDelay: 0, updateBranchDelay: 0, indirectMergeDelay: 0 });
  expect(await tryOn(github)).toEqual([]);
});

test.each<[string, (github: Sandbox) => unknown, string[]]>([
  ["is slow to mark a pushed head as merged", ({ settings }) => (settings.indirectMergeDelay = HOUR), ["4.12 failed"]],
  ["is slow to update a branch", ({ settings }) => (settings.updateBranchDelay = HOUR), ["4.7 failed"]],
  ["refuses an old head for another reason", ({ faults }) => faults.fail(MERGE, { status: 422 }), ["4.1 failed"]],
  ["cannot be asked", ({ faults }) => faults.fail("GET /activity", { times: Infinity }), ["5.11 untried"]],
])("on a GitHub that %s, that alone is reported", async (_, arrange, expected) => {
  const github = repository();
  arrange(github);
  expect(await tryOn(github)).toEqual(expected);
});

test("a token that may not open pull requests tries the rest", async () => {
  const github = repository();
  expect(await tryOn(github, github.startJob())).toEqual(PROBES.slice(3).map(({ facts }) => `${facts[0]} untried`));
});

test("a cancellation stops it, and all is still cleared away", async () => {
  const github = repository();
  const client = github.client({ by: "admin" });
  github.faults.after("POST /pulls", () => client.cancellation.abort());
  expect(await tryOn(github, client)).toContain("4.12 untried");
});

test("each fact that is only observed or unknown is tried, or said not to be", async () => {
  const facts = (await readFile("docs/github-facts.md", "utf8")).split(/^- \*\*(?=\d)/m).slice(1);
  const doubtful = facts.filter((fact) => /OBSERVED|UNKNOWN\b(?!`)/.test(fact)).map((fact) => fact.split(" ")[0]!);
  // Signalbox uses none of these calls, and chapter 8 is about tools.
  const unused = ["4.4", "5.2", "5.6", "5.10", "6.8", "8.3", "8.5"];
  const covered = [...PROBES, ...UNTRIED].flatMap((each) => each.facts);
  expect(doubtful.length).toBeGreaterThan(30);
  expect(doubtful.filter((fact) => ![...covered, ...unused].includes(fact))).toEqual([]);
});
