// A real reaper, killed while git is deleting a worktree's files.
import { execFile } from "node:child_process";
import { existsSync } from "node:fs";
import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { promisify } from "node:util";
import { expect, test } from "vitest";
import { temporaryFolder } from "../scripts/temporary-folder.js";
import { write } from "../worktree/story.js";
import { bytesIn, localReaper } from "./story.js";

const DYING_GIT = `#!/bin/sh
if [ "$1 $2" = "worktree remove" ]; then
  for last; do :; done
  rm "$last/.git" "$last/.gitignore" "$last/work.txt"
  kill -KILL $PPID
  exit 1
fi
PATH=\${PATH#*:} exec git "$@"
`;

test("the next run finishes the removal, unless something has been added to what is left", async () => {
  const { main, env, open, reap, run } = await localReaper();
  const tree = await open("1");
  await write(tree.path, { "work.txt": "precious", ".env": "SECRET" });
  const before = bytesIn(tree.path);
  const bin = await temporaryFolder({});
  await writeFile(join(bin, "git"), DYING_GIT, { mode: 0o755 });
  const flags = ["--path", main, "--orphans", "--min-idle", "0s", "--dry-run", "false"];
  const cli = ["--import", "tsx", "src/entries/cli.ts", "reap", ...flags];

  await expect(
    promisify(execFile)(process.execPath, cli, { env: { ...env, PATH: `${bin}:${env.PATH}` } }),
  ).rejects.toMatchObject({ signal: "SIGKILL" });

  await write(tree.path, { "new.txt": "since" });
  expect((await reap({ orphans: "true" })).why(tree)).toContain("cut short, and it has changed since");
  await write(tree.path, { "new.txt": null });
  const { class: kind, rescue } = (await reap()).rowOf(tree);
  expect([kind, existsSync(tree.path), existsSync(tree.gitDir)]).toEqual(["interrupted", false, false]);
  expect(bytesIn((await run("restore", { rescue: rescue! })).path)).toEqual(before);
});
