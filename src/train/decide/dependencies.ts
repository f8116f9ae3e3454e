// How `Depends on: #N` changes who is ready.
import { isSubset } from "../../planner/sets.js";
import { blocker, type Blocker } from "../../policy/blocker.js";
import { dependencyBlocker, type Unmet } from "../../policy/unmet.js";
import { reachableFrom } from "../../runtime/lists.js";
import { isTestable, stageFor, type Stage } from "../model/stage.js";

type Stages = ReadonlyMap<number, Stage>;

/** `needs` has what each queued pull request still waits for. */
export function withDependencies(stages: Stages, needs: ReadonlyMap<number, readonly Unmet[]>): Stages {
  const unmet = (pr: number): number[] => (needs.get(pr) ?? []).flatMap(({ number }) => number ?? []);
  const reachedFrom = (pr: number): Set<number> => reachableFrom(unmet(pr), unmet);
  const faultOf = ({ name, number, problem }: Unmet): Blocker[] => {
    if (number !== undefined && stages.has(number)) return [];
    return [dependencyBlocker({ name, problem: number !== undefined && problem === "open" ? "unqueued" : problem })];
  };

  const decide = (pr: number, stage: Stage): Stage => {
    if (!isTestable(stage)) return stage;
    // What else is wrong is told once its own CI has passed.
    const stopped = (...blockers: Blocker[]): Stage =>
      stageFor(...(stage.kind === "early" ? stage.blockers : blockers));
    const reached = [...reachedFrom(pr)];
    if (reached.includes(pr)) {
      const prs = reached.filter((each) => reachedFrom(each).has(pr)).sort((one, other) => one - other);
      return stopped(blocker("dependency-cycle", { prs }));
    }
    const faults = (needs.get(pr) ?? []).flatMap(faultOf);
    if (faults.length > 0) return stopped(...faults);
    const prs = reached.filter((each) => !isTestable(stages.get(each)) || reachedFrom(each).has(each));
    return prs.length > 0 ? stopped(blocker("dependency-waiting", { prs })) : { ...stage, dependsOn: unmet(pr) };
  };
  return new Map([...stages].map(([pr, stage]) => [pr, decide(pr, stage)]));
}

export function dependenciesOf(stage: Stage | undefined): number[] {
  return isTestable(stage) ? stage.dependsOn : [];
}

/** These, and all that they cannot land without. */
export function withWhatTheyNeed(prs: readonly number[], stages: Stages): Set<number> {
  return reachableFrom(prs, (pr) => dependenciesOf(stages.get(pr)));
}

/** Whether it is ready with all that it needs, none of which is still waiting for its own CI. */
export function isAllReady(pr: number, stages: Stages): boolean {
  return [...withWhatTheyNeed([pr], stages)].every((each) => stages.get(each)?.kind === "ready");
}

/** Whether each of these comes after all that it depends on. */
export function isInOrder(members: readonly number[], stages: Stages): boolean {
  return members.every((pr, place) => isSubset(dependenciesOf(stages.get(pr)), members.slice(0, place)));
}
