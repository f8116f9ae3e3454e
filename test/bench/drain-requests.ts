// How many requests the drain takes to choose among 1,000 ready issues.
import { drainAction } from "../../src/drain/commands.js";
import { createSandbox } from "../sandbox/index.js";

const ISSUES = 1000;

export async function printDrainRequests(): Promise<void> {
  const files = { "apps/web/page.js": "", "apps/api/route.js": "", "packages/ui/button.js": "" };
  const github = createSandbox({ files, settings: { validateReplies: false } });
  const done = github.openIssue().close();
  for (let index = 0; index < ISSUES; index++) {
    const title = `feat(${["web", "api", "ui"][index % 3]}): part ${index}`;
    const body = index % 10 === 0 ? `Depends on: #${done.number}` : "";
    github.openIssue({ title, body }).label("ready", { by: `writer-${Math.floor(index / 50)}` });
  }
  const rows: Record<string, object> = {};
  for (const [name, inputs] of [
    ["Choosing 3", { "dry-run": "true" }],
    ["Choosing and claiming 3", {}],
  ] as const) {
    const client = github.startJob();
    const command = drainAction.commands[0].prepare(inputs);
    await client.perform((services) => command({ ...services, connect: async () => services }));
    const api = client.requests.filter(({ kind }) => kind === "rest" || kind === "graphql");
    const points = api.filter(({ kind }) => kind === "graphql").reduce((sum, { cost }) => sum + cost, 0);
    rows[name] = { "API requests": api.length, "GraphQL points": points };
  }
  console.log(`\nRequests of a drain's pass over ${ISSUES} ready issues`);
  console.table(rows);
}
