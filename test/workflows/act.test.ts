import { once } from "node:events";
import { createServer, type IncomingMessage } from "node:http";
import type { AddressInfo } from "node:net";
import { networkInterfaces } from "node:os";
import { expect, onTestFinished, test, vi } from "vitest";
import { temporaryFolder } from "../scripts/temporary-folder.js";
import { type ActOptions, runAct } from "./act.js";

vi.mock("node:os", { spy: true });

const SUITE = {
  ".github/workflows/greet.yml": `
on: workflow_call
jobs:
  greet:
    runs-on: ubuntu-latest
    steps:
      - id: hello
        uses: $/actions/hello
`,
  "actions/hello/action.yml": `
name: Hello
description: Reports what the runner told it
runs: { using: node24, main: ../../dist/hello/index.js }
`,
  "dist/hello/index.js": `
const { appendFileSync } = require("node:fs");
const { env, versions } = process;
console.log("Hello from Node " + versions.node);
appendFileSync(env.GITHUB_OUTPUT, \`run=\${env.GITHUB_RUN_ID}\\napi=\${env.GITHUB_API_URL}\\n\`);
appendFileSync(env.GITHUB_OUTPUT, \`action=\${require(env.GITHUB_EVENT_PATH).action}\\n\`);
`,
};

async function callerWith(job: string, url = "http://127.0.0.1:1"): Promise<ActOptions> {
  return {
    folder: await temporaryFolder({ "caller.yml": `on: issues\njobs:\n  caller: ${job}\n` }),
    workflow: "caller.yml",
    event: "issues",
    token: "fake-token",
    sandbox: { url, apiUrl: `${url}/api`, graphqlUrl: `${url}/graphql`, repository: "acme/app" },
    suite: await temporaryFolder(SUITE),
  };
}

const running = (run: string) => JSON.stringify({ "runs-on": "ubuntu-latest", steps: [{ run }] });

test("a caller reaches the suite's action through its reusable workflow", async () => {
  const options = await callerWith("{ uses: OWNER/signalbox/.github/workflows/greet.yml@v1 }");

  const { status, log, jobs } = await runAct({ ...options, runId: 42, payload: { action: "opened" } });

  expect(status, log).toBe(0);
  expect(log).toContain("Hello from Node 24.");
  expect(jobs.greet).toEqual({
    result: "success",
    outputs: { hello: { run: "42", api: options.sandbox.apiUrl, action: "opened" } },
  });
});

test("a failing step fails its job and the run", async () => {
  const { status, jobs } = await runAct(await callerWith(running("exit 3")));

  expect(status).toBe(1);
  expect(jobs.caller?.result).toBe("failure");
});

test("aborting ends the step that is running", async () => {
  const server = createServer().listen(0, "127.0.0.1");
  onTestFinished(() => void server.close());
  await once(server, "listening");
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  const options = await callerWith(running(`node -e 'http.get(process.env.GITHUB_API_URL)'`), url);
  const controller = new AbortController();

  const run = runAct({ ...options, signal: controller.signal });
  const [unanswered] = (await once(server, "request")) as [IncomingMessage];
  controller.abort();

  expect((await run).status).toBeNull();
  await expect.poll(() => unanswered.socket.destroyed, { timeout: 30_000 }).toBe(true);
});

test("act does not start on a machine with a network", async () => {
  vi.mocked(networkInterfaces).mockReturnValueOnce({ lo: [], eth0: [] });

  await expect(runAct(await callerWith(running("true")))).rejects.toThrow("found: lo, eth0");
});
