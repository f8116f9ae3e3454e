// The models of other queues, at their best in the world of real pipelines.
import type { PipelinePolicy } from "./pipeline.js";
import type { Policy, World } from "./simulate.js";

/**
 * A run is red, and is cancelled, at its first failed job, and an up-to-date PR lands on its own CI when the queue is
 * otherwise empty. It takes PRs once their own CI has passed.
 */
export function asRival(model: Policy): PipelinePolicy {
  return (world) => {
    // The models use only what the two worlds have in common.
    const step = model(world as unknown as World);
    const seen = new Set<number>();
    return () => {
      for (const run of world.running.filter(({ failedJobs }) => failedJobs.length > 0)) {
        world.cancel(run);
        run.result = "red";
      }
      const [only, ...others] = world.waiting;
      const isAlone = only !== undefined && others.length === 0 && world.running.length === 0;
      if (isAlone && world.isTested(only) && !seen.has(only)) world.land([only]);
      for (const number of world.waiting) seen.add(number);
      step();
    };
  };
}
