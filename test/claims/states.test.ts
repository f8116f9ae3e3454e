import { beforeEach, expect, test } from "vitest";
import { IssueStates, mayMove, STATES } from "../../src/claims/states.js";
import { parseConfig } from "../../src/config/parse.js";
import { createSandbox, type Sandbox } from "../sandbox/index.js";

const REMOVE = /DELETE .*labels/;

let sandbox: Sandbox;
beforeEach(() => void (sandbox = createSandbox()));

const states = (config = "") => new IssueStates(sandbox.startJob().github, parseConfig(config).labels);

function issueWith(...labels: string[]) {
  const issue = sandbox.openIssue();
  for (const label of labels) issue.label(label);
  return issue;
}

test("the moves that are not allowed", () => {
  const illegal = STATES.map((from) => [from, STATES.filter((to) => !mayMove([from], to))]);
  expect(Object.fromEntries(illegal)).toEqual({
    ready: ["stealable"],
    "in-progress": [],
    "has-pr": ["agent-failed", "stealable"],
    "needs-review": ["agent-failed", "stealable"],
    "agent-failed": ["in-progress"],
    "agent-skip": ["in-progress", "has-pr", "needs-review", "agent-failed", "stealable"],
    stealable: ["agent-failed"],
  });
});

test("every move leaves exactly one state, or is refused and changes nothing", async () => {
  for (const from of [[], ...STATES.map((state) => [state])]) {
    for (const to of STATES) {
      const issue = issueWith("bug", ...from);
      const move = states().move(issue.number, to);
      await (mayMove(from, to) ? move : expect(move).rejects.toThrow(/cannot become .* Move it to/));
      expect(issue.labels).toEqual(["bug", ...(mayMove(from, to) ? [to] : from)]);
    }
  }
});

test("several states become one, but an opt-out among them stands", async () => {
  const [muddled, skipped] = [issueWith("ready", "in-progress", "stealable"), issueWith("has-pr", "agent-skip")];
  await states().move(muddled.number, "has-pr");
  expect(muddled.labels).toEqual(["has-pr"]);
  await expect(states().move(skipped.number, "has-pr")).rejects.toThrow("Move it to `ready` first");
});

test("[BL-04] what a person changes meanwhile is kept, and a label that has gone is no fault", async () => {
  const issue = issueWith("ready");
  sandbox.faults.before({ write: true }, () => void issue.label("hold").unlabel("ready"));
  await states().move(issue.number, "in-progress");
  expect(issue.labels).toEqual(["hold", "in-progress"]);
  expect(sandbox.requests(REMOVE).map(({ status }) => status)).toEqual([404]);
});

test("an interrupted move is finished by a repeat, and another repeat writes nothing", async () => {
  const issue = issueWith("in-progress");
  sandbox.faults.fail(REMOVE);
  await expect(states().move(issue.number, "has-pr")).rejects.toThrow();
  expect(issue.labels).toEqual(["in-progress", "has-pr"]);
  await states().move(issue.number, "has-pr");
  expect(issue.labels).toEqual(["has-pr"]);
  const writes = sandbox.requests({ write: true }).length;
  await states().move(issue.number, "has-pr");
  expect(sandbox.requests({ write: true })).toHaveLength(writes);
});

test("names are configured, match in any case, and a move can be taken back", async () => {
  const issue = issueWith("Agent/Go", "ready");
  const { undo } = await states("labels:\n  ready: agent/go\n  has-pr: in review\n").move(issue.number, "has-pr");
  expect(issue.labels).toEqual(["ready", "in review"]);
  await undo();
  expect(issue.labels).toEqual(["ready", "Agent/Go"]);
});

test("a pull request, or a number that is nothing, has no state", async () => {
  for (const number of [sandbox.openPull().number, 99]) {
    await expect(states().move(number, "ready")).rejects.toThrow(`#${number} is not an issue`);
  }
});
