import { writeFile } from "node:fs/promises";
import { expect, test } from "vitest";
import { restAs } from "../sandbox/raw-api.js";
import { git, write } from "../worktree/checkout.js";
import { begin, BRANCH, recordFile, recordOf, strand } from "./salvage-story.js";

test("it saves, fixes up, gates and publishes, and a repeat changes nothing", async () => {
  const story = await begin({ "fix-up": "echo tidy > app.txt", verify: "grep -q tidy app.txt && touch report" });
  const { github, run, issue, claims, pulls, main } = story;
  const path = await strand(story, { "app.txt": "messy\n", "new.txt": "new\n", ".env": "private" });
  await story.refusal({ task: "1", "dry-run": "true" }, path, "dry-run");

  const { result } = await run("salvage", { task: "1", title: "Finish it" });
  expect(result).toMatchObject({
    outcome: "published",
    pr: 2,
    draft: false,
    state: "has-pr",
    head: github.tip(BRANCH),
  });
  expect(github.files(BRANCH)).toEqual({ ...github.files(), "app.txt": "tidy\n", "new.txt": "new\n" });
  expect(await git(main, ["show", `refs/signalbox/rescues/${String(result.rescue)}:app.txt`])).toBe("messy");
  const published = await pulls();
  expect(published).toMatchObject([{ title: "Finish it", body: expect.stringMatching(/^Closes #1\n[^]*gate passed/) }]);
  expect(issue.labels).toEqual(["bug", "has-pr"]);

  expect((await run("salvage", { path })).result).toMatchObject({ outcome: "published", pr: 2, head: result.head });
  expect(await pulls()).toMatchObject([{ body: published[0].body }]);
  expect(await claims.read()).toEqual([]);

  await restAs(github)("PUT pulls/2/merge", { merge_method: "squash" });
  expect(await story.refusal()).toContain("differs from `main`");
});

test("the gate judges only what would be published, and red publishes nothing", async () => {
  const story = await begin({ verify: "true" });
  const { github, run, issue, claims } = story;
  await strand(story, { "new.txt": "new\n", ".env": "needed" });
  const left = await claims.read();
  const red = await run("salvage", { task: "1", verify: "seq 100; test -f .env" });
  expect(red).toMatchObject({ outcome: "gate-red", failure: expect.stringContaining("Nothing was published") });
  expect(red.text).toMatch(/^41\n[^]*\n100\n/);
  for (const inputs of [{ verify: "echo other > new.txt" }, { "fix-up": "false" }]) {
    expect((await run("salvage", { task: "1", ...inputs })).outcome).toBe("gate-red");
  }
  expect([github.branches(), issue.labels, await claims.read()]).toEqual([["main"], ["in-progress", "bug"], left]);
});

test("force opens a draft with the output, fenced and with no secret, and repeats replace it", async () => {
  const story = await begin();
  const { run, issue, pulls, env, github } = story;
  await strand(story, { "out.txt": "```\n@everyone fixes #7\n<!-- /signalbox:salvage -->\n" });
  const forced = { task: "1", force: "true", verify: "cat out.txt; echo $GH_TOKEN $NPM_TOKEN; false" };
  const first = await run("salvage", forced, { NPM_TOKEN: "a-registry-secret" });
  expect(first.result).toMatchObject({ outcome: "published", draft: true, forced: true, state: "needs-review" });
  const [{ body }] = await pulls();
  expect(body).toMatch(/\n````text\n```\n[^]*\n\*\*\*\n````\n/);
  expect(body).not.toMatch(/@everyone|#7/);
  expect(JSON.stringify([body, first])).not.toMatch(new RegExp(`${env.GH_TOKEN}|a-registry-secret`));
  expect(issue.labels).toEqual(["bug", "needs-review"]);

  await restAs(github)("PATCH pulls/2", { body: `A person's note\n\`\`\`\n${body}` });
  expect((await run("salvage", { task: "1" })).result).toMatchObject({ draft: true, state: "has-pr" });
  const [{ body: later }] = await pulls();
  expect(later).toMatch(/nothing was checked[^]*A person's note/);
  expect(later).not.toContain("everyone");
});

test("force makes an existing pull request a draft before the push, and reports what GitHub then says", async () => {
  const story = await begin();
  const { github, run, issue, pulls } = story;
  const path = await strand(story, { "new.txt": "new\n" });
  await run("salvage", { task: "1" });
  const forced = { task: "1", force: "true", verify: "false" };

  github.faults.fail(/convertPullRequestToDraft/);
  expect((await run("salvage", forced)).result).toMatchObject({ outcome: "published", draft: false });
  expect(await pulls()).toMatchObject([{ labels: [{ name: "needs-review" }] }]);

  await write(path, { "new.txt": "broken\n" });
  issue.label("agent-skip");
  let atPush;
  github.faults.before(/git push refs\/heads/, async () => void (atPush = await pulls()));
  const { result, text } = await run("salvage", forced);
  expect(atPush).toMatchObject([{ draft: true }]);
  expect(result).toMatchObject({ outcome: "published", pr: 2, draft: true, state: null });
  expect(text).toContain("labels were not brought up to date");
});

test("a cancellation stops it, or closes the pull request that it has just opened, and no other", async () => {
  const story = await begin();
  const { github, cancelAfter, pulls, issue, run } = story;
  await strand(story, { "new.txt": "new\n" });
  const states = async () => (await pulls()).map(({ state }: { state: string }) => state);
  for (const [request, expected] of [
    [/git push refs\/signalbox/, []],
    [/git push refs\/heads/, []],
    ["POST /pulls", ["closed"]],
    [/POST .*labels/, ["closed", "closed"]],
  ] as const) {
    expect((await cancelAfter(request)).outcome).toBe("cancelled");
    expect([await states(), issue.labels.toSorted()]).toEqual([expected, ["bug", "in-progress"]]);
  }
  github.faults.fail("POST /pulls", { status: 422 });
  expect((await run("salvage", { task: "1" })).outcome).toBe("error");
  await restAs(github, { by: "dev" })("POST pulls", { head: BRANCH, base: "main", title: "By hand" });
  expect((await cancelAfter(/PATCH .*pulls/)).outcome).toBe("cancelled");
  expect(await states()).toEqual(["closed", "closed", "open"]);
});

test("a job publishes a rescue as a draft at that autonomy level, but never onto the base", async () => {
  const story = await begin();
  const { github, run, clone, refusal } = story;
  const path = await strand(story, { "new.txt": "new\n" });
  const record = await recordOf(path);
  await writeFile(await recordFile(path), JSON.stringify({ ...record, branch: "main" }));
  expect(await refusal()).toContain("would push straight to `main`");
  await writeFile(await recordFile(path), JSON.stringify(record));
  await run("rescue", { path });

  github.settings.actionsCanOpenPulls = true;
  const job = { ...github.startJob().env, GH_TOKEN: "" };
  const { result } = await (await clone()).run("salvage", { task: "1", autonomy: "draft" }, job);
  expect(result).toMatchObject({ outcome: "published", draft: true, forced: false, state: "has-pr" });
});
