// A team's week, in a repository that `init` has set up. Nobody runs the train: its own triggers do.
import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { status } from "../../src/operate/status.js";
import { HOUR, MINUTE } from "../../src/runtime/clock.js";
import type { RawInputs } from "../../src/runtime/command.js";
import { trainAction } from "../../src/train/commands.js";
import { dispatchWorkflow } from "../sandbox/ci/dispatch.js";
import { dependabot, dependencyFiles, job, type Sandbox, type StoryPull } from "../sandbox/index.js";
import { credentialOf } from "../sandbox/story/people.js";
import { LABEL, perform, statusOf } from "../train/story.js";
import { CI, story } from "./setup/story.js";

const BASES = "main, release/*";
const SETTINGS = `queue:
  freezes:
    weekend:
      from: 0 16 * * FRI
      until: 0 8 * * MON
      time-zone: Europe/Berlin
`;
const LOG = `RUN  v4.1.0
 ✓ test/cart.test.ts (12 tests)
 FAIL  test/tax.test.ts > rounds each line to a cent
AssertionError: expected 1998 to be 1999
 ❯ test/tax.test.ts:14:32`;

/** One run at a time, with one waiting behind it [7.3], on each event that the workflow names and each hour. */
function runTrains(github: Sandbox): string[] {
  const failures: string[] = [];
  const group = { isTaken: false, isAwaited: false };
  const run = async (workflowRun: Parameters<Sandbox["ci"]["finish"]>[0]) => {
    group.isAwaited = true;
    if (group.isTaken) return job("signalbox", true, { duration: 0 });
    group.isTaken = true;
    while (group.isAwaited) {
      group.isAwaited = false;
      await github.advance(10_000);
      const { services } = github.startJob({ run: workflowRun, by: "train[bot]" });
      const { failure } = await trainAction.commands[0].prepare({ base: BASES })(services);
      if (failure) failures.push(failure);
    }
    group.isTaken = false;
    return job("signalbox", true, { duration: 0 });
  };
  github.ci.workflow("merge-train-signal.yml", () => job("signalbox-signal", true, { duration: 10_000 }));
  github.ci.workflow("merge-train.yml", (checkout) => run(checkout.run), { sleeps: true });
  const { world } = github;
  const schedule = () => {
    dispatchWorkflow(world, credentialOf(world, "admin"), { workflow: "merge-train.yml", ref: "main" });
    world.scheduler.after(HOUR, schedule);
  };
  world.scheduler.after(17 * MINUTE, schedule);
  return failures;
}

it("a team sees, trusts and lives with its queue for a week", { tags: ["slow"], timeout: 240_000 }, async () => {
  const files = { ...CI, ...(dependencyFiles(3) as Record<string, string>), ".github/signalbox.yml": SETTINGS };
  const { github, run: init, push, giveApp } = await story(files);
  github.settings.validateReplies = false;
  giveApp();
  await init({ base: BASES });
  await push();
  github.push({ version: "1" }, { branch: "release/1" });
  const appId = credentialOf(github.world, "train[bot]").actor.app!.id;
  await init({ base: BASES, require: "true", "app-id": String(appId) });
  github.protect({ source: "ruleset", checks: ["test"], approvals: 1 });
  github.ci.workflow("ci.yml", ({ files }) =>
    job("test", !("prices.ts" in files && "tax.ts" in files), { duration: 10 * MINUTE, log: LOG }),
  );
  const failures = runTrains(github);

  const until = (time: string) => github.advance(Date.parse(`2026-01-${time}Z`) - github.clock.now());
  const open = (title: string, path: string, more: Parameters<Sandbox["openPull"]>[0] = {}) =>
    github.openPull({ title, files: { [path]: title }, author: "ada", ...more });
  const queue = (pull: StoryPull) => pull.approve({ by: "grace" }).label(LABEL, { by: "ada" });
  const states = (...pulls: StoryPull[]) => pulls.map(({ state }) => state);
  const box = (pull: StoryPull) => statusOf(github, pull);
  const ask = async (inputs: RawInputs, client = github.client({ by: "ada" })) => {
    const { services } = client;
    const { text } = await status.prepare(inputs)({ ...services, connect: async () => services });
    return text;
  };

  // Monday: a first batch lands, and nobody gets past the queue.
  const first = [open("Cache the configuration", "cache.ts"), open("Retry uploads", "upload.ts")].map(queue);
  await until("05T09:05");
  expect(box(first[1]!)).toBe("pending: Running its own checks, 2nd in line.");
  expect(() => first[0]!.merge({ by: "admin" })).toThrow(/signalbox\/queue/);
  await until("05T09:12");
  expect(states(...first)).toEqual(["merged", "merged"]);
  await until("05T10:00");

  // Two changes pass apart and fail together, and a third waits for a review.
  const [prices, tax] = [open("Keep prices in cents", "prices.ts"), open("Round tax by line", "tax.ts")];
  const patient = open("Drop the old API", "api.ts");
  await until("05T10:10:05");
  [prices, tax].forEach(queue);
  await until("05T10:11");
  patient.label(LABEL, { by: "ada" });
  await until("05T10:15");
  expect(box(prices)).toMatch(/^pending: Testing, 1st in line\. Should land at about 10:2\d UTC\.$/);
  expect(box(patient)).toBe("pending: Blocked, 3rd in line: It needs 1 more approval. Ask for a review.");
  const watcher = github.client({ by: "ada" });
  github.world.scheduler.after(5000, () => watcher.cancellation.abort());
  await ask({ watch: "true" }, watcher);
  const frame = watcher.frames[0]!.draw({ columns: 80, rows: 40 });
  await until("05T12:00");
  expect(states(prices, tax)).toEqual(["merged", "open"]);
  expect(box(tax)).toMatch(/^failure: Ejected/);
  expect(tax.comments).toEqual([expect.stringMatching(/expected 1998 to be 1999[^]*git switch --detach/)]);
  expect(await ask({ pr: String(tax.number) })).toContain("It was ejected");

  // Tuesday: its author labels it, and then pushes the fix. A colleague's push ends another's label.
  await until("06T09:00");
  tax.label(LABEL, { by: "ada" }).push({ "tax.ts": null, "rounding.ts": "" }, { by: "ada" });
  const meddled = queue(open("Tidy the logs", "logs.ts"));
  await until("06T09:03");
  meddled.push({ "extra.ts": "" }, { by: "bob" });
  await until("06T11:00");
  expect([tax.state, meddled.state, meddled.labels]).toEqual(["merged", "open", []]);

  // Wednesday: a stack of three with one label, beside a fix for a release.
  await until("07T09:00");
  const foot = open("Add a client", "client.ts");
  const middle = open("Use the client", "use.ts", { base: foot });
  const top = open("Remove the shim", "shim.ts", { base: middle });
  for (const pull of [foot, middle]) pull.approve({ by: "grace" });
  await until("07T09:30");
  queue(top);
  const backport = queue(open("Fix the export", "export.ts", { base: "release/1" }));
  await until("07T09:35");
  expect(box(top)).toMatch(/^pending: Waiting, 2nd in line: It is stacked on #\d+.*Should land/);
  await until("07T12:00");
  expect(states(foot, middle, top, backport)).toEqual(Array(4).fill("merged"));

  // Thursday: Dependabot's three share a lock file. The review comes at last, after someone has updated the branch.
  await until("08T09:00");
  const bot = dependabot(github);
  const updates = [1, 2, 3].map((each) => queue(bot.propose(`dep-${each}`, "1.1.0")));
  patient.updateBranch({ by: "bob" });
  await until("08T12:00");
  patient.approve({ by: "grace" });
  await until("08T13:00");
  expect(states(...updates, patient)).toEqual(Array(4).fill("merged"));

  // Friday: a freeze for the morning's release, and then the weekend's, through which only a hotfix lands.
  await until("09T09:00");
  const pause = { operation: "pause", until: "2h", reason: "Release 2.0" };
  await perform(trainAction, github.client({ by: "grace" }), pause);
  const early = queue(open("Update the footer", "footer.ts"));
  await until("09T10:59");
  expect(early.state).toBe("open");
  await until("09T11:01");
  expect(early.state).toBe("merged");
  await until("09T15:30");
  const late = queue(open("Try a new font", "font.css"));
  await until("10T14:00");
  const hotfix = queue(open("Stop the double charge", "charge.ts")).label("hotfix", { by: "grace" });
  await until("10T15:00");
  expect(states(hotfix, late)).toEqual(["merged", "open"]);
  expect(box(late)).toMatch(/^pending: Passed, 1st in line\. Frozen until 2026-01-12 07:00 UTC/);

  // Monday: it lands as the freeze ends.
  await until("12T06:59");
  expect(late.state).toBe("open");
  await until("12T07:01");
  expect([late.state, failures]).toEqual(["merged", []]);
  for (const branch of ["main", "release/1"]) expect(github.ci.passed(github.tree(branch), "ci.yml")).toBe(true);

  const guide = readFileSync("docs/guides/team.md", "utf8");
  expect(guide).toContain(frame.replace("github.invalid", "github.com").trim());
});
