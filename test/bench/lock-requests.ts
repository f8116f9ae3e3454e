// What taking and releasing a free lock asks of GitHub.
import { lockAction } from "../../src/lock/commands.js";
import type { RawInputs } from "../../src/runtime/command.js";
import { createSandbox } from "../sandbox/index.js";

const CASES: Record<string, RawInputs> = {
  "all zones": {},
  "named zones": { zones: "apps/web" },
  "a pull request's zones": { pr: "1" },
};

export async function printLockRequests(): Promise<void> {
  const rows: Record<string, object> = {};
  for (const [lease, inputs] of Object.entries(CASES)) {
    const github = createSandbox({ files: { "apps/web/page.js": "" } });
    github.openPull({ files: { "apps/web/page.js": "new" } });
    const job = github.startJob();
    await lockAction.commands[0].prepare(inputs)(job.services);
    // The post step is a process of its own, and remembers nothing of the lock.
    const post = github.client();
    for (const { operation, inputs: saved } of job.postSteps) {
      await lockAction.commands.find((command) => command.operation === operation)!.prepare(saved)(post.services);
    }
    const count = (kind: string) => [...job.requests, ...post.requests].filter((call) => call.kind === kind).length;
    rows[lease] = {
      REST: count("rest"),
      GraphQL: count("graphql"),
      fetches: count("git-fetch"),
      pushes: count("git-push"),
    };
  }
  console.log("\nRequests to take and release a free lock");
  console.table(rows);
}
