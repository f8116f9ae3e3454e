// Whatever runs in a worktree can write hooks and git's configuration. No program that it names there gets a token.
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { expect, test } from "vitest";
import { BRANCH, TASK, withWork } from "../publish/story.js";
import { temporaryFolder } from "../scripts/temporary-folder.js";
import { git, write } from "../worktree/checkout.js";
import { hostedStory } from "../worktree/story.js";

const inHeader = (token: string) => Buffer.from(`x-access-token:${token}`).toString("base64");

/** A program that notes its environment and git's configuration, under the name that it is given. */
async function witness() {
  const folder = await temporaryFolder({ seen: "" });
  const text = `#!/bin/sh\n{ echo "ran $0 $1"; env; git config --list; } >> '${folder}/seen'\n`;
  await write(folder, { witness: text });
  return { program: join(folder, "witness"), text, seen: () => readFile(join(folder, "seen"), "utf8") };
}

function expectNoToken(seen: string, token: string) {
  expect([seen.includes(token), seen.includes(inHeader(token))]).toEqual([false, false]);
}

test("hooks, filters and merge drivers run without it, also in a partial clone, and the work is published", async () => {
  const files = { ".gitattributes": "*.txt filter=own merge=own\n" };
  const { github, env, main, run } = await hostedStory({ files, cloneFlags: ["--filter=blob:none"] });
  const { program, text, seen } = await witness();
  const settings = {
    ...{ "filter.own.clean": `${program} clean; cat`, "filter.own.smudge": `${program} smudge; cat` },
    ...{ "merge.own.driver": `${program} merge`, "core.hooksPath": ".githooks", "core.fsmonitor": program },
    ...{ "hook.own.command": program, "hook.own.event": "reference-transaction", "core.alternateRefsCommand": program },
    ...{ "push.gpgSign": "if-asked", "gpg.program": program, "lfs.repositoryFormatVersion": "0" },
  };
  for (const [key, value] of Object.entries(settings)) await git(main, ["config", key, value]);
  await write(main, { ".git/objects/info/alternates": join((await hostedStory()).main, ".git/objects") });
  github.settings.private = true;
  github.push({ "app.txt": "two\n" });

  const { path } = await run("open", TASK);
  const hooks = ["pre-commit", "commit-msg", "pre-push", "reference-transaction", "post-checkout"];
  await write(path, {
    "app.txt": "mine\n",
    "new.txt": "x",
    ...Object.fromEntries(hooks.map((name) => [`.githooks/${name}`, text])),
  });
  github.push({ "app.txt": "three\n" });
  await run("submit", { ...TASK, message: "Work" });

  expect(github.files(BRANCH)["new.txt"]).toBe("x");
  for (const name of ["witness clean", "witness smudge", "witness merge", "pre-commit", "commit-msg", "pre-push"]) {
    expect(await seen()).toMatch(new RegExp(`^ran .*${name}`, "m"));
  }
  expectNoToken(await seen(), env.GH_TOKEN!);
});

test.each<[string, (program: string, url: string) => Record<string, string>]>([
  ["a credential helper", (program) => ({ "credential.helper": program })],
  ["a prompt", (program) => ({ "core.askPass": program })],
  ["ssh", (program) => ({ "remote.origin.pushUrl": "ssh://127.0.0.1/app", "core.sshCommand": program })],
  [
    "a rewritten address",
    (program, url) => ({ [`url.ext::${program} .insteadOf`]: url, "protocol.ext.allow": "always" }),
  ],
  ["a local server", (program) => ({ "remote.origin.pushUrl": ".", "remote.origin.receivePack": program })],
])("%s that is named for reaching the remote does not get it", async (_, settingsFor) => {
  const { github, env, main, run } = await withWork();
  const { program, seen } = await witness();
  for (const [key, value] of Object.entries(settingsFor(program, github.gitUrl)))
    await git(main, ["config", key, value]);
  // Git turns to the first two only when it is refused.
  github.faults.fail("git push", { status: 401, message: "No", times: Infinity });
  expect((await run("submit", TASK)).outcome).toBe("error");
  expectNoToken(await seen(), env.GH_TOKEN!);
});

test.each(["the configuration", "an included file"])(
  "a job's checkout loses the token that was persisted in %s [13.4]",
  async (where) => {
    const { program, seen } = await witness();
    const { github, env, main, run } = await hostedStory({ config: { worktree: { setup: `${program} setup` } } });
    const file =
      where === "an included file" ? join(await temporaryFolder({}), "credentials") : join(main, ".git/config");
    const key = `http.${github.url}/.extraheader`;
    await git(main, ["config", "--file", file, key, `AUTHORIZATION: basic ${inHeader(env.GH_TOKEN!)}`]);
    await git(main, ["config", "--file", file, "--add", key, "X-Team: red"]);
    if (where === "an included file") {
      for (const place of ["", "/worktrees/*"])
        await git(main, ["config", `includeIf.gitdir:${main}/.git${place}.path`, file]);
    }
    await run("status", {}, { GITHUB_ACTIONS: "true" });
    expect(await readFile(file, "utf8")).toContain("AUTHORIZATION");

    const { logs } = await run("open", TASK, { GITHUB_ACTIONS: "true" });
    expect([await seen(), logs.join()]).toEqual([
      expect.stringContaining("X-Team: red"),
      expect.stringContaining("persist-credentials"),
    ]);
    expectNoToken(await seen(), env.GH_TOKEN!);
  },
);
