// Seeded merge-queue workloads. Times are in minutes.

interface Ci {
  slots: number;
  ciMinutes: number;
  /** A run's length varies by up to this fraction either way. */
  ciJitter: number;
  /** How often a good tree fails. */
  flakeRate: number;
}

interface Shape extends Ci {
  count: number;
  perHour: number;
  brokenRate: number;
  clashRate: number;
}

export interface PullRequest {
  number: number;
  arrives: number;
  /** Fails on the current base, although its own CI was green. */
  broken: boolean;
  /** An earlier PR; a tree that holds both fails. */
  clashesWith?: number;
  /** From 0 to 1. It picks the job that covers the PR; some jobs cover more PRs than others. */
  area: number;
  /** Whether the PR's files point to that job. */
  hinted: boolean;
}

export interface Workload extends Ci {
  seed: number;
  prs: PullRequest[];
}

const COMMON = { slots: 4, ciMinutes: 10, ciJitter: 0.2, flakeRate: 0.02, brokenRate: 0.02, clashRate: 0.01 };

const SHAPES = {
  quiet: { ...COMMON, count: 60, perHour: 3 },
  fleet: { ...COMMON, count: 240, perHour: 30 },
  storm: { ...COMMON, count: 400, perHour: 120 },
  burst: { ...COMMON, count: 50, perHour: Infinity },
  rough: { ...COMMON, count: 240, perHour: 30, flakeRate: 0.1, brokenRate: 0.06, clashRate: 0.02 },
} satisfies Record<string, Shape>;

export type WorkloadName = keyof typeof SHAPES;
export const WORKLOAD_NAMES = Object.keys(SHAPES) as WorkloadName[];

/** Mulberry32, with the seed scrambled so that neighbouring seeds give unrelated sequences. */
export function random(seed: number): () => number {
  let state = Math.imul(seed + 1, 0x9e3779b1) >>> 0;
  return () => {
    state = (state + 0x6d2b79f5) >>> 0;
    let x = Math.imul(state ^ (state >>> 15), state | 1);
    x ^= x + Math.imul(x ^ (x >>> 7), x | 61);
    return ((x ^ (x >>> 14)) >>> 0) / 2 ** 32;
  };
}

/** The order of the random draws is part of the benchmark: changing it changes every figure. */
export function workload(name: WorkloadName, seed: number): Workload {
  const { count, perHour, brokenRate, clashRate, ...ci } = SHAPES[name];
  const next = random(seed);
  const nextPlace = random(seed + 104729);
  const prs: PullRequest[] = [];
  let minute = 0;
  for (let number = 1; number <= count; number++) {
    minute += (-Math.log(1 - next()) * 60) / perHour;
    const fate = next();
    const recent = prs[prs.length - 1 - Math.floor(next() * 8)];
    const broken = fate < brokenRate;
    const partner = !broken && fate < brokenRate + clashRate ? recent : undefined;
    const area = nextPlace() ** 1.5;
    prs.push({
      number,
      arrives: Number(minute.toFixed(2)),
      broken,
      clashesWith: partner?.number,
      area: partner?.area ?? area,
      hinted: nextPlace() < 0.5,
    });
  }
  return { ...ci, seed, prs };
}
