import { mkdir, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { parseConfig } from "../../config/parse.js";
import { CONFIG_PATH } from "../../config/schema.js";
import { WORKFLOWS_FOLDER } from "../../github/workflow-files.js";
import { defineCommand, dryRun, type Local } from "../../runtime/command.js";
import { ifFileFails, ifForeseen } from "../../runtime/errors.js";
import { optional, withDefault } from "../../runtime/fields.js";
import { choice, flag, list, scalar, text, workflowFile } from "../../runtime/kinds.js";
import { code, codeSeries } from "../../runtime/text.js";
import type { Services } from "../../services/services.js";
import { filesFor, PARTS } from "./callers.js";
import { describeFinding, fault, inOrder, trainsOf, type Finding } from "./findings.js";
import { createLabels } from "./labels.js";
import { estimateMinutes } from "./minutes.js";
import { chooseCi, findRoot, readHosted, readLocalConfig, readLocalWorkflows } from "./survey.js";
import { checkWorkflows, PLACEHOLDER } from "./workflow-checks.js";
import { isSignal, parseWorkflow, runsOnPulls, usesIn, type Workflow } from "./workflow-file.js";

const suiteName = scalar("a repository and a version, such as `acme/signalbox@v1`", (given) => {
  const [, repository, ref = "v1"] = /^([\w.-]+\/[\w.-]+)(?:@([\w./-]+))?$/.exec(given) ?? [];
  return repository && `${repository}@${ref}`;
});

export const init = defineCommand({
  operation: "init",
  description: "Write the workflows that this repository needs, and create the labels. Nothing is overwritten.",
  inputs: {
    suite: withDefault(
      suiteName,
      PLACEHOLDER,
      "The repository that holds Signalbox, and its version. Needless once a workflow calls it.",
    ),
    with: withDefault(
      list(choice(...PARTS)),
      "",
      "Parts to set up beside the train: `recover`, `housekeeping`, `drain`.",
    ),
    "ci-workflow": optional(list(workflowFile), "The workflows that test. Default: those that look like it."),
    checks: optional(list(text), "The checks of an outside CI that must pass on a candidate."),
    frugal: optional(
      flag,
      "Whether CI calls the train back, so that no runner waits. Default: in a private repository.",
    ),
    path: optional(text, "The checkout. Default: the working directory."),
    "dry-run": dryRun,
  },
  outputs: {},
  async run(inputs, local: Local<Services>) {
    const isDry = inputs["dry-run"];
    const root = await findRoot(local, inputs.path ?? ".");
    const [existing, { config, hasFile }] = [await readLocalWorkflows(root), await readLocalConfig(root)];
    const notes: string[] = [];
    const doingWithout = (what: string): ((error: unknown) => undefined) =>
      ifForeseen(({ message }) => void notes.push(`${what} ${message}`));
    const hosted = await readHosted(local, root).catch(
      doingWithout("GitHub was not asked, so no label was made. Run this again for those."),
    );

    const parts = [...new Set(["train" as const, ...inputs.with])];
    const [checks, defaultBranch] = [inputs.checks ?? [], hosted?.defaultBranch ?? "main"];
    const repository = hosted?.services.github.repository;
    const setup = { workflows: existing, config, defaultBranch, repository };
    const [train] = trainsOf(setup);
    const ci = chooseCi(
      existing,
      inputs["ci-workflow"] ?? (train?.settings ?? config.train)["ci-workflow"],
      defaultBranch,
      checks.length + config.train.checks.length > 0 || train !== undefined,
    );
    const suite = inputs.suite === PLACEHOLDER ? (usesIn(existing)[0]?.suite ?? PLACEHOLDER) : inputs.suite;
    const isFrugal = inputs.frugal ?? hosted?.isPrivate ?? false;
    const isAllowed = config.train["merge-method"] !== "squash" || (hosted?.methods.includes("squash") ?? true);
    const planned = filesFor(
      { parts, suite, ci, checks, isFrugal, mergeMethod: isAllowed ? undefined : hosted?.methods[0] },
      existing,
    );
    if (hasFile) planned.delete(CONFIG_PATH);
    const kept = [...planned.keys()].filter((path) => existing.some(({ file }) => WORKFLOWS_FOLDER + file === path));
    const written = [...planned].filter(([path]) => !kept.includes(path));
    const added = written.flatMap(([path, content]) =>
      path === CONFIG_PATH ? [] : [parseWorkflow(path.slice(WORKFLOWS_FOLDER.length), content)],
    );
    // Before anything is written, since a bad setting in a workflow stops it.
    const newConfig = planned.get(CONFIG_PATH);
    const findings = inOrder([
      ...existing
        .filter((each) => kept.includes(WORKFLOWS_FOLDER + each.file) && usesIn([each]).length === 0)
        .map(clashWith),
      ...checkWorkflows({
        ...setup,
        workflows: [...existing, ...added],
        config: newConfig ? parseConfig(newConfig) : config,
      }),
    ]);
    if (!isDry) for (const [path, content] of written) await writeNew(join(root, path), content);
    const labels =
      hosted &&
      (await createLabels(hosted.services.github, config, parts, isDry).catch(
        doingWithout("The labels were not all made."),
      ));

    const isNewTrain = added.some(({ file }) => file === "merge-train.yml");
    const minutes =
      isNewTrain && hosted?.isPrivate
        ? await estimateMinutes(hosted.services, isFrugal).catch(doingWithout("The minutes were not estimated."))
        : undefined;
    const [wrote, created] = isDry ? ["Would write", "Would create"] : ["Wrote", "Created"];
    const done = [
      ...written.map(([path]) => `${wrote} ${code(path)}.`),
      ...kept.map((path) => `${code(path)} exists, and was left as it is.`),
      labels?.length ? `${created} the labels ${codeSeries(labels)}.` : "",
      isNewTrain ? describeCi(ci, existing, defaultBranch) : "",
      train && (inputs["ci-workflow"] ?? inputs.checks)
        ? "A workflow calls the train already, so name its CI there."
        : "",
      added.some(({ file }) => file === "worker.yml")
        ? "`worker.yml` runs Claude Code with the secret `ANTHROPIC_API_KEY`. Add that, or put your own agent there."
        : "",
      ...notes,
    ].filter(Boolean);
    const next = `Next: ${findings.length > 0 ? "see to the above, then " : ""}commit and push to the default branch, run \`signalbox doctor\`, and add the label ${code(config.labels.queue)} to a pull request.`;
    return {
      result: {
        written: written.map(([path]) => path),
        kept,
        labels: labels ?? [],
        frugal: isFrugal,
        minutes: minutes?.perMonth ?? null,
        findings,
      },
      text: [done.join("\n") || "All is there already.", minutes?.text, ...findings.map(describeFinding), next]
        .filter(Boolean)
        .join("\n\n"),
    };
  },
});

function clashWith({ file }: Workflow): Finding {
  return fault(
    `${code(file)} is not Signalbox's, and has the name of a file that it needs.`,
    "Rename it, and run this again.",
  );
}

function describeCi(ci: readonly Workflow[], existing: readonly Workflow[], base: string): string {
  const namesOf = (workflows: readonly Workflow[]): string => codeSeries(workflows.map(({ file }) => file));
  const others = namesOf(existing.filter((each) => runsOnPulls(each, base) && !isSignal(each) && !ci.includes(each)));
  return [
    ci.length > 0 && `The train will test with ${namesOf(ci)}.`,
    others && `It will not run ${others}. Add any that tests the code to \`ci-workflow\` in \`merge-train.yml\`.`,
  ]
    .filter(Boolean)
    .join(" ");
}

async function writeNew(path: string, content: string): Promise<void> {
  await mkdir(dirname(path), { recursive: true })
    .then(() => writeFile(path, content, { flag: "wx" }))
    .catch(ifFileFails("write", path));
}
