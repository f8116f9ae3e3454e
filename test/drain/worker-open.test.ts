import { expect, test } from "vitest";
import { openNext } from "../../src/drain/open-next.js";
import { execute, lazily, type RawInputs } from "../../src/runtime/command.js";
import { fromTerminal } from "../../src/services/from-terminal.js";
import { agent, hostedStory } from "../worktree/story.js";

async function story() {
  const { github, env, main, clone } = await hostedStory({ config: { drain: { "max-workers": 0 } } });
  const open = (inputs: RawInputs = {}) => {
    const host = { ...github.client().services, env };
    return execute(
      openNext.prepare({ path: main, pid: agent().pid, ...inputs }),
      lazily(fromTerminal).connect(host, {}),
    );
  };
  const ready = (title: string, body = "") => github.openIssue({ title, body }).label("ready");
  return { github, clone, open, ready };
}

test("`open` with no task takes the ready issues in the drain's order, and then says why it takes no more", async () => {
  const { github, open, ready } = await story();
  ready("Plain");
  ready("Later", "Depends on: #1");
  ready("fix(security): urgent");
  github.setRole("triager", "triage");
  github.openIssue({ title: "Unvetted" }).label("ready", { by: "triager" });

  expect((await open({ "dry-run": "true" })).text).toContain("Would open `agents/3/ann`");
  expect((await open()).text).toMatch(/^The next ready issue is #3, `fix\(security\): urgent`\.\nOpened /);
  expect((await open()).result).toMatchObject({ outcome: "opened", task: "1", title: "Plain" });
  expect((await open()).failure).toMatch(
    /^No issue is ready[^]*#3: .*is working on[^]*#2: It depends on the open #1[^]*#4: .*no write access/,
  );
  expect((await open({ task: "2" })).result).toMatchObject({ outcome: "opened", task: "2" });
});

test("two who ask at once get an issue each", async () => {
  const { clone, open, ready } = await story();
  for (const title of ["One", "Two"]) ready(title);
  const elsewhere = { path: (await clone()).main, owner: "bob" };
  const both = await Promise.all([open(), open(elsewhere)]);
  expect(both.map(({ result }) => result.task).sort()).toEqual(["1", "2"]);
});

test("if the worktree cannot be made ready, it says how to go on with the same issue", async () => {
  const { open, ready } = await story();
  ready("One");
  expect((await open({ setup: "exit 1" })).failure).toMatch(/For that, name the task: `signalbox open 1`\.$/);
});
