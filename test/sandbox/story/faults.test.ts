import { expect, test } from "vitest";
import { readIssueLabels } from "../../../src/github/labels.js";
import { HOUR, MINUTE, SECOND } from "../../../src/runtime/clock.js";
import { createSandbox } from "../index.js";

test("[5.9] a stale read repeats what another client was told, until the lag is over", async () => {
  const sandbox = createSandbox();
  const issue = sandbox.openIssue();
  const read = () => readIssueLabels(sandbox.client().github, issue.number);
  sandbox.faults.staleReads({}, 10 * SECOND);
  await read();
  issue.label("ready");
  expect(await read()).toEqual([]);
  await sandbox.advance(10 * SECOND);
  expect(await read()).toEqual(["ready"]);
});

test("[7.5] a token works for its lifetime, by GitHub's clock and not its holder's", async () => {
  const sandbox = createSandbox();
  const { number } = sandbox.openIssue();
  const { github, services } = sandbox.startJob({ lifetime: MINUTE, skew: HOUR });
  expect(services.clock.now() - sandbox.clock.now()).toBe(HOUR);
  expect(await readIssueLabels(github, number)).toEqual([]);
  await sandbox.advance(MINUTE);
  await expect(readIssueLabels(github, number)).rejects.toThrow("does not accept the token");
});
