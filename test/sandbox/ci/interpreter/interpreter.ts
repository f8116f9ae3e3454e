// Works out, from the workflow files alone, which jobs and matrix legs a run has and how each ends.
import type { WorkflowRun } from "../../model/types.js";
import type { World } from "../../model/world.js";
import type { Job } from "../judges.js";
import { type Workflow, workflowsAt } from "../workflow-files.js";
import { definitionOf, type JobDefinition } from "./definition.js";
import { githubContextOf, typedInputs } from "./event.js";
import { type Contexts, holds, render, type Standing } from "./expressions.js";
import { type Call, combine, InvalidWorkflow, isUntrusted, type Outcome, playJob } from "./legs.js";
import type { JobRecord, Result, StepJudge } from "./records.js";
import { secretsContext } from "./steps.js";

export interface InterpreterOptions {
  /** How long a job that is not skipped takes. By default a minute, on a virtual clock. */
  duration?: (job: JobRecord) => number;
}

interface Setting extends InterpreterOptions {
  world: World;
  run: WorkflowRun;
  judge: StepJudge;
  jobs: JobRecord[];
  doubts: Set<string>;
}

/** [7.8] */
const MOST_LEVELS = 10;

export class Interpreter {
  constructor(private readonly setting: Setting) {}

  /** An invalid workflow has no jobs, and so fails. */
  plan(): Job[] {
    const { world, run, jobs, duration } = this.setting;
    const planned = new Map<JobRecord, Job>();
    try {
      const workflow = this.#find(run.path);
      const trigger = run.event === "workflow_dispatch" ? workflow.on?.workflow_dispatch : undefined;
      const inputs = typedInputs(trigger, (name) => run.inputs[name]);
      const secrets = secretsContext(isUntrusted(run) ? {} : undefined);
      const contexts = { github: githubContextOf(world, run), inputs, secrets };
      const call = { contexts, depth: 1, find: this.#find.bind(this), play: this.#playWorkflow.bind(this) };
      for (const record of this.#playWorkflow(workflow, call).records) {
        const { name, result, commit, tolerated } = record;
        planned.set(record, {
          ...{ name, conclusion: result, commit, tolerated, unconditional: true },
          needs: record.needs.flatMap((need) => planned.get(need) ?? []),
          duration: result === "skipped" ? 0 : duration?.(record),
          onStart: (check) => void jobs.push(Object.assign(record, { check })),
        });
      }
    } catch (error) {
      if (!(error instanceof InvalidWorkflow)) throw error;
      this.#doubt(`${error.message}, so its runs fail.`);
    }
    return [...planned.values()];
  }

  #doubt(text: string): void {
    this.setting.doubts.add(`${this.setting.run.path}: ${text}`);
  }

  #find(path: string): Workflow {
    const workflow = workflowsAt(this.setting.world, this.setting.run.sha).find((each) => each.path === path);
    if (!workflow) throw new InvalidWorkflow(`There is no ${path}`);
    return workflow;
  }

  readonly #allows = (condition: string | undefined, contexts: Contexts, standing: Standing): boolean => {
    try {
      return holds(condition, contexts, standing);
    } catch {
      this.#doubt(`\`${condition?.trim()}\` cannot be evaluated, and is taken to hold.`);
      return true;
    }
  };

  #playWorkflow(workflow: Workflow, call: Call): Outcome {
    const definition = definitionOf(workflow);
    if (!definition || call.depth > MOST_LEVELS) throw new InvalidWorkflow(`${workflow.path} is not valid`);
    const ended = new Map<string, Outcome & { id: string; ancestors: Result[] }>();
    const waiting = new Map(Object.entries(definition.jobs));
    while (waiting.size > 0) {
      const [id, job] = [...waiting].find(([, { needs }]) => needs.every((need) => ended.has(need))) ?? [];
      if (!id || !job) throw new InvalidWorkflow(`A job of ${workflow.path} needs itself, or one that is not there`);
      waiting.delete(id);
      const needed = job.needs.flatMap((need) => ended.get(need) ?? []);
      // The status functions look at every job upstream, not only at those that are named.
      const ancestors = [...new Set(needed.flatMap((need) => [need.result, ...need.ancestors]))];
      const standing = {
        success: ancestors.every((each) => each === "success"),
        failure: ancestors.includes("failure"),
      };
      const needs = Object.fromEntries(needed.map(({ id, result, outputs }) => [id, { result, outputs }]));
      const { world, judge } = this.setting;
      const contexts = { ...call.contexts, needs };
      const workplace = {
        world,
        judge,
        workflow: definition,
        contexts,
        allows: this.#allows,
        doubt: this.#doubt.bind(this),
      };
      const blank = this.#blankRecord(id, job, call.caller, combine(needed).records);
      const outcome = this.#allows(job.if, contexts, standing)
        ? playJob(blank, workplace, call)
        : { result: "skipped" as const, outputs: {}, records: [blank] };
      ended.set(id.toLowerCase(), { ...outcome, id, ancestors });
    }
    const declared = Object.entries(workflow.on?.workflow_call?.outputs ?? {});
    const jobs = Object.fromEntries([...ended].map(([id, { result, outputs }]) => [id, { result, outputs }]));
    const outputs = Object.fromEntries(
      declared.map(([name, { value }]) => [name, render(value, { ...call.contexts, jobs })]),
    );
    return { ...combine([...ended.values()]), outputs };
  }

  /** The job as it is if skipped: one check, under its name as the file spells it. */
  #blankRecord(id: string, definition: JobDefinition, caller: JobRecord | undefined, needs: JobRecord[]): JobRecord {
    return {
      ...{ run: this.setting.run, definition, matrix: caller?.matrix ?? {}, steps: [] },
      id: caller ? `${caller.id}/${id}` : id,
      name: (caller ? `${caller.name} / ` : "") + (definition.name ?? id),
      needs: [...(caller?.needs ?? []), ...needs],
      ...{ privileged: false, tolerated: false, result: "skipped" },
    };
  }
}
