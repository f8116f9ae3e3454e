import { expect, test } from "vitest";
import { commandAgent } from "../../src/drain/agents/agent.js";
import { runWorkerHere } from "../../src/drain/worker/here.js";
import { lazily } from "../../src/runtime/command.js";
import { fromTerminal } from "../../src/services/from-terminal.js";
import { git } from "../worktree/checkout.js";
import { workerStory } from "./worker-story.js";

const AGENT = `echo "$SIGNALBOX_ISSUE $SIGNALBOX_MODEL $SIGNALBOX_ADAPTER [$GH_TOKEN]" > made.txt
if grep -q crash "$SIGNALBOX_TASK_FILE"; then echo "Out of memory"; exit 3; fi
echo '{"title": "feat: made"}' > "$SIGNALBOX_REPORT_FILE"`;

test("commands run at once as workers, and each one's work is published or rescued", async () => {
  const { github, env, main, claim } = await workerStory();
  const claimed = [await claim({ adapter: "claude" }), await claim({ body: "crash" })];
  const { services: local, close } = await lazily(fromTerminal).connect({ ...github.client().services, env }, {});

  const ends = await Promise.all(
    claimed.map(({ task }) => runWorkerHere(local, main, task, commandAgent(AGENT))),
  ).finally(close);

  expect(ends).toEqual([
    { kind: "submitted", pr: 3 },
    { kind: "worker-failed", why: expect.stringContaining("Out of memory") },
  ]);
  expect(github.pull(3).model.title).toBe("feat: made");
  const made = github.branches().flatMap((branch) => github.files(branch)["made.txt"] ?? []);
  expect(made.sort()).toEqual(["1 opus claude []\n", "2 opus  []\n"]);
  expect(claimed.map(({ issue }) => issue.labels)).toEqual([["has-pr"], ["ready"]]);
  expect((await git(main, ["worktree", "list"])).split("\n")).toHaveLength(1);
});
