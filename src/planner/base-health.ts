import { MINUTE } from "../runtime/clock.js";
import type { Run, Situation } from "./types.js";

export type BaseHealth = { kind: "sound" } | { kind: "untested" } | { kind: "red"; run: Run; retestAt: number };

/** The first retest is at once, since one failure may be a flake. */
const RETEST_AFTER = [0, 1, 2, 4, 8, 16].map((minutes) => minutes * MINUTE);
const LONGEST_RETEST = 30 * MINUTE;

export function healthOf({ runs, baseUntested }: Pick<Situation, "runs" | "baseUntested">): BaseHealth {
  const tests = runs
    .filter((run) => run.members.length === 0 && run.result)
    .sort((one, other) => (one.result?.at ?? 0) - (other.result?.at ?? 0));
  const ofThisBase = tests.filter((run) => run.current);
  const latest = ofThisBase.at(-1);
  // A base that was red and has moved since may have been fixed, but that is not known.
  if (!latest?.result) return { kind: baseUntested || tests.at(-1)?.result?.green === false ? "untested" : "sound" };
  if (latest.result.green) return { kind: "sound" };

  const failuresInARow = ofThisBase.length - 1 - ofThisBase.findLastIndex((run) => run.result?.green);
  return {
    kind: "red",
    run: latest,
    retestAt: latest.result.at + (RETEST_AFTER[failuresInARow - 1] ?? LONGEST_RETEST),
  };
}
