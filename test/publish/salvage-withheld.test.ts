// A salvage publishes nothing that a rescue would withhold.
import { expect, test } from "vitest";
import { NO_CONFIDENTIAL, objectsOn, privateKey, setPrePush } from "../worktree/outgoing-story.js";
import { git } from "../worktree/checkout.js";
import { begin, BRANCH, strand } from "./salvage-story.js";

const WORK = { "feature.txt": "ordinary work\n" };

test.each(["its worktree", "its exact copy", "its branch"])("credentials stay out, from %s", async (source) => {
  const story = await begin();
  const { github, run, clone } = story;
  const { key, line } = privateKey();
  const path = await strand(story, { ...WORK, "staged.pem": key, ".env.local": "DB_PASSWORD=madeup-4f7Qx92L" });
  await git(path, ["add", "staged.pem"]);
  const rescue = String((await run("rescue", { path })).result.rescue);
  if (source === "its exact copy") await run("cleanup", { task: "1", force: "true" });

  const machine = source === "its branch" ? await clone() : story;
  const { outcome, text } = await machine.run("salvage", source === "its worktree" ? { task: "1" } : { rescue });

  expect([outcome, github.files(BRANCH)]).toEqual(["published", { ...github.files(), ...WORK }]);
  for (const secret of [line, "madeup"]) expect(await objectsOn(github)).not.toContain(secret);
  expect(text.includes("withheld from the rescue")).toBe(source === "its branch");
});

test("an edit that adds credentials to a tracked file is refused", async () => {
  const story = await begin();
  await strand(story, { "app.txt": privateKey().key });
  expect(await story.refusal()).toContain("The edits to `app.txt` add credentials");
});

test("what the pre-push hook refuses is not published", async () => {
  const story = await begin();
  await setPrePush(story.main, NO_CONFIDENTIAL);
  await strand(story, { "list.txt": "CONFIDENTIAL" });

  expect((await story.run("salvage", { task: "1", force: "true" })).failure).toContain("hook refused");
  expect(await objectsOn(story.github)).not.toContain("CONFIDENTIAL");
});
