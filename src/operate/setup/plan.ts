// All that `init` is to write, worked out before it changes anything.
import { existsSync } from "node:fs";
import { join } from "node:path";
import { stringify } from "yaml";
import { parseConfig } from "../../config/parse.js";
import { CONFIG_PATH } from "../../config/schema.js";
import { WORKFLOWS_FOLDER } from "../../github/workflow-files.js";
import { UsageError } from "../../runtime/errors.js";
import { code } from "../../runtime/text.js";
import { AGENTS } from "./agents.js";
import { filesFor, SKILL, type Choices } from "./callers.js";
import { Caller, type Wishes } from "./edits/caller.js";
import { Draft, type Edit } from "./edits/draft.js";
import { nameCiForWorkers } from "./edits/drain.js";
import { fault, trainsOf, type Finding, type Setup, type TrainUse } from "./findings.js";
import type { Survey } from "./survey.js";
import { usesIn } from "./uses.js";

export interface Plan {
  /** As it will be. */
  setup: Setup;
  /** Each of these two has a file's whole text, by its path. */
  created: Map<string, string>;
  changed: Map<string, string>;
  /** Those in the files that were there. */
  edits: Edit[];
  /** The paths of new files that are taken. */
  kept: string[];
  clashes: Finding[];
}

export async function planInit(
  { root, setup: before, hasConfig }: Survey,
  choices: Choices,
  wishes: Wishes,
): Promise<Plan> {
  const { catalogue } = before;
  const wanted = filesFor(choices, catalogue.workflows);
  const taken = catalogue.workflows.filter(({ file }) => wanted.has(WORKFLOWS_FOLDER + file));
  const kept = taken.map(({ file }) => WORKFLOWS_FOLDER + file);
  for (const path of kept) wanted.delete(path);

  const draft = new Draft({ ...before, catalogue: catalogue.with(wanted) });
  const callers = (): TrainUse[] => trainsOf(draft.setup).filter(({ part }) => part === "merge-train.yml");
  const [first, ...others] = callers();
  if (first && wishes.bases) {
    if (others.some(({ job }) => job !== first.job))
      throw new UsageError("Several jobs call the train. Nothing was written.", "Set `base` in each by hand.");
    new Caller(draft, first).serve(wishes.bases);
  }
  for (const train of callers()) await new Caller(draft, train).update(wishes);
  const [train] = trainsOf(draft.setup);
  const ci = train?.settings["ci-workflow"] ?? [];
  const isDrainNew = wanted.has(`${WORKFLOWS_FOLDER}drain.yml`);
  const isCiConfigured = hasConfig ? before.config.train["ci-workflow"].length > 0 : ci.length > 0;
  if (train && !isCiConfigured && isDrainNew && wanted.has(`${WORKFLOWS_FOLDER}worker.yml`))
    nameCiForWorkers(draft, train);

  const [created, changed] = [new Map<string, string>(), new Map<string, string>()];
  for (const [file, text] of draft.setup.catalogue.sources) {
    const old = catalogue.sources.get(file);
    if (text !== old) (old === undefined ? created : changed).set(WORKFLOWS_FOLDER + file, text);
  }
  const { agent } = choices;
  const settings = {
    ...(agent && { drain: { "review-workflow": "review.yml", ...(agent === "codex" && { model: agent }) } }),
    // A worker starts its own pull request's CI, and learns from here which that is.
    ...(ci.length > 0 && { train: { "ci-workflow": ci } }),
  };
  const isConfigNeeded = !hasConfig && Object.keys(settings).length > 0 && isDrainNew;
  const config = stringify(settings);
  if (isConfigNeeded) created.set(CONFIG_PATH, config);
  const skill = agent && AGENTS[agent].skill;
  if (skill && !existsSync(join(root, skill))) created.set(skill, SKILL);
  return {
    ...{ created, changed, kept },
    setup: isConfigNeeded ? { ...draft.setup, config: parseConfig(config) } : draft.setup,
    edits: draft.edits.filter(({ file }) => catalogue.sources.has(file)),
    clashes: taken
      .filter((workflow) => usesIn([workflow]).length === 0)
      .map(({ file }) =>
        fault(
          `${code(file)} is not Signalbox's, and has the name of a file that it needs.`,
          "Rename it, and run this again.",
        ),
      ),
  };
}
