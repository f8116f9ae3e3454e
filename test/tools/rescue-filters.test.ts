// Rescues through the real Git LFS and the real git-crypt.
import { cp, readFile } from "node:fs/promises";
import { join } from "node:path";
import { expect, test } from "vitest";
import { bytesIn } from "../reap/story.js";
import { endingJob, privateKey } from "../worktree/outgoing-story.js";
import { commit, git, write } from "../worktree/checkout.js";

test("the contents of large files come back on another machine, unless they are credentials", async () => {
  const files = { ".gitattributes": "*.bin filter=lfs -text\n" };
  const job = await endingJob(files, (main) => git(main, ["lfs", "install", "--local"]));
  const { path, github } = job;
  await write(path, { "stashed.bin": "stashed" });
  await git(path, ["stash", "--include-untracked"]);
  await commit(path, { "committed.bin": "committed", ".github/workflows/new.yml": "on: fork\n" });
  await write(path, { "loose.bin": "loose" });
  const bytes = bytesIn(path);
  await write(path, { "key.bin": privateKey().key });

  expect((await job.end()).withheld).toEqual(["key.bin"]);

  expect([...github.largeFiles.values()].map(String).sort()).toEqual(["committed", "loose", "stashed"]);
  const restored = await job.elsewhere();
  expect(bytesIn(restored)).toEqual(bytes);
  expect(await git(restored, ["status", "--porcelain"])).toBe("?? loose.bin");
  github.settings.private = true;
  await git(restored, ["stash", "pop"]);
  expect(await readFile(join(restored, "stashed.bin"), "utf8")).toBe("stashed");
});

test("encrypted files reach the remote only encrypted, and come back where the key is", async () => {
  let first: string | undefined;
  const job = await endingJob({ ".gitattributes": "vault/** filter=git-crypt\n" }, async (main) => {
    await git(main, ["crypt", "init"]);
    await cp(join((first ??= main), ".git/git-crypt"), join(main, ".git/shared-key"), { recursive: true });
    await cp(join(main, ".git/shared-key"), join(main, ".git/git-crypt"), { recursive: true });
  });
  await commit(job.path, { "vault/one.txt": "at dawn" });
  await write(job.path, { "vault/one.txt": "at dawn, or later", "vault/prod.env": "DB_PASSWORD=at-dawn-4f7Q\n" });
  await git(job.path, ["add", "vault/prod.env"]);

  expect((await job.end()).outcome).toBe("rescued");

  expect(await job.onRemote()).not.toMatch(/at.dawn/);
  expect(bytesIn(await job.elsewhere())).toEqual(bytesIn(job.path));
});
