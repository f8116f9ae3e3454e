// How CI's jobs hang together, so that failures with one cause are not counted as several.
import type { Result } from "../gate/evidence.js";
import { groupBy } from "../runtime/lists.js";
import { checkOf } from "./deciding.js";
import type { Roles } from "./roles.js";

/** One check, with what the workflow files say of the job behind it. */
export interface PipelineJob {
  name: string;
  /** The legs of a matrix share it. Nothing, if no file has the job. */
  key?: string | undefined;
  /** The keys of all the jobs that it waits for. */
  needs?: readonly string[] | undefined;
}

export function pipelineJobOf(result: Result, roles: Roles): PipelineJob {
  const job = roles.jobBehind(checkOf(result));
  return { name: result.name, key: job?.key, needs: job?.needs.map(({ key }) => key) };
}

/** The names, with the legs of each matrix together. Where no file tells, they are those that differ only at the end. */
export function matricesOf(jobs: readonly PipelineJob[]): string[][] {
  const distinct = [...new Map(jobs.map((job) => [job.name, job])).values()];
  const groups = groupBy(distinct, ({ name, key }) => [key ?? name.replace(/ \(.*\)$|\W+\d+(\/\d+)?$/, "")]);
  return [...groups.values()].map((legs) => legs.map(({ name }) => name));
}

/** A job that needs a failed one, such as a final gate, only repeats that failure. */
export function withoutEchoes<Job extends PipelineJob>(failed: readonly Job[]): Job[] {
  return failed.filter(({ needs = [] }) => !failed.some(({ key }) => key !== undefined && needs.includes(key)));
}

/** A gate that always runs fails over jobs that were only cancelled [16.4], which says nothing against the tree. */
export function echoesCancelling(result: Result, all: readonly Result[], roles: Roles): boolean {
  if (result.outcome !== "failed") return false;
  const { needs = [] } = pipelineJobOf(result, roles);
  const needed = all.filter(
    (other) => other.source.suite === result.source.suite && needs.includes(pipelineJobOf(other, roles).key ?? ""),
  );
  return needed.some(({ outcome }) => outcome === "cancelled") && !needed.some(({ outcome }) => outcome === "failed");
}
