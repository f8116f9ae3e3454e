// Audits every workflow, action and example under the working directory with zizmor. It gets a localised copy, because
// one `uses: $/path` stops its whole run.
import { spawnSync } from "node:child_process";
import { cp, mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { localise } from "./localise.js";
import { SUITE, workflowFiles } from "./workflow-files.js";

const ZIZMOR = resolve(import.meta.dirname, "../.tools/bin/zizmor");
// Without `--strict-collection`, a file that it cannot read would pass.
const FLAGS = ["--offline", "--quiet", "--strict-collection", "--config", resolve(import.meta.dirname, "zizmor.yml")];

/** zizmor takes any file of this name for Dependabot's configuration. */
const copyOf = (file: string): string => file.replace(/\/dependabot\.yml$/, "/dependabot.workflow.yml");

const files = await workflowFiles();
const folder = await mkdtemp(join(tmpdir(), "signalbox-audit-"));
try {
  for (const file of files) await cp(file, join(folder, copyOf(file)));
  await localise(folder, `${SUITE}@v1`);
  const { status, error } = spawnSync(ZIZMOR, [...FLAGS, ...files.map(copyOf)], { cwd: folder, stdio: "inherit" });
  if (error) throw new Error("zizmor did not start. Run scripts/install-tools.sh.", { cause: error });
  process.exitCode = status ?? 1;
} finally {
  await rm(folder, { recursive: true, force: true });
}
