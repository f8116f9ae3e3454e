import { expect, test } from "vitest";
import { runScript } from "../scripts/run-script.js";
import { temporaryFolder } from "../scripts/temporary-folder.js";

const withStep = (step: string) =>
  `on: issues\npermissions: {}\njobs:\n  a:\n    runs-on: ubuntu-latest\n    steps:\n      - ${step}\n`;

async function audit(files: Record<string, string>) {
  const suite = { ".github/workflows/train.yml": withStep("uses: $/actions/lock"), ...files };
  return runScript("audit-workflows.ts", await temporaryFolder(suite));
}

test("the audit passes a workflow that uses one of the suite's own actions", async () => {
  expect(await audit({})).toMatchObject({ status: 0 });
});

test.each([
  ["docs/examples/a/dependabot.yml", withStep("run: echo ${{ github.event.issue.title }}"), "template-injection"],
  [".github/workflows/a.yml", withStep("uses: stranger/action@v1"), "unpinned-uses"],
  ["actions/a/action.yml", "runs: 1\n", "failed to"],
])("the audit fails on a fault in %s", async (file, text, complaint) => {
  const { status, stdout, stderr } = await audit({ [file]: text });

  expect(status).not.toBe(0);
  expect(stdout + stderr).toContain(complaint);
});
