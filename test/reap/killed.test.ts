// A real reaper, killed halfway through deleting a worktree's files.
import { execFile } from "node:child_process";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { expect, test } from "vitest";
import { temporaryFolder } from "../scripts/temporary-folder.js";
import { write } from "../worktree/checkout.js";
import { bytesIn, localReaper } from "./story.js";

const DYING = `
const fs = require("node:fs");
const { unlinkSync } = fs;
fs.unlinkSync = (path) => {
  unlinkSync(path);
  if (String(path).endsWith("/.gitignore")) process.kill(process.pid, "SIGKILL");
};
require("node:module").syncBuiltinESMExports();
`;

test("the next run finishes the removal, unless something has been added to what is left", async () => {
  const { main, env, open, reap, run } = await localReaper();
  const tree = await open("1");
  await write(tree.path, { "work.txt": "precious", ".env": "SECRET" });
  const before = bytesIn(tree.path);
  const preload = join(await temporaryFolder({ "dying.cjs": DYING }), "dying.cjs");
  const flags = ["--path", main, "--orphans", "--min-idle", "0s", "--dry-run", "false"];
  const cli = ["--require", preload, "--import", "tsx", "src/entries/cli.ts", "reap", ...flags];

  await expect(promisify(execFile)(process.execPath, cli, { env })).rejects.toMatchObject({ signal: "SIGKILL" });

  expect((await run("rescue", { task: "1" })).failure).toContain("was cut short");
  await write(tree.path, { "new.txt": "since" });
  expect((await reap({ orphans: "true" })).why(tree)).toContain("cut short, and it has changed since");
  await write(tree.path, { "new.txt": null });
  const { class: kind, rescue } = (await reap()).rowOf(tree);
  expect([kind, existsSync(tree.path), existsSync(tree.gitDir)]).toEqual(["interrupted", false, false]);
  expect(bytesIn((await run("restore", { rescue: rescue! })).path)).toEqual(before);
});
