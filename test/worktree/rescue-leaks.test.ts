// What a rescue keeps off the remote, and that this costs nothing else.
import { readFile, rm, symlink } from "node:fs/promises";
import { join } from "node:path";
import { describe, expect, test, vi } from "vitest";
import { bytesIn } from "../reap/story.js";
import { temporaryFolder } from "../scripts/temporary-folder.js";
import { endingJob, NO_CONFIDENTIAL, privateKey, ROT13, setFilter, setPrePush } from "./outgoing-story.js";
import { commit, git, write } from "./checkout.js";

const WORK = { "feature.txt": "ordinary work\n" };
const VAULT = { ".gitattributes": "vault/** filter=crypt\n", "vault/plan.txt": "abguvat lrg\n" };

describe("filters", () => {
  test("a file goes as its filter cleans it, and comes back as it was, here and elsewhere", async () => {
    const job = await endingJob(VAULT, (main) => setFilter(main, "crypt", ROT13));
    const { key, line } = privateKey();
    await write(job.path, { ...WORK, "vault/plan.txt": "at dawn\n", "vault/key": key, "crlf.txt": "a\r\n" });
    const bytes = bytesIn(job.path);

    const { outcome, failure, branch } = await job.end();

    expect([outcome, failure, job.github.files(branch)["vault/plan.txt"]]).toEqual(["rescued", undefined, "ng qnja\n"]);
    for (const plain of ["at dawn", line]) expect(await job.onRemote()).not.toContain(plain);
    expect(bytesIn(await job.elsewhere())).toEqual(bytes);
    expect(bytesIn((await job.run("restore", { rescue: "7" })).path)).toEqual(bytes);
  });

  test.each([
    ["is not set up", undefined, false],
    ["fails", "false", false],
    ["is required, and fails by the time that the job ends", "false", true],
  ])("one that %s withholds its files, wherever git has stored them", async (_, command, isRequired) => {
    const job = await endingJob(VAULT);
    const { path, main } = job;
    if (command) await setFilter(main, "crypt", command);
    await write(path, { "vault/plan.txt": "PLAIN stashed\n", "app.txt": "stashed work\n" });
    await git(path, ["stash"]);
    await commit(path, { "vault/committed.txt": "PLAIN committed\n", "done.txt": "committed work\n" });
    await write(path, { "vault/staged.txt": "PLAIN staged\n" });
    await git(path, ["add", "vault/staged.txt"]);
    await write(path, { ...WORK, "vault/plan.txt": "PLAIN edit!\n" });
    if (isRequired) await git(main, ["config", "filter.crypt.required", "true"]);
    const bytes = bytesIn(path);

    const { withheld, failure, branch } = await job.end();

    expect(withheld).toEqual([
      expect.stringContaining("commits up to"),
      ...["committed", "plan", "staged"].map((name) => `vault/${name}.txt`),
    ]);
    expect(failure).toContain("goes with the runner's disk");
    expect(job.github.files(branch)).toMatchObject({ ...WORK, ...VAULT, "done.txt": "committed work\n" });
    expect(await job.onRemote()).toContain("stashed work");
    expect(await job.onRemote()).not.toContain("PLAIN");
    expect(bytesIn(path)).toEqual(bytes);
  });

  test("one applies although a sparse checkout leaves out the attributes that name it", async () => {
    const job = await endingJob(
      { "vault/.gitattributes": "*.txt filter=crypt\n", "src/a.txt": "a\n" },
      async (main) => {
        await setFilter(main, "crypt", ROT13);
        await git(main, ["sparse-checkout", "set", "src"]);
      },
    );
    await write(job.path, { "vault/new.txt": "at dawn\n" });
    await rm(join(job.path, "vault/.gitattributes"), { force: true });

    const { branch } = await job.end();

    expect(job.github.files(branch)).toEqual({ ...job.github.files(), "vault/new.txt": "ng qnja\n" });
  });
});

describe("credentials", () => {
  test("they stay, whether untracked, staged, stashed or added to a tracked file", async () => {
    const job = await endingJob({ "notes.txt": "notes\n", ".env.test": "PORT=1\n" });
    const { path } = job;
    const [untracked, staged, stashed, edited, wide] = [1, 2, 3, 4, 5].map(privateKey);
    await write(path, { "stashed.pem": stashed!.key, ".env": "IGNORED=in-a-stash", "put-aside.txt": "stashed work" });
    await git(path, ["stash", "--all"]);
    await write(path, { "staged.pem": staged!.key });
    await git(path, ["add", "staged.pem"]);
    await write(path, {
      ...{ ...WORK, "staged.pem": null, "deploy/id": untracked!.key, "notes.txt": edited!.key },
      ...{ ".env.local": "DB_PASSWORD=madeup-4f7Qx92L\n", "debug.log": "madeup-4f7Qx92L", "dump.txt": "jobs-own-9Zp0" },
      ...{
        ".env.test": "PORT=1\nAPI_TOKEN=madeup-77aa88bb\n",
        "wide.pem": Buffer.from(`\ufeff${wide!.key}`, "utf16le"),
      },
    });
    await symlink(await temporaryFolder({ "private.txt": "beyond a link" }), join(path, "link"));

    const { withheld, failure, branch } = await job.end({ DEPLOY_TOKEN: "jobs-own-9Zp0" });

    expect(withheld).toEqual(
      ".env .env.local .env.test debug.log deploy/id dump.txt notes.txt staged.pem stashed.pem wide.pem".split(" "),
    );
    expect(failure).toContain("Credentials are never pushed.");
    const objects = await job.onRemote();
    const lines = [untracked, staged, stashed, edited].map((each) => each!.line);
    for (const secret of [...lines, "madeup-", "jobs-own", "in-a-stash", "beyond a link"]) {
      expect(objects).not.toContain(secret);
    }
    expect(job.github.files(branch)).toMatchObject({ ...WORK, "notes.txt": "notes\n" });
    const restored = await job.elsewhere();
    await git(restored, ["stash", "pop"]);
    expect(await readFile(join(restored, "put-aside.txt"), "utf8")).toBe("stashed work");
  });

  test("what the repository holds already is no secret, and nor is a template", async () => {
    const { key } = privateKey();
    const job = await endingJob({ "test/key.pem": key, "compose.yml": "password: postgres-default\n" });
    const files = { "test/copy.pem": key, "db.js": "'postgres-default'", ".env.example": "DB_PASSWORD=\n" };
    await write(job.path, { ...files, "test/key.pem": `# For tests.\n${key}`, ".env": "DB_PASSWORD=postgres-default" });

    const { withheld, failure, branch } = await job.end();

    expect([withheld, failure]).toEqual([[], undefined]);
    expect(job.github.files(branch)).toMatchObject(files);
  });

  test("plain settings go, as do examples, and code that says where a secret is to be had", async () => {
    const job = await endingJob();
    const files = {
      ".env.test": "# For the tests.\r\nLOG_LEVEL=debug\r\nAPI=http://localhost:3000/api\r\nAPI_KEY=\r\n",
      "proxy.md": "Set it to https://user:pass@example.com, or to mysql://tester:tester@localhost/app.\n",
      "sign-in.js": 'fetch("https://example.test/token");\n',
    };
    const secrets = { ".env.a": "PASSWORD=letmein", ".env.b": "DB=madeup-4f7Qx92L", ".env.c": "# DB=madeup-4f7Qx92L" };
    await write(job.path, { ...files, ...secrets });

    const { withheld, branch } = await job.end({ TOKEN_URL: "https://example.test/token" });

    expect(withheld).toEqual(Object.keys(secrets));
    expect(job.github.files(branch)).toMatchObject(files);
  });

  test("in a terminal they are listed, and a repeat after mending finishes the rescue", async () => {
    const job = await endingJob(VAULT);
    await write(job.path, { ...WORK, "vault/plan.txt": "at dawn\n" });
    const first = await job.run("rescue", { task: "7" });
    expect([first.outcome, first.failure]).toEqual(["withheld", undefined]);
    expect(first.text).toMatch(/Withheld `vault\/plan.txt`\. .*not set up.*\nNext: What was withheld is still in/);

    await setFilter(job.main, "crypt", ROT13);
    const { outcome, result } = await job.run("rescue", { task: "7" });

    expect([outcome, job.github.files(String(result["rescue-branch"]))["vault/plan.txt"]]).toEqual([
      "rescued",
      "ng qnja\n",
    ]);
  });
});

describe("the pre-push hook", () => {
  test("each piece that it refuses stays, and the rest goes", async () => {
    const job = await endingJob({}, (main) => setPrePush(main, NO_CONFIDENTIAL));
    const { path } = job;
    await write(path, { "stashed.txt": "CONFIDENTIAL" });
    await git(path, ["stash", "--include-untracked"]);
    await git(path, ["switch", "--quiet", "--create", "side"]);
    await commit(path, { "side.txt": "CONFIDENTIAL" });
    await git(path, ["switch", "--quiet", "-"]);
    await commit(path, { "committed.txt": "CONFIDENTIAL", "done.txt": "committed work" });
    await write(path, { "staged.txt": "CONFIDENTIAL" });
    await git(path, ["add", "staged.txt"]);
    await write(path, { ...WORK, "committed.txt": null, "staged.txt": "harmless now", "loose.txt": "CONFIDENTIAL" });

    const { withheld, branch } = await job.end();

    expect(withheld.join()).toMatch(/^branch side,commits up to \w+,committed.txt,loose.txt,staged.txt,stash \w+$/);
    expect(await job.onRemote()).not.toContain("CONFIDENTIAL");
    expect(job.github.files(branch)).toMatchObject({
      ...WORK,
      "done.txt": "committed work",
      "staged.txt": "harmless now",
    });
  });

  test("one that does not answer in time stops the push, and is not asked again", async () => {
    const job = await endingJob({}, (main) => setPrePush(main, `echo >> '${main}/asked'; sleep 600`));
    await write(job.path, { ...WORK, "other.txt": "more" });
    const { setTimeout: real } = globalThis;
    const hurried = (run: () => void, delay: number) => real(run, delay === 60_000 ? 1000 : delay);
    const timers = vi.spyOn(globalThis, "setTimeout").mockImplementation(hurried as typeof real);

    const { failure } = await job.end().finally(() => timers.mockRestore());

    expect(failure).toMatch(/^Nothing was pushed.\n.*did not finish within 1m/);
    expect([job.github.branches(), await readFile(join(job.main, "asked"), "utf8")]).toEqual([["main"], "\n"]);
  });
});
