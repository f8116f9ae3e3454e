// Turns the jobs that have ended into a puzzle: the failures to explain, and the faults that could explain them.
import { sum } from "../../runtime/numbers.js";
import { Symptoms } from "./symptoms.js";
import { flakeRateOf } from "./history.js";
import type { Evidence, ReadyPr, Run, Situation } from "../types.js";

/** One job that failed in one run. If no fault explains it, it was a flake. */
export interface Failure {
  job: string;
  flakeRate: number;
}

/** One way in which one suspect may be bad. */
export interface Fault {
  suspect: number;
  /** Faults with the same symptom break the same jobs. */
  symptom: number;
  /** Its part of the suspect's chance of being bad, less what the jobs that passed have ruled out. */
  weight: number;
  explains: Failure[];
  /** Its own CI, which is still running, will show it. */
  isOwn: boolean;
}

export interface Puzzle {
  faults: Fault[];
  /** How many pull requests the runs say something about. */
  tested: number;
}

type Observation = Evidence & Pick<Run, "lacks"> & { isGreen?: boolean };

/** The base, or CI itself, is a suspect too. No pull request has this number. */
export const BASE = 0;

/** How often a bad pull request passes the job that it breaks. Any that the run lacked may be the other half of a pair. */
const MISSED = { atLeast: 0.008, perLacking: 0.02, atMost: 0.1 };
/** How likely one that was up to date is to be bad, compared with any other. It can still clash with those ahead of it. */
const UP_TO_DATE = 0.35;
/** How much likelier a member is to be the cause when the failure names one of its files. */
const IMPLICATED = 10;
/** How likely the base is to have broken since a run last passed, compared with one pull request. */
const BASE_BREAKS = 0.05;
/** Older runs add little but work. */
const MOST_RUNS = 48;

export function puzzleOf(queue: readonly ReadyPr[], situation: Situation): Puzzle {
  const { history, pipeline } = situation;
  const evidence = evidenceOf(situation);
  const named = new Set(evidence.flatMap(({ failedJobs, passedJobs = [] }) => [...failedJobs, ...passedJobs]));
  const unheard = pipeline.flat().filter((job) => !named.has(job));
  const jobs = named.size + unheard.length > 0 ? [...named, ...unheard] : [""];
  const runs = evidence.map(({ members, failedJobs, passedJobs, implicated = [], lacks = [], isGreen }) => ({
    members: new Set(members),
    implicated,
    missRate: Math.min(MISSED.atMost, MISSED.atLeast + MISSED.perLacking * lacks.length),
    passed: new Set([...(passedJobs ?? (failedJobs.length > 0 ? [] : jobs)), ...(isGreen ? unheard : [])]),
    failures: failedJobs.map((job) => ({ job, flakeRate: flakeRateOf(job, jobs.length, history) })),
  }));
  const symptoms = new Symptoms(jobs, evidence, situation);

  const pulls = new Map(situation.queue.map((pull) => [pull.number, pull]));
  const tested = new Set(evidence.flatMap(({ members }) => members));
  const faults = [...new Set([...queue.map(({ number }) => number), ...tested])].flatMap((suspect): Fault[] => {
    const { zones = [], ownRun, wasUpToDate } = pulls.get(suspect) ?? {};
    const own = runs.filter(({ members }) => members.has(suspect));
    const unnoticed = (broken: readonly string[]): number => {
      const passes = own.filter(({ passed }) => broken.some((job) => passed.has(job)));
      // Whatever hid the fault once may well hide it again.
      return Math.min(1, ...passes.map(({ missRate }) => missRate / 2 ** (passes.length - 1)));
    };
    const faultsOf = (isOwn: boolean, priorOf: (broken: readonly string[]) => number): Fault[] => {
      const weightOf = (broken: readonly string[]): number =>
        symptoms.shareOf(zones, broken) * unnoticed(broken) * priorOf(broken);
      const seen = symptoms.seen.map((broken, index) => {
        const failuresIn = (some: typeof own): Failure[] =>
          some.flatMap(({ failures }) => failures.filter(({ job }) => broken.includes(job)));
        const isImplicated = failuresIn(own.filter(({ implicated }) => implicated.includes(suspect))).length > 0;
        const weight = weightOf(broken) * (isImplicated ? IMPLICATED : 1);
        return { suspect, isOwn, symptom: index + 1, weight, explains: failuresIn(own) };
      });
      const weight = sum(symptoms.unseen.map((job) => weightOf([job])));
      return [...seen, { suspect, isOwn, symptom: 0, weight, explains: [] }];
    };
    const ownFaults = ownRun
      ? faultsOf(true, (broken) => Number(!broken.some((job) => ownRun.passedJobs.includes(job))))
      : [];
    return [
      ...faultsOf(false, () => (suspect === BASE ? BASE_BREAKS : wasUpToDate ? UP_TO_DATE : 1)),
      ...ownFaults.filter(({ weight }) => weight > 0),
    ];
  });
  return { faults, tested: tested.size };
}

function evidenceOf({ runs, leftovers }: Situation): Observation[] {
  const greens = runs.filter(({ result }) => result?.green);
  const baseFailures = runs.filter(({ members, result }) => members.length === 0 && result?.green === false);
  const hasPassed = (from: number, until = Infinity): boolean =>
    greens.some(({ startedAt }) => startedAt >= from && startedAt <= until);
  const isBaseToBlame = (red: Run, failedAt: number): boolean =>
    baseFailures.some(({ startedAt, result }) => (result?.at ?? 0) > red.startedAt && !hasPassed(failedAt, startedAt));

  const own = runs.flatMap((run): Observation[] => {
    const { members, lacks, result, startedAt, passedSoFar: passedJobs = [] } = run;
    if (members.length === 0) return [];
    if (!result) return passedJobs.length > 0 ? [{ members, lacks, failedJobs: [], passedJobs }] : [];
    if (result.green) return [{ ...result, members, lacks, isGreen: true }];
    if (isBaseToBlame(run, result.at)) return [];
    // A failure that names no job still needs explaining.
    const failedJobs = result.failedJobs.length > 0 ? result.failedJobs : [""];
    return [{ ...result, failedJobs, lacks, members: hasPassed(startedAt) ? members : [...members, BASE] }];
  });
  return [...leftovers, ...own].slice(-MOST_RUNS);
}
