import { mkdir, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { CONFIG_PATH } from "../../config/schema.js";
import { WORKFLOWS_FOLDER } from "../../github/workflow-files.js";
import { defineCommand, type Local } from "../../runtime/command.js";
import { ifFileFails, ifForeseen, UsageError } from "../../runtime/errors.js";
import { groupBy } from "../../runtime/lists.js";
import { code, codeSeries } from "../../runtime/text.js";
import type { Services } from "../../services/services.js";
import { AGENTS } from "./agents.js";
import { registerApp } from "./app/register.js";
import { describeFinding, inOrder, servedBy, trainsOf, type Finding } from "./findings.js";
import { inferencesOf } from "./inferences.js";
import { createLabels } from "./labels.js";
import { estimateMinutes } from "./minutes.js";
import { planInit, type Plan } from "./plan.js";
import { checkRivals } from "./queue/bystanders.js";
import { prepareRequirement, requireQueue } from "./queue/require.js";
import { baseChecks, queueCheck } from "./repository-checks.js";
import { surveyOf, type DoingWithout, type Survey } from "./survey.js";
import { choicesOf, hasApp, INIT_INPUTS, wishesOf, type InitInputs } from "./wishes.js";
import { checkWorkflows } from "./workflow-checks.js";

export const init = defineCommand({
  operation: "init",
  description:
    "Set the train up, or bring its set-up up to date: write the workflows, make the safe edits to CI, list the others, and create the labels.",
  inputs: INIT_INPUTS,
  outputs: {},
  async run(inputs, local: Local<Services>) {
    const isDry = inputs["dry-run"];
    if (inputs["app-id"] && !inputs.require)
      throw new UsageError("`app-id` is given without `require`.", "Add `--require`.");
    const notes: string[] = [];
    const doingWithout: DoingWithout = (what) => ifForeseen(({ message }) => void notes.push(`${what} ${message}`));
    const survey = await surveyOf(local, inputs, doingWithout);
    const { root, hosted, setup } = survey;
    const choices = choicesOf(inputs, survey);
    const plan = await planInit(survey, choices, wishesOf(inputs, choices, setup, local));
    const findings = await findingsOf(plan, survey, inputs, doingWithout);
    const inferences = inferencesOf(plan.setup);
    const requirement =
      inputs.require && (await prepareRequirement(hosted?.services ?? (await local.connect(root)), plan.setup));

    // First, so that no caller is left with secrets that were never stored.
    const needsApp = inputs.app && !hasApp(survey);
    const app = needsApp && !isDry ? await registerApp(await local.connect(root)) : undefined;
    if (!isDry) await writeFiles(root, plan);
    const labels =
      hosted &&
      (await createLabels(hosted.services.github, setup.config, choices.parts, isDry).catch(
        doingWithout("The labels were not all made."),
      ));
    const knownApp = needsApp ? (app?.id ?? "unregistered") : inputs["app-id"];
    const queue = requirement ? await requireQueue(requirement, knownApp, isDry) : undefined;
    const minutes =
      hosted?.isPrivate && plan.created.has(`${WORKFLOWS_FOLDER}merge-train.yml`)
        ? await estimateMinutes(hosted.services, choices.isFrugal).catch(
            doingWithout("The minutes were not estimated."),
          )
        : undefined;

    const done = [
      needsApp && (app ? `Registered and installed the App ${code(app.slug)}.` : "Would register an App."),
      ...describeFiles(plan, isDry),
      labels?.length && `${isDry ? "Would create" : "Created"} the labels ${codeSeries(labels)}.`,
      ...adviceOn(plan, survey, inputs),
      ...notes,
    ].filter(Boolean);
    const hasFaults = findings.some(({ level }) => level === "fault");
    const hasChanges = plan.created.size + plan.changed.size > 0;
    const landThroughQueue = hasChanges ? "open a pull request with these changes and queue it, " : "";
    const isQueueRequired = queue
      ? queue.result.enforcement === "active"
      : setup.rules.get(setup.defaultBranch)?.queueCheck;
    const land = isQueueRequired ? landThroughQueue : "commit and push to the default branch, ";
    const { ready, queue: queued } = setup.config.labels;
    const first = inputs.agent ? `${code(ready)} to an issue` : `${code(queued)} to a pull request`;
    const next = `Next: ${hasFaults ? "fix the faults above, then " : ""}${land}run \`signalbox doctor\`, and add the label ${first}.`;
    const summary = done.join("\n") || (!queue && "All is there already.");
    return {
      result: {
        written: [...plan.created.keys()],
        edited: plan.edits,
        kept: plan.kept,
        labels: labels ?? [],
        ruleset: queue?.result ?? null,
        frugal: choices.isFrugal,
        minutes: minutes?.perMonth ?? null,
        inferences,
        findings,
      },
      text: [summary, queue?.text, ...inferences, minutes?.text, ...findings.map(describeFinding), next]
        .filter(Boolean)
        .join("\n\n"),
    };
  },
});

/** Those that `doctor` will have, as far as they can be known before the push. */
async function findingsOf(
  { setup, clashes }: Plan,
  { hosted }: Survey,
  inputs: InitInputs,
  doingWithout: DoingWithout,
): Promise<Finding[]> {
  const findings = [...clashes, ...checkWorkflows(setup)];
  const checks = hosted ? baseChecks(hosted.services, setup, hosted.line) : [];
  // The ruleset is about to change, so what is wrong with it now does not matter.
  if (inputs.require) findings.push(...checkRivals(setup, [...new Set(trainsOf(setup).flatMap(servedBy))]));
  else if (hosted) checks.push(queueCheck(hosted.services, setup));
  for (const [subject, check] of checks)
    findings.push(...((await check().catch(doingWithout(`${subject} could not be read.`))) ?? []));
  return inOrder(findings.filter(({ level }) => level !== "unchecked"));
}

async function writeFiles(root: string, { created, changed }: Plan): Promise<void> {
  for (const [file, text] of [...changed, ...created]) {
    const path = join(root, file);
    await mkdir(dirname(path), { recursive: true })
      .then(() => writeFile(path, text, { flag: created.has(file) ? "wx" : "w" }))
      .catch(ifFileFails("write", path));
  }
}

function describeFiles({ created, edits, kept }: Plan, isDry: boolean): string[] {
  const [wrote, edited] = isDry ? ["Would write", "Would edit"] : ["Wrote", "Edited"];
  return [
    ...[...created.keys()].map((path) => `${wrote} ${code(path)}.`),
    ...[...groupBy(edits, ({ file }) => [file])].map(([file, own]) => {
      const actions = [...groupBy(own, ({ action }) => [action])].map(
        ([action, same]) => `${action} ${codeSeries([...new Set(same.map(({ subject }) => subject))])}`,
      );
      return `${edited} ${code(WORKFLOWS_FOLDER + file)} to ${actions.join(", and to ")}.`;
    }),
    ...kept.map((path) => `${code(path)} exists, and was left as it is.`),
  ];
}

function adviceOn(plan: Plan, survey: Survey, inputs: InitInputs): (string | false)[] {
  const { setup } = plan;
  const isCiGiven = (inputs["ci-workflow"] ?? inputs.checks) !== undefined;
  const isStillNamed = trainsOf(setup).some(
    ({ settings }) => settings["ci-workflow"].length + settings.checks.length > 0,
  );
  return [
    isCiGiven &&
      trainsOf(survey.setup).length > 0 &&
      "A workflow calls the train already, and keeps the CI that it names.",
    inputs.app &&
      !isCiGiven &&
      isStillNamed &&
      "For candidates to be opened as pull requests, take `ci-workflow` and `checks` out of the caller and the configuration file.",
    ...adviceOnAgent(plan, survey, inputs),
  ];
}

function adviceOnAgent({ setup, created }: Plan, { secretNames }: Survey, { agent }: InitInputs): (string | false)[] {
  if (!created.has(`${WORKFLOWS_FOLDER}worker.yml`)) {
    return [
      agent !== undefined &&
        "The drain keeps the worker that it has. For a new one, remove the workflows of the drain, the worker and the reviewer, and run this again.",
    ];
  }
  const { name, secret } = AGENTS[agent ?? "claude"];
  const { drain, guard, worktree } = setup.config;
  return [
    secretNames.includes(secret)
      ? `${name} runs with the secret ${code(secret)}, which is there.`
      : `${name} needs one secret. Add it with ${code(`gh secret set ${secret}`)}.`,
    agent !== undefined &&
      !drain["review-workflow"] &&
      `For \`signalbox run\` to start reviews too, set \`drain.review-workflow: review.yml\` in ${code(CONFIG_PATH)}.`,
    !worktree.verify && `Set \`worktree.verify\` in ${code(CONFIG_PATH)} to your test command.`,
    guard.autonomy === "draft" &&
      "Its pull requests are drafts for you to review. With `guard.autonomy: auto_merge`, those that pass CI and review land by themselves.",
  ];
}
