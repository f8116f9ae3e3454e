// The whole corpus at once, under the parts that run real git and the user's commands.
import { expect, test } from "vitest";
import { drainAction } from "../../src/drain/commands.js";
import { worktreeAction } from "../../src/publish/action.js";
import { reapAction } from "../../src/reap/commands.js";
import { trainAction } from "../../src/train/commands.js";
import { strand } from "../publish/salvage-story.js";
import { commit, git, write } from "../worktree/checkout.js";
import { asBranch, asFileName, EVERY_SAMPLE, SAMPLES } from "./corpus.js";
import { faultsInArguments } from "./judges.js";
import { machine } from "./machine.js";
import { expectAllInert, writingsOf } from "./writings.js";

const TEXT = EVERY_SAMPLE.join("\n");
/** What fits in a title. */
const TITLE = [SAMPLES["closing keywords"], SAMPLES.mentions, SAMPLES.shell, SAMPLES["a terminal's escapes"]].join(" ");
const FILES = Object.fromEntries(EVERY_SAMPLE.map((sample) => [asFileName(sample), sample]));
const FAILING = { files: { "log.txt": TEXT }, config: { worktree: { verify: "cat log.txt; false" } } };

async function expectNothingRan({ github, steps, calls }: Awaited<ReturnType<typeof machine>>) {
  const started = await calls();
  expect(new Set(started.map(({ program }) => program))).toEqual(new Set(["git"]));
  expect(started.flatMap(({ args }) => faultsInArguments(args))).toEqual([]);
  await expectAllInert(github, steps);
}

test("a worker's issue, files, account and failing output stay text, and so does their review", async () => {
  const story = await machine(FAILING);
  const { github, claim, work, local, steps } = story;
  const [first, second] = [await claim({ title: TITLE, body: TEXT }), await claim()];

  const ends = [await work(first.issue, FILES, { body: TEXT }), await work(second.issue, FILES, { title: TITLE })];
  const { head } = github.pull(3);
  const { outputs } = await local(drainAction, { operation: "start-review", pr: "3", sha: head });
  await write(outputs.path!, Object.fromEntries(Object.keys(FILES).map((name) => [name, "edited"])));
  const review = await local(drainAction, {
    operation: "finish-review",
    checkout: outputs.path,
    sha: head,
    note: TEXT,
  });

  await expectNothingRan(story);
  expect([...ends.map((end) => end.outputs.ended), review.outputs.verdict]).toEqual(["draft", "draft", "error"]);
  expect(Object.keys(github.files(head))).toEqual(expect.arrayContaining(Object.keys(FILES)));
  const { titles, bodies, comments, messages } = writingsOf(github, steps);
  for (const texts of [titles, bodies, comments, messages]) expect(texts.join()).toContain("tripwire");
});

test("paths and output stay text in a submit, a salvage and a reaping", async () => {
  // The gate passes but edits every file, so its complaint names them.
  const verify = 'cat log.txt; for file in ./*; do echo >> "$file"; done';
  const story = await machine({ ...FAILING, config: { worktree: { verify } } });
  const { github, main, local, steps } = story;
  const [salvaged, submitted] = [github.openIssue({ title: TITLE, body: TEXT }), github.openIssue()];
  await strand(story, FILES, { task: String(salvaged.number) });
  const salvage = await local(worktreeAction, { operation: "salvage", task: String(salvaged.number), force: "true" });

  const task = String(submitted.number);
  await write((await local(worktreeAction, { task })).outputs.path!, FILES);
  const refused = await local(worktreeAction, { operation: "submit", task });
  await local(worktreeAction, { operation: "conflicts" });
  const submit = await local(worktreeAction, { operation: "submit", task, message: SAMPLES["a leading dash"] });

  for (const sample of [SAMPLES.shell, SAMPLES.Markdown, SAMPLES["workflow commands"], SAMPLES["a leading dash"]]) {
    const path = `${main}/.claude/worktrees/${asFileName(sample)}`;
    await git(main, ["worktree", "add", "--quiet", "--detach", "--lock", "--reason", sample, path]);
    await git(path, ["update-ref", `refs/heads/${asBranch(sample)}`, await commit(path, FILES, TEXT)]);
    await git(path, ["symbolic-ref", "HEAD", `refs/heads/${asBranch(sample)}`]);
    if (sample !== SAMPLES.Markdown) await git(main, ["worktree", "unlock", path]);
  }
  await local(worktreeAction, { operation: "status" });
  const reaping = await local(reapAction, { "dry-run": "false", "min-idle": "0", orphans: "true" });

  await expectNothingRan(story);
  expect([salvage, refused, submit].map(({ outputs }) => outputs.outcome)).toEqual([
    "published",
    "refused",
    "submitted",
  ]);
  for (const text of [writingsOf(github, steps).bodies[0], refused.log, reaping.summary])
    expect(text).toContain("evil");
});

test("branches that look like options or commands stay names to git, as a base and in a stack", async () => {
  const story = await machine({});
  const { github, hosted, local } = story;
  const base = asBranch(SAMPLES.shell);
  github.setBranch(base);
  const wording = { title: TITLE, body: TEXT, labels: ["merge-queue"] };
  const parent = github.openPull({ ...wording, files: FILES, base, branch: SAMPLES["a leading dash"] });
  const child = github.openPull({ ...wording, base: parent, branch: asBranch(SAMPLES.expression) });

  const review = await local(drainAction, { operation: "start-review", pr: String(child.number), sha: child.head });
  await hosted(trainAction, { base, "ci-workflow": "ci.yml", watch: "0s" });
  await github.ci.settle();
  await hosted(trainAction, { base, "ci-workflow": "ci.yml", watch: "0s" });

  await expectNothingRan(story);
  expect([review.log, parent.state, child.base]).toEqual([expect.stringContaining("Checked out"), "merged", base]);
});
