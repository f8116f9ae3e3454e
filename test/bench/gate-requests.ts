// How many API requests a gate's verdict and signal take, counted by the sandbox.
import { gateAction } from "../../src/operate/gate-command.js";
import { HOUR } from "../../src/runtime/clock.js";
import { createSandbox } from "../sandbox/index.js";

const CHECKS = 100;

const CASES = [
  { case: "one workflow", suites: 1, required: "check-0", state: "green" },
  { case: "100 workflows", suites: 100, required: "check-0", state: "green" },
  { case: "100 workflows, gate missing", suites: 100, required: "absent", state: "gate-missing" },
  { case: "100 workflows, by branch", suites: 100, required: "check-0", state: "green", byBranch: true },
];

interface GateRequests {
  case: string;
  requests: number;
  points: number;
}

/** The pull request has the queue's label, which is the most that the signal has to look into. */
export async function gateRequests(): Promise<GateRequests[]> {
  const rows = [];
  for (const { suites, required, state, byBranch, ...row } of CASES) {
    const github = createSandbox({ files: { ".github/signalbox.yml": "gate:\n  grace: 1m\n" } });
    github.protect({ checks: [required] });
    const pull = github.openPull({ labels: ["merge-queue"] });
    const names = Array.from({ length: CHECKS }, (_, index) => `check-${index}`);
    for (let suite = 0; suite < suites; suite++) {
      const jobs = names.filter((_, index) => index % suites === suite).map((name) => [name, "success"] as const);
      github.ci.addRun(pull, { workflow: `ci-${suite}.yml`, jobs: Object.fromEntries(jobs) });
    }
    await github.advance(HOUR);

    const client = github.client();
    const target = byBranch ? { ref: pull.branch } : { pr: String(pull.number) };
    const { result } = await gateAction.commands[0].prepare(target)(client.services);
    if (result.state !== state || client.writes.length > 0) throw new Error(`${row.case}: ${JSON.stringify(result)}`);
    const requests = client.requests.filter(({ route }) => !route.startsWith("git "));
    const points = requests.reduce((sum, { route, cost }) => sum + (route === "query" ? cost : 0), 0);
    rows.push({ ...row, requests: requests.length, points });
  }
  return rows;
}

export async function printGateRequests(): Promise<void> {
  console.log(`\nA gate's verdict and signal on ${CHECKS} checks`);
  const rows = await gateRequests();
  console.table(
    Object.fromEntries(rows.map((row) => [row.case, { "API requests": row.requests, "GraphQL points": row.points }])),
  );
}
