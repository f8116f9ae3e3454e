import type { RefFiles } from "../../src/git/types.js";
import type { Clock } from "../../src/runtime/clock.js";
import { UnreachableError } from "../../src/runtime/errors.js";

/** Time passes only by sleeping, and sleeping takes none. */
export function hastyClock(): Clock {
  let now = 0;
  return { now: () => now, sleep: async (duration) => void (now += duration), random: () => 0.5 };
}

interface Faults {
  /** How many of the next reads fail. */
  reads?: number;
  /** How many of the next swaps fail before they reach the remote. */
  requests?: number;
  /** How many of the next swaps fail after they took effect. */
  replies?: number;
  /** Runs before the loss of a reply is noticed. */
  meanwhile?: () => Promise<unknown>;
}

export function withFaults(files: RefFiles, faults: Faults): RefFiles {
  function failIfDue(kind: "reads" | "requests" | "replies"): void {
    if (!faults[kind]) return;
    faults[kind]--;
    throw new UnreachableError("The connection was reset.");
  }
  return {
    async read(ref) {
      failIfDue("reads");
      return files.read(ref);
    },
    readAll: (folder) => files.readAll(folder),
    async swap(...args) {
      failIfDue("requests");
      const outcome = await files.swap(...args);
      if (faults.replies) await faults.meanwhile?.();
      failIfDue("replies");
      return outcome;
    },
  };
}
