import type { Run } from "./types.js";

export type Blame =
  | { kind: "guilty"; failedRuns: number[] }
  /** It has failed twice, and the run that will show whether CI was working is still going. */
  | { kind: "await-witness" }
  | { kind: "test-alone"; failures: number; hasWitness: boolean };

/**
 * The only rule by which CI ejects. The pull request must fail twice with nothing else unlanded in the run, and a
 * witness must pass: a run that began after the first failure, and no later than the second one did. One outage cannot
 * cover both failures without also covering the witness, however soon after them it ends.
 *
 * A witness with members may have passed because one of them mends a base that nobody knew was broken. So it confirms
 * only a failure that began after it had passed, and had its chance to land.
 */
export function blame(number: number, failures: readonly Run[], runs: readonly Run[]): Blame {
  const strikes = failures.filter(
    ({ members, outdated }) => members.length === 1 && members[0] === number && !outdated,
  );
  const firstFailedAt = Math.min(...strikes.map(({ result }) => result?.at ?? Infinity));
  const witnesses = runs.filter(
    (run) => run.startedAt >= firstFailedAt && run.result?.green !== false && !run.members.includes(number),
  );
  const strikesSince = (time: number): Run[] => strikes.filter(({ startedAt }) => startedAt >= time);
  const confirms = ({ members, startedAt, result }: Run): boolean =>
    result !== undefined &&
    (strikesSince(result.at).length > 0 ||
      (members.length === 0 && strikesSince(startedAt).some(({ current }) => current)));

  if (strikes.length > 1) {
    if (witnesses.some(confirms)) return { kind: "guilty", failedRuns: strikes.map(({ id }) => id) };
    const isAwaited = ({ startedAt, result }: Run): boolean => !result && strikesSince(startedAt).length > 0;
    if (witnesses.some(isAwaited) && !witnesses.some(({ result }) => result)) return { kind: "await-witness" };
  }
  // In an outage every witness fails in turn. Only the bare base can tell that from bad luck.
  const hasWitness = witnesses.some(
    (run) => run.result !== undefined || run.members.length === 0 || strikes.length < 2,
  );
  return { kind: "test-alone", failures: strikes.length, hasWitness };
}
