// What `init` finds in a clone and on GitHub.
import { readdir, readFile } from "node:fs/promises";
import { join, resolve } from "node:path";
import { parseConfig } from "../../config/parse.js";
import { CONFIG_PATHS, type Config } from "../../config/schema.js";
import { Checkout } from "../../git/checkout.js";
import { readRepository } from "../../github/repository.js";
import { readBranchRules } from "../../github/rules.js";
import { WORKFLOWS_FOLDER } from "../../github/workflow-files.js";
import type { Local } from "../../runtime/command.js";
import { UsageError } from "../../runtime/errors.js";
import { code, codeSeries } from "../../runtime/text.js";
import type { Services } from "../../services/services.js";
import { covers, isChore, parseWorkflow, runsOnPulls, seemsToDeploy, type Workflow } from "./workflow-file.js";

const TESTING = /(?<![a-z])(ci|tests?|testing)(?![a-z])/i;
/** The train would run such a workflow on every candidate. */
const SHIPPING = /deploy|release|publish|preview|\bpush\b/i;

export async function findRoot({ env }: Local<Services>, path: string): Promise<string> {
  const found = await new Checkout(resolve(path), env).attempt(["rev-parse", "--show-toplevel"]).catch(() => undefined);
  if (found?.status === 0) return found.stdout.trimEnd();
  throw new UsageError(
    `git finds no repository in ${code(resolve(path))}.`,
    "Run this in a clone of your repository, or give `path`.",
  );
}

export async function readLocalWorkflows(root: string): Promise<Workflow[]> {
  const folder = join(root, WORKFLOWS_FOLDER);
  const files = (await readdir(folder).catch(() => [])).filter((file) => /\.ya?ml$/.test(file)).sort();
  return Promise.all(
    files.map(async (file) => parseWorkflow(file, await readFile(join(folder, file), "utf8").catch(() => ""))),
  );
}

export async function readLocalConfig(root: string): Promise<{ config: Config; hasFile: boolean }> {
  for (const path of CONFIG_PATHS) {
    const source = await readFile(join(root, path), "utf8").catch(() => undefined);
    if (source !== undefined) return { config: parseConfig(source, path), hasFile: true };
  }
  return { config: parseConfig(""), hasFile: false };
}

export async function readHosted(
  local: Local<Services>,
  root: string,
): Promise<{ services: Services; isPrivate: boolean; defaultBranch: string; methods: string[] }> {
  const services = await local.connect(root);
  const { isPrivate, defaultBranch = "main", mergeMethods } = await readRepository(services.github);
  const { forbiddenMethods } = await readBranchRules(services.github, defaultBranch);
  return {
    services,
    isPrivate,
    defaultBranch,
    methods: mergeMethods.filter((method) => !forbiddenMethods.includes(method)),
  };
}

export function chooseCi(
  workflows: readonly Workflow[],
  named: readonly string[],
  defaultBranch: string,
  mayBeNone: boolean,
): Workflow[] {
  const unknown = named.filter((file) => !workflows.some((each) => each.file === file));
  if (unknown.length > 0)
    throw new UsageError(`There is no ${codeSeries(unknown)} in ${code(WORKFLOWS_FOLDER)}.`, "Check `ci-workflow`.");
  if (named.length > 0) return workflows.filter(({ file }) => named.includes(file));

  // One too many fails a candidate and is soon noticed. One too few lets a broken tree land.
  const ships = ({ file, name, jobs }: Workflow): boolean =>
    SHIPPING.test(`${file} ${name}`) || jobs.every(seemsToDeploy);
  const others = workflows.filter((each) => !isChore(each) && !ships(each));
  const onPulls = others.filter((each) => runsOnPulls(each, defaultBranch));
  const isCiOfPushes = ({ on, file, name }: Workflow): boolean =>
    covers(on.push, defaultBranch) && TESTING.test(`${file} ${name}`);
  const chosen = onPulls.length > 0 ? onPulls : others.filter(isCiOfPushes);
  if (chosen.length > 0 || mayBeNone) return chosen;
  throw new UsageError(
    `${workflows.length > 0 ? `None of ${codeSeries(workflows.map(({ file }) => file))} is clearly` : `${code(WORKFLOWS_FOLDER)} has no`} CI for the train to test with. Nothing was written.`,
    "Name it with `--ci-workflow`, or name an outside CI's checks with `--checks`.",
  );
}
