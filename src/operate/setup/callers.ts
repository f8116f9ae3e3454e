// The files that `init` writes: the examples, fitted to one repository.
import { parseDocument, stringify, type Document } from "yaml";
import { CONFIG_PATH } from "../../config/schema.js";
import { WORKFLOWS_FOLDER } from "../../github/workflow-files.js";
import examples from "./callers.json" with { type: "json" };
import { isSignal, patternFor, usesIn, type Workflow } from "./workflow-file.js";

export const PARTS = ["train", "recover", "housekeeping", "drain"] as const;
export type Part = (typeof PARTS)[number];

export interface Choices {
  parts: readonly Part[];
  /** As `owner/repo@ref`. */
  suite: string;
  ci: readonly Workflow[];
  checks: readonly string[];
  /** Given if it is not the default one. */
  mergeMethod: string | undefined;
  isFrugal: boolean;
}

export const FRUGAL_TICKS_A_DAY = 4;

/** By path. A part that some workflow calls already is left out, whatever that file's name. */
export function filesFor(choices: Choices, existing: readonly Workflow[]): Map<string, string> {
  const { parts, suite, ci, isFrugal } = choices;
  const called = usesIn(existing).map(({ part }) => part);
  const signal = existing.find(isSignal);
  const files = new Map<string, string>();
  const add = (file: keyof typeof examples, fit: (document: Document) => void = () => undefined): void => {
    const [repository = "", ref = ""] = suite.split("@");
    const document = parseDocument(
      examples[file].replace(/OWNER\/signalbox(\/\S+)@v1/g, (_, path: string) => `${repository}${path}@${ref}`),
    );
    fit(document);
    files.set(WORKFLOWS_FOLDER + file, spaced(document.toString({ flowCollectionPadding: false, lineWidth: 0 })));
  };
  if (parts.includes("train") && !signal) add("merge-train-signal.yml");
  if (parts.includes("train") && !called.includes("merge-train.yml")) {
    add("merge-train.yml", (document) => {
      fitTrain(document, choices, signal?.name ?? "Merge train signal");
    });
  }
  for (const part of ["recover", "housekeeping"] as const)
    if (parts.includes(part) && !called.includes(`${part}.yml`)) add(`${part}.yml`);
  if (parts.includes("drain") && !called.includes("drain.yml")) {
    add("drain.yml", (document) => {
      document.setIn(["jobs", "drain", "with"], { "worker-workflow": "worker.yml" });
      if (isFrugal) slowDown(document);
    });
    add("worker.yml");
    // A worker starts its own pull request's CI, and learns only from here which that is.
    if (ci.length > 0) files.set(CONFIG_PATH, stringify({ train: { "ci-workflow": ci.map(({ file }) => file) } }));
  }
  return files;
}

function fitTrain(document: Document, { ci, checks, mergeMethod, isFrugal }: Choices, signal: string): void {
  document.setIn(
    ["on", "workflow_run", "workflows"],
    document.createNode([{ name: signal }, ...ci].map(patternFor), { flow: true }),
  );
  if (checks.length > 0) {
    // An outside CI reports through one of these.
    document.setIn(["on", "status"], null);
    document.setIn(["on", "check_suite"], document.createNode({ types: ["completed"] }, { flow: true }));
  }
  if (isFrugal) {
    slowDown(document);
    const description = "The run that woke the train. wake-train fills this in.";
    document.setIn(["on", "workflow_dispatch"], { inputs: { "caller-run": { description } } });
  }
  const inputs = {
    "ci-workflow": ci.map(({ file }) => file).join(", "),
    checks: checks.join(", "),
    "merge-method": mergeMethod,
    ...(isFrugal && { watch: "0s", "caller-run": "${{ inputs.caller-run }}" }),
  };
  document.setIn(["jobs", "train", "with"], Object.fromEntries(Object.entries(inputs).filter(([, value]) => value)));
}

/** Replacing a value also drops the blank line after it. */
function spaced(yaml: string): string {
  return yaml.replace(/(?<!\n)\n(?=permissions:)/, "\n\n");
}

function slowDown(document: Document): void {
  document.setIn(["on", "schedule", 0, "cron"], `17 */${24 / FRUGAL_TICKS_A_DAY} * * *`);
}
