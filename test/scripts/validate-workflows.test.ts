import { expect, test } from "vitest";
import { runScript } from "./run-script.js";
import { temporaryFolder } from "./temporary-folder.js";

const withStep = (step: string) => `on: push\njobs:\n  a:\n    runs-on: ubuntu-latest\n    steps:\n      - ${step}\n`;
const withJob = (job: string) => `on: push\njobs:\n  a: ${job}\n`;
const composite = (step: string) =>
  `name: A\ndescription: A\ninputs: { ttl: { description: A } }\nruns:\n  using: composite\n  steps:\n    - ${step}\n`;

const SUITE = {
  "actions/lock/action.yml": composite("{ run: echo, shell: bash }"),
  ".github/workflows/train.yml": withStep("{ uses: $/actions/lock, with: { ttl: 5m } }").replace(
    "push",
    "{ workflow_call: { inputs: { base: { type: string } } } }",
  ),
};
const LOCK = "OWNER/signalbox/actions/lock@v1";
const TRAIN = "OWNER/signalbox/.github/workflows/train.yml@v1";

async function validateSuiteWith(files: Record<string, string>) {
  return runScript("validate-workflows.ts", await temporaryFolder({ ...SUITE, ...files }));
}

test("accepts declared inputs, and any input to someone else's action", async () => {
  const result = await validateSuiteWith({
    "docs/examples/action-caller.yml": withStep(`{ uses: ${LOCK}, with: { ttl: 5m } }`),
    "docs/examples/workflow-caller.yml": withJob(`{ uses: ${TRAIN}, with: { base: main } }`),
    "docs/examples/checkout.yml": withStep("{ uses: actions/checkout@v5, with: { ref: main } }"),
    "docs/examples/monorepo/.github/signalbox.yml": "zones: []\n",
  });

  expect(result).toMatchObject({ status: 0, stdout: "Files checked: 5. Problems: 0.\n" });
});

test("rejects each broken file, naming its line", async () => {
  const cases: [file: string, yaml: string, line: number, message: string][] = [
    [".github/workflows/key.yml", withStep("{ run: echo, shel: bash }"), 6, "Unexpected value 'shel'"],
    [".github/workflows/context.yml", withStep("run: echo ${{ nowhere.x }}"), 6, "Unrecognized named-value"],
    [".github/workflows/input.yml", withStep("{ uses: $/actions/lock, with: { tll: 5m } }"), 6, "input 'tll'"],
    [".github/workflows/action.yml", withStep("uses: $/actions/lok"), 6, "Unable to resolve action"],
    ["actions/no-shell/action.yml", composite("run: echo"), 7, "shell"],
    ["actions/input/action.yml", composite("{ uses: $/actions/lock, with: { tll: 5m } }"), 7, "input 'tll'"],
    ["docs/examples/input.yml", withStep(`{ uses: ${LOCK}, with: { tll: 5m } }`), 6, "input 'tll'"],
    ["docs/examples/lok.yml", withStep("uses: OWNER/signalbox/actions/lok@v1"), 6, "Unable to resolve action"],
    ["docs/examples/a/.github/workflows/b.yml", withJob(`{ uses: ${TRAIN}, with: { bse: x } }`), 3, "input, bse"],
    ["docs/examples/tram.yml", withJob(`{ uses: ${TRAIN.replace("train", "tram")} }`), 3, "Unable to find"],
  ];

  const { status, stderr } = await validateSuiteWith(Object.fromEntries(cases.map(([file, yaml]) => [file, yaml])));

  expect(status).toBe(1);
  for (const [file, , line, message] of cases) {
    expect.soft(stderr).toMatch(new RegExp(`^${file}:${line}:\\d+: .*${message}`, "m"));
  }
});

test("rejects a file on which the service itself gives up", async () => {
  const { status, stderr } = await validateSuiteWith({ "actions/lock/action.yml": "inputs: [" });

  expect(status).toBe(1);
  expect(stderr).toContain(".github/workflows/train.yml:1:1: Error: Unhandled error while validating");
});
