// Guards of the product, each with the edit that removes it and the invariant that must then fail.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { Invariant } from "./stage.js";

export interface Guard {
  invariant: Invariant;
  name: string;
  file: string;
  text: string;
  without: string;
  /** Few seeds notice its removal, so a sample leaves it out. */
  isRare?: true;
}

export const GUARDS: Guard[] = [
  {
    invariant: "admitted",
    name: "A merge pins its head",
    file: "src/train/apply/merge.ts",
    text: "mergePull(merger, number, head, method, text)",
    without: "mergePull(merger, number, undefined, method, text)",
  },
  {
    invariant: "admitted",
    name: "A grant covers one head",
    file: "src/policy/permission.ts",
    text: "isSameRequest && isSameHead &&",
    without: "isSameRequest &&",
  },
  {
    invariant: "admitted",
    name: "A label counts only if it came after the push",
    file: "src/policy/permission.ts",
    text: "sighting.at < labelling.at || sighting.predatesPull",
    without: "true",
  },
  {
    invariant: "admitted",
    name: "A label outlives the pushes of no pusher but its giver",
    file: "src/train/observe/pushes.ts",
    text: "!leg.pushers.every((by) => isSameLogin(by, grant.by))",
    without: "false",
  },
  {
    invariant: "admitted",
    name: "An update keeps a label only with the tree of the clean merge",
    file: "src/train/observe/pushes.ts",
    text: " || merged.tree !== (await clone.treeOf(after.head))",
    without: "",
  },
  {
    invariant: "admitted",
    name: "A lent label covers only what was then beneath it",
    isRare: true,
    file: "src/train/observe/pushes.ts",
    text: "(isLent || ",
    without: "(",
  },
  {
    invariant: "label-kept",
    name: "A label outlives a clean update",
    file: "src/train/observe/pushes.ts",
    text: "await readCleanUpdate(clone, before, after)",
    without: "undefined",
  },
  {
    invariant: "frozen",
    name: "A landing's last look is also for a freeze",
    file: "src/train/apply/land.ts",
    text: "isFrozenOut(fresh, queue, planned.members)",
    without: "false",
  },
  {
    invariant: "frozen",
    name: "A window's freeze is in its own time zone",
    file: "src/policy/freezes.ts",
    text: '"time-zone": timezone }: Window, time: number)',
    without: '}: Window, time: number, timezone = "UTC")',
  },
  {
    invariant: "frozen",
    name: "Only a writer's label makes a hotfix",
    file: "src/policy/read-permission.ts",
    text: "!by.isBot && canWrite(github, by.login)",
    without: "!by.isBot",
  },
  {
    invariant: "green",
    name: "A landing that stops turns back its green",
    file: "src/train/apply/green-light.ts",
    text: "if (!staysGreen) await turnBack(github, sha);",
    without: "",
  },
  {
    invariant: "green",
    name: "The post step turns back the green of a train that died",
    file: "src/train/apply/green-light.ts",
    text: 'ports.atJobEnd("turn-back",',
    without: "((..._: unknown[]) => ({ callOff() {} }))(",
  },
  {
    invariant: "green",
    name: "The next run turns back a green that was left",
    isRare: true,
    file: "src/train/apply/statuses.ts",
    text: 'if (urgency === "wrong") return true;',
    without: 'if (urgency === "wrong") return false;',
  },
  {
    invariant: "green",
    name: "Auto-merge is disarmed before the green",
    file: "src/train/apply/green-light.ts",
    text: "await disarm(ports, sha, pulls);",
    without: "",
  },
  {
    invariant: "status-true",
    name: "The status of one that has left the queue says so",
    file: "src/train/apply/statuses.ts",
    text: "due.push(...(await readEnded(ports, pulls, departed)))",
    without: "0",
  },
  {
    invariant: "once",
    name: "The base is read before a merge is tried again",
    file: "src/train/apply/merge.ts",
    text: '      if (await hasMoved()) return "moved";\n    }',
    without: "}",
  },
  {
    invariant: "tested",
    name: "The base's tree is compared after each merge",
    file: "src/train/observe/base.ts",
    text: "tree === steps[done.length]?.tree",
    without: "done.length < steps.length",
  },
  {
    invariant: "tested",
    name: "A push to the base outdates the verdicts",
    file: "src/train/model/transitions/landing.ts",
    text: "Object.assign(candidate, { current: false, outdated: true })",
    without: "",
  },
  {
    invariant: "tested",
    name: "An App merges only the last of a batch itself",
    file: "src/train/apply/land.ts",
    text: "(landing.steps.length > 1 && quietGitHub) || ports.github",
    without: "ports.github",
  },
  {
    invariant: "tested",
    name: "A pull request's run counts only if it surely had the tree",
    isRare: true,
    file: "src/ci/reuse.ts",
    text: '(run.event === "pull_request" && isSure)',
    without: 'run.event === "pull_request"',
  },
  {
    invariant: "one-worker",
    name: "A claim is bound once",
    file: "src/drain/jobs.ts",
    text: "!task || task.job.boundTo",
    without: "!task",
  },
  {
    invariant: "one-worker",
    name: "A job ends only once its worker has",
    isRare: true,
    file: "src/drain/job-status.ts",
    text: 'if (signs.worker === "dead") {',
    without: 'if (job.boundTo) return ended({ kind: "withdrawn" });\n  if (signs.worker === "dead") {',
  },
  {
    invariant: "leases",
    name: "The store writes only over what it read",
    isRare: true,
    file: "src/store/store.ts",
    text: "this.files.swap(ref, from?.sha, text)",
    without: "this.files.swap(ref, (await this.files.read(ref))?.sha, text)",
  },
  {
    invariant: "leases",
    name: "A lease is taken over only from a holder that has ended",
    file: "src/lock/lock.ts",
    text: 'if (liveness === "dead" ||',
    without: 'if (liveness !== "unknown" ||',
  },
  {
    invariant: "leases",
    name: "The train takes the zones that it lands in",
    file: "src/train/loop/run.ts",
    text: "new Lock(services, ZONE_LOCK)",
    without: 'new Lock(services, "another")',
  },
  {
    invariant: "nothing-lost",
    name: "Work that reaches no pull request is rescued",
    file: "src/drain/worker/publishing.ts",
    text: "? await keep(repo, work)",
    without: "? undefined",
  },
  {
    invariant: "nothing-lost",
    name: "The train deletes a branch only at the head that landed",
    file: "src/train/apply/departures.ts",
    text: "expected: head }",
    without: 'expected: (await clone.fetchBranch(pull.headBranch)) ?? "" }',
  },
  {
    invariant: "nothing-lost",
    name: "The reaper deletes a branch only at the head that landed",
    isRare: true,
    file: "src/reap/remote-steps.ts",
    text: "to: undefined, expected: head",
    without:
      "to: undefined, expected: head });\n  await repo.origin.push({ ref: `refs/heads/${branch}`, to: undefined, expected: await repo.origin.fetch(branch)",
  },
  {
    invariant: "finishes",
    name: "The drain ends the claim of a worker that died",
    file: "src/drain/job-status.ts",
    text: 'if (signs.worker === "dead") {',
    without: 'if (signs.worker === "dead") return { kind: "running" };\n  if (false) {',
  },
  {
    invariant: "finishes",
    name: "A train clears the branches of one that crashed",
    file: "src/train/loop/watch.ts",
    text: "[stateStore.load(), branches.discover()]",
    without: "[stateStore.load(), 0]",
  },
  {
    invariant: "finishes",
    name: "Each prefix is tested where a deploy looks at paths",
    isRare: true,
    file: "src/ci/deploys.ts",
    text: "choosy.length > 0",
    without: "false",
  },
  {
    invariant: "finishes",
    name: "The deploys of a batch that stopped are caught up on",
    isRare: true,
    file: "src/train/apply/announce.ts",
    text: "await catchUpOnDeploys(ports)",
    without: "",
  },
];

/** The guard's file, as it is in the tree at `root`, without the guard. */
export function sourceWithout({ name, file, text, without }: Guard, root: string): string {
  const parts = readFileSync(join(root, file), "utf8").split(text);
  if (parts.length === 2) return parts.join(without);
  throw new Error(`"${name}" is stale: ${file} has its text ${parts.length - 1} times. Update guards.ts.`);
}
