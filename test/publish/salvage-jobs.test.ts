// Salvage in two jobs, of which only the one that cannot write runs the rescued code.
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { expect, test } from "vitest";
import { temporaryFolder } from "../scripts/temporary-folder.js";
import { write } from "../worktree/checkout.js";
import { begin, BRANCH } from "./salvage-story.js";

async function rescued(work: string) {
  const ran = join(await temporaryFolder({}), "ran");
  const noting = (name: string) => `echo ${name} >> '${ran}'`;
  const story = await begin({
    "fix-up": noting("fix-up"),
    verify: `${noting("verify")}; ! grep '@all broken' app.txt`,
  });
  const { path } = await story.run("open", { task: "1" });
  await write(path, { "app.txt": work });
  await story.run("rescue", { task: "1" });
  const reader = story.github.startJob({
    permissions: { actions: "read", contents: "read", pull_requests: "read", issues: "none" },
  });
  const gate = await (await story.clone()).run("salvage-gate", { task: "1" }, { GH_TOKEN: reader.token });
  expect([gate.failure, reader.writes]).toEqual([undefined, []]);
  const { run } = await story.clone();
  const publish = (inputs: object = {}) =>
    run("salvage-publish", { task: "1", verdict: String(gate.result.verdict), ...inputs });
  return { ...story, gate, publish, commandsRun: () => readFile(ran, "utf8") };
}

test("what passed the gate is published by a job that runs no command", async () => {
  const { github, gate, publish, commandsRun } = await rescued("two\n");
  expect([gate.outcome, (await publish()).outcome]).toEqual(["gate-green", "published"]);
  expect([github.files(BRANCH)["app.txt"], await commandsRun()]).toEqual(["two\n", "verify\n"]);
});

test("the gate asks the hooks, and the job that publishes asks none", async () => {
  const { github, run, clone } = await begin();
  await write((await run("open", { task: "1" })).path, { "app.txt": "unfinished\n" });
  await run("rescue", { task: "1" });
  const [reader, writer] = [await clone(), await clone()];
  for (const hook of ["pre-push", "pre-commit"]) {
    const file = `.git/hooks/${hook}`;
    await write(writer.main, { [file]: "#!/bin/sh\nexit 1\n" });
    await write(reader.main, { [file]: "#!/bin/sh\n! git grep --cached unfinished\n" });
    const gate = await reader.run("salvage-gate", { task: "1" });
    expect([gate.outcome, gate.text]).toEqual(["gate-red", expect.stringContaining(`\`${hook}\` hook refused it`)]);
    await write(reader.main, { [file]: "#!/bin/sh\n" });
  }
  const verdict = String((await reader.run("salvage-gate", { task: "1" })).result.verdict);
  await writer.run("salvage-publish", { task: "1", verdict });
  expect(github.files(BRANCH)["app.txt"]).toBe("unfinished\n");
});

test("a red verdict needs force, and one that is missing or on other work publishes nothing", async () => {
  const { github, publish, pulls, commandsRun } = await rescued("@all broken\n");
  const other = Buffer.from(JSON.stringify({ tree: github.tree() })).toString("base64url");
  await expect(publish({ verdict: "" })).rejects.toThrow("`verdict` is missing");
  expect([(await publish({ verdict: other })).outcome, (await publish()).outcome]).toEqual(["refused", "gate-red"]);
  expect(await pulls()).toEqual([]);

  await publish({ force: "true" });
  expect(await pulls()).toMatchObject([{ draft: true, body: expect.stringMatching(/^[^@]*@\u2060all broken/) }]);
  expect(await commandsRun()).toBe("verify\n");
});
