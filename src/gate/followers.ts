// The jobs that cannot end before the asking one does, so that waiting for them would be waiting for ever. Only the
// workflow files tell: a job that `needs` it, and another gate that is waiting for it.
import * as z from "zod";
import type { CommitChecks } from "../github/checks.js";
import type { GitHub } from "../github/client.js";
import { readFiles } from "../github/repository.js";
import { WORKFLOWS_FOLDER } from "../github/workflow-files.js";
import { duration, glob, list } from "../runtime/kinds.js";
import { reachableFrom } from "../runtime/lists.js";
import { parseYaml } from "../runtime/yaml.js";
import { matches } from "./evidence.js";
import { findOwnJob, type JobName, type OwnJob } from "./own-job.js";

const scalar = z.coerce.string().optional();
const step = z.object({ uses: scalar, with: z.object({ checks: scalar, wait: scalar }).optional() });
const job = z.object({
  name: scalar,
  needs: z.union([z.array(z.string()), z.string().transform((key) => [key])]).default([]),
  steps: z.array(step).default([]),
});
const workflowSchema = z.object({ jobs: z.record(z.string(), job) });

type Job = z.output<typeof job>;
type Jobs = Record<string, Job>;

/** The names or globs that a gate waits for. With none, it waits for everything. */
interface Awaited {
  byUs: readonly string[];
  /** By a gate that is given no `checks`. */
  byDefault: readonly string[];
}

const GATE = /\/(ci-gate-status|gate-and-merge)(@|$)/;
const CHECKOUT = /^actions\/checkout@/;

/** The jobs of the workflows that are running on a commit. Each file is read once. */
export class Workflows {
  readonly #jobs = new Map<string, Jobs>();

  constructor(
    private readonly github: GitHub,
    private readonly revision: string,
  ) {}

  async followersOf(own: OwnJob | undefined, checks: CommitChecks, awaited: Awaited): Promise<JobName[]> {
    if (!own || !checks.suites.some(({ run }) => run?.id === own.run)) return [];
    const unread = checks.suites.flatMap(({ run, status }) =>
      run && status !== "COMPLETED" && !this.#jobs.has(run.workflow) ? [run.workflow] : [],
    );
    const paths = unread.map((workflow) => WORKFLOWS_FOLDER + workflow);
    const files = await readFiles(this.github, this.revision, paths);
    for (const workflow of unread) this.#jobs.set(workflow, jobsOf(files.get(WORKFLOWS_FOLDER + workflow)));
    return followersIn(this.#jobs, own, checks, awaited);
  }
}

function followersIn(
  workflows: ReadonlyMap<string, Jobs>,
  own: OwnJob,
  checks: CommitChecks,
  awaited: Awaited,
): JobName[] {
  const ownWorkflow = checks.suites.find(({ run }) => run?.id === own.run)?.run?.workflow ?? "";
  const ownJobs = workflows.get(ownWorkflow) ?? {};
  const ownName = findOwnJob(checks, own)?.name ?? ownJobs[own.key]?.name ?? own.key;
  // Inside a called workflow the key is that file's, and may be any job's in the caller.
  const isKeyOurs = (ownJobs[own.key]?.steps ?? []).some(({ uses = "" }) => GATE.test(uses));
  const gates = [...workflows].flatMap(([workflow, jobs]) =>
    Object.entries(jobs)
      .filter(([key]) => workflow !== ownWorkflow || key !== own.key)
      .filter(([key, each]) => waitsFor(ownName, each, awaited) && !isWanted(each.name ?? key, each, awaited))
      .map(([key, { name = key }]) => ({ workflow, name })),
  );
  const dependants = isKeyOurs ? dependantsOf(own.key, ownJobs) : [];
  return [...gates, ...dependants.map((key) => ({ workflow: ownWorkflow, name: ownJobs[key]?.name ?? key }))];
}

/** A job that does anything before its gate may still be at that, and so may yet fail. */
function waitsFor(name: string, { steps }: Job, { byDefault }: Awaited): boolean {
  const first = steps.find(({ uses = "" }) => !CHECKOUT.test(uses));
  const action = GATE.exec(first?.uses ?? "")?.[1];
  const { checks = "", wait } = first?.with ?? {};
  const waits = wait ? duration.safeParse(wait).data !== 0 : action === "gate-and-merge";
  if (!action || !waits) return false;
  const patterns = checks ? list(glob).safeParse(checks).data : byDefault;
  if (!patterns) return false;
  return patterns.length === 0 || patterns.some((pattern) => matches(name, pattern));
}

/** It was asked for by name, and has work of its own after its gate. */
function isWanted(name: string, { steps }: Job, { byUs }: Awaited): boolean {
  const hasOwnWork = steps.some(({ uses = "" }) => !GATE.test(uses) && !CHECKOUT.test(uses));
  return hasOwnWork && byUs.some((pattern) => matches(name, pattern));
}

function dependantsOf(key: string, jobs: Jobs): string[] {
  const needing = (needed: string): string[] =>
    Object.keys(jobs).filter((other) => jobs[other]?.needs.includes(needed));
  return [...reachableFrom([key], needing)].slice(1);
}

function jobsOf(source = ""): Jobs {
  try {
    return workflowSchema.parse(parseYaml(source)).jobs;
  } catch {
    // Then none of its jobs is excused, which can only make the wait longer.
    return {};
  }
}
