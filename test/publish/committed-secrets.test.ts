import { expect, test } from "vitest";
import { Checkout } from "../../src/git/checkout.js";
import { findCommittedSecret } from "../../src/git/committed-secrets.js";
import { endingJob, objectsOn } from "../worktree/outgoing-story.js";
import { commit, git, write } from "../worktree/checkout.js";
import { hostedStory } from "../worktree/story.js";

const SECRET = "made-up-4f7Qx92LmZp0";

test("work in which an agent committed the job's secret is rescued without it", async () => {
  const job = await endingJob();
  await commit(job.path, { "settings.js": `export const key = "${SECRET}";\n`, "feature.txt": "work\n" });

  const { branch, failure } = await job.end({ SERVICE_API_KEY: SECRET });

  expect(await job.onRemote()).not.toContain(SECRET);
  expect(job.github.files(branch)["feature.txt"]).toBe("work\n");
  expect(failure).toContain("`settings.js`");
});

test("`submit` refuses an env file's secret wherever it is in the history, and takes its other values", async () => {
  const { github, main, run } = await hostedStory({ files: { ".gitignore": ".env\n", "compose.yml": "dev-pass-1\n" } });
  const harmless = "TOKEN_URL=https://auth.example.test/token\nDB_PASSWORD=dev-pass-1\nPUBLIC_KEY=pk-12345678\n";
  await write(main, { ".env": `${harmless}API_KEY=${SECRET}\n` });
  const { path } = await run("open", { task: "7" });
  await commit(path, { "notes.txt": SECRET });
  await commit(path, { "notes.txt": "none\n" });
  expect((await run("submit", { task: "7" })).failure).toContain("A commit has, in `notes.txt`, the value of a secret");

  await git(path, ["reset", "--hard", "HEAD~2"]);
  await commit(path, { ".env.example": harmless });
  await git(path, ["commit", "--amend", "-m", `Use ${SECRET}`]);
  expect((await run("submit", { task: "7" })).failure).toContain("A commit has, in its message,");

  await git(path, ["commit", "--amend", "-m", "Add an example"]);
  expect((await run("submit", { task: "7" })).outcome).toBe("submitted");
  expect(await objectsOn(github)).not.toContain(SECRET);
});

test("commits that git cannot show are not taken to be free of secrets", async () => {
  const { main } = await hostedStory();
  const unknown = "1".repeat(40);
  await expect(findCommittedSecret(new Checkout(main, process.env), unknown, [SECRET])).rejects.toThrow(unknown);
});
