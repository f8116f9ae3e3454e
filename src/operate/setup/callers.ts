// The files that `init` writes: the examples, fitted to one repository. edits/caller.ts then gives the train its CI.
import { parseDocument, type Document } from "yaml";
import type { PresetName } from "../../drain/agents/presets.js";
import { WORKFLOWS_FOLDER } from "../../github/workflow-files.js";
import type { Workflow } from "../../workflows/file.js";
import { putCodexIn } from "./agents.js";
import examples from "./callers.json" with { type: "json" };
import { isSignal, patternFor, usesIn } from "./uses.js";

export const PARTS = ["train", "recover", "housekeeping", "drain"] as const;
export type Part = (typeof PARTS)[number];

export interface Choices {
  parts: readonly Part[];
  /** With one, the drain also gets a reviewer. */
  agent: PresetName | undefined;
  /** If not, `init` writes one, where `signalbox run` too finds the reviewer. */
  hasConfig: boolean;
  /** As `owner/repo@ref`. */
  suite: string;
  /** Those of the reusable workflow, if the train has a token of its own. */
  secrets: Record<string, string> | undefined;
  isDispatching: boolean;
  hasOutsideCi: boolean;
  /** Given if it is not the default one. */
  mergeMethod: string | undefined;
  isFrugal: boolean;
}

export const SKILL = examples["SKILL.md"];
export const FRUGAL_TICKS_A_DAY = 4;

/** By path. A part that some workflow calls already is left out, whatever that file's name. */
export function filesFor(choices: Choices, existing: readonly Workflow[]): Map<string, string> {
  const { parts, agent, suite, secrets, isFrugal } = choices;
  const called = usesIn(existing).map(({ part }) => part);
  const signal = existing.find(isSignal);
  const files = new Map<string, string>();
  const add = (example: keyof typeof examples, fit: (document: Document) => void = () => undefined): void => {
    const [repository = "", ref = ""] = suite.split("@");
    const document = parseDocument(
      examples[example].replace(/OWNER\/signalbox(\/\S+)@v1/g, (_, path: string) => `${repository}${path}@${ref}`),
    );
    fit(document);
    const text = document.toString({ flowCollectionPadding: false, lineWidth: 0, nullStr: "" });
    files.set(example.replace(/^\w+\//, WORKFLOWS_FOLDER), spaced(text));
  };
  if (parts.includes("train") && !signal) add("smallest/merge-train-signal.yml");
  if (parts.includes("train") && !called.includes("merge-train.yml")) {
    add(secrets ? "app/merge-train.yml" : "smallest/merge-train.yml", (document) => {
      fitTrain(document, choices, signal?.name ?? "Merge train signal");
    });
  }
  for (const part of ["recover", "housekeeping"] as const)
    if (parts.includes(part) && !called.includes(`${part}.yml`)) add(`operating/${part}.yml`);
  if (parts.includes("drain") && !called.includes("drain.yml")) {
    add("drain/drain.yml", (document) => {
      document.setIn(["jobs", "drain", "with"], {
        "worker-workflow": "worker.yml",
        ...(agent && choices.hasConfig && { "review-workflow": "review.yml" }),
      });
      if (isFrugal) slowDown(document);
    });
    const fitting = (job: "work" | "review") => (document: Document) => {
      if (agent === "codex") putCodexIn(document, job);
    };
    add("drain/worker.yml", fitting("work"));
    if (agent) add("drain/review.yml", fitting("review"));
  }
  return files;
}

function fitTrain(document: Document, choices: Choices, name: string): void {
  const { secrets, isDispatching, hasOutsideCi, mergeMethod, isFrugal } = choices;
  document.setIn(["on", "workflow_run", "workflows"], document.createNode([patternFor({ name })], { flow: true }));
  if (hasOutsideCi) {
    // An outside CI reports through one of these.
    document.setIn(["on", "status"], null);
    document.setIn(["on", "check_suite"], document.createNode({ types: ["completed"] }, { flow: true }));
  }
  if (isFrugal) slowDown(document);
  const isCalledBack = isFrugal && isDispatching;
  if (isCalledBack) {
    const description = "The run that woke the train. wake-train fills this in.";
    document.setIn(["on", "workflow_dispatch"], { inputs: { "caller-run": { description } } });
  }
  const inputs = {
    ...(mergeMethod && { "merge-method": mergeMethod }),
    ...(isFrugal && { watch: "0s" }),
    ...(isCalledBack && { "caller-run": "${{ inputs.caller-run }}" }),
  };
  document.deleteIn(["jobs", "train", "with"]);
  if (secrets) document.setIn(["jobs", "train", "secrets"], secrets);
  if (Object.keys(inputs).length > 0) document.setIn(["jobs", "train", "with"], inputs);
}

/** Replacing a value also drops the blank line after it. */
function spaced(yaml: string): string {
  return yaml.replace(/(?<!\n)\n(?=permissions:)/, "\n\n");
}

function slowDown(document: Document): void {
  document.setIn(["on", "schedule", 0, "cron"], `17 */${24 / FRUGAL_TICKS_A_DAY} * * *`);
}
