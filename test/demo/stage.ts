// Puts the shop on a served sandbox, with the smallest example's workflows, and queues its pull requests.
import { execFile } from "node:child_process";
import { mkdir, mkdtemp, readdir, readFile, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { promisify } from "node:util";
import { job, type ServedSandbox, serveSandbox, type StoryPull } from "../sandbox/index.js";
import { OVERNIGHT, type Proposal, PROPOSALS, SHOP } from "./shop.js";

export const EXAMPLES = resolve(import.meta.dirname, "../../docs/examples");

export interface Stage {
  github: ServedSandbox;
  pulls: (Proposal & { pull: StoryPull })[];
}

export async function stageShop(): Promise<Stage> {
  const github = await serveSandbox({ files: { ...SHOP, ...(await exampleFiles("smallest")) } });
  github.ci.workflow("ci.yml", async ({ files }) => job("test", await testsPass(files)));
  github.ci.workflow("merge-train-signal.yml", () => job("signalbox-signal"));

  const pulls = PROPOSALS.map((each) => ({ ...each, pull: github.openPull({ title: each.title, files: each.files }) }));
  await github.ci.settle();
  github.push(OVERNIGHT, { message: "Rename format, and reword the greeting" });
  for (const { pull } of pulls) pull.label("merge-queue");
  await github.ci.settle();
  return { github, pulls };
}

/** An example's files, where a repository would keep them. */
export async function exampleFiles(example: string): Promise<Record<string, string>> {
  const files: Record<string, string> = {};
  for (const name of await readdir(join(EXAMPLES, example))) {
    const folder = name === "signalbox.yml" ? ".github" : ".github/workflows";
    files[`${folder}/${name}`] = await readFile(join(EXAMPLES, example, name), "utf8");
  }
  return files;
}

export async function testsPass(files: Record<string, string>): Promise<boolean> {
  const cwd = await mkdtemp(join(tmpdir(), "signalbox-ci-"));
  try {
    for (const [path, text] of Object.entries(files)) {
      await mkdir(dirname(join(cwd, path)), { recursive: true });
      await writeFile(join(cwd, path), text);
    }
    return await promisify(execFile)(process.execPath, ["test.js"], { cwd, env: {} }).then(
      () => true,
      () => false,
    );
  } finally {
    await rm(cwd, { recursive: true, force: true });
  }
}
