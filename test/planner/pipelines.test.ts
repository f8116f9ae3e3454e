import { describe, expect, test } from "vitest";
import { boardOf } from "../../src/planner/board.js";
import { noHistory } from "../../src/planner/inference/history.js";
import { planner as plan } from "../../src/planner/planner.js";
import type { OwnRun, Run, Situation } from "../../src/planner/types.js";
import { MINUTE } from "../../src/runtime/clock.js";
import { failed, passed, readyPr, running, situation } from "./builders.js";

const UNIT = ["unit (a)", "unit (b)", "unit (c)"];
const pipeline = [["lint"], UNIT, ["e2e"]];
const upTo = (last: number) => Array.from({ length: last }, (_, index) => index + 1);
const early = (number: number, own: Partial<OwnRun> = {}, more = {}) =>
  readyPr(number, { ownRun: { startedAt: 0, passedJobs: [], current: false, ...own }, ...more });
const red = (members: number[], failedJobs: string[], passedJobs: string[], more: Partial<Run> = {}, minute = 10) =>
  running(members, 0, { result: { green: false, at: minute * MINUTE, failedJobs, passedJobs }, ...more });
const chanceOf = (number: number, given: Situation) => boardOf({ ...given, pipeline }).beliefs.chanceOf(number);

describe("a pull request whose own CI is running", () => {
  // prettier-ignore
  const cases: [string, Situation, number[][]][] = [
    ["is tested at once", situation([early(1)]), [[1]]],
    ["needs no run if its own will do", situation([early(1, { current: true })]), []],
    ["has newcomers tested on top of its own run", situation([early(1, { current: true }), early(2)]), [[1, 2]]],
    ["is not put on trial", situation([early(1)], [failed([1])]), []],
    ["holds nobody up in a strict line", situation([early(1), 2], [], { strict: true, slots: 1, maxBatch: 1 }), [[2]]],
    ["holds nobody up if it is tested alone", situation([early(1, {}, { alone: true }), 2]), [[2]]],
    ["keeps its companion waiting for a while", situation([early(1), 2], [passed([1, 2])]), []],
    ["does not keep it waiting for long", situation([early(1), 2], [passed([1, 2])], { now: 15 * MINUTE }), [[2]]],
  ];
  test.each(cases)("%s", (_, given, start) => {
    expect(plan(given)).toMatchObject({ start, land: undefined, eject: [] });
  });

  test("lands on a pass from before, however late its own CI ends", () => {
    const pass = passed([1, 2]);
    expect(plan(situation([1, 2], [pass], { now: 90 * MINUTE })).land).toBe(pass.id);
  });

  test("is named to those who wait for it", () => {
    const { reasons } = plan(situation([early(1), 2], [passed([1, 2])]));
    expect(reasons.get(2)).toBe("It has passed, and waits for the own CI of #1, which passed with it.");
  });

  test("is as risky as history says, and less so with each job that it passes", () => {
    const history = { ...noHistory(), ownRuns: { seen: 200, failed: 60 } };
    const queue = [early(1), early(2, { passedJobs: ["lint", ...UNIT] }), 3];
    const [fresh, far, ready] = [1, 2, 3].map((number) => chanceOf(number, situation(queue, [], { history })));
    expect(fresh! - ready!).toBeCloseTo(0.28, 2);
    expect(far! - ready!).toBeCloseTo(0.28 / 5, 2);
  });

  test("waits for its quick jobs where slots are scarce", () => {
    const history = { ...noHistory(), ownRuns: { seen: 200, failed: 60 } };
    const queue = [...upTo(10), early(11, { passedJobs: ["lint", ...UNIT] }), early(12)];
    expect(plan(situation(queue, [], { history, pipeline, slots: 1 })).start).toEqual([upTo(11)]);
  });
});

describe("jobs that fail together", () => {
  test("the legs of a matrix suggest one culprit, where as many separate jobs suggest several", () => {
    const given = situation(upTo(12), [red(upTo(12), UNIT, ["lint", "e2e"]), passed([], 10)]);
    const culprits = (shape: string[][]) =>
      upTo(12).reduce((total, number) => total + boardOf({ ...given, pipeline: shape }).beliefs.chanceOf(number), 0);
    expect(culprits(pipeline)).toBeLessThan(1.5);
    expect(culprits(pipeline.flat().map((job) => [job]))).toBeGreaterThan(2);
  });

  test("one leg that passes clears a suspect of breaking them all", () => {
    const runs = [red([1, 2], UNIT, ["lint", "e2e"]), running([1], 10, { passedSoFar: ["unit (a)"] })];
    expect(chanceOf(1, situation([1, 2], runs))).toBeLessThan(0.1);
    expect(chanceOf(2, situation([1, 2], runs))).toBeGreaterThan(0.9);
  });
});

describe("a run that is failing", () => {
  test("is cancelled once it has no more to tell", () => {
    const run = red([1], ["lint"], [], { isFailing: true }, 2);
    expect(plan(situation([1], [run], { pipeline })).cancel).toEqual([run.id]);
  });

  test("goes on while it may tell about many, and its slot is not wanted", () => {
    const run = red(upTo(30), ["lint"], [], { isFailing: true }, 2);
    expect(plan(situation(upTo(30), [run], { pipeline, slots: 8 })).cancel).toEqual([]);
  });
});

describe("a second try of the failed jobs", () => {
  const history = { ...noHistory(), soundRuns: { seen: 100, failed: 20 }, flakyJobs: Array<string>(20).fill("e2e") };
  const after = (job: string, more: Partial<Run> = {}) => {
    const others = pipeline.flat().filter((each) => each !== job);
    const run = red([1, 2], [job], others, { canRerun: true, ...more });
    const { rerun, start, cancel } = plan(situation([1, 2], [run], { history, pipeline }));
    return { isRerun: rerun.includes(run.id), isCancelled: cancel.includes(run.id), start };
  };

  test("takes the place of a new run where a flake is the likeliest cause", () => {
    const { isRerun, start } = after("e2e");
    expect([isRerun, start.filter(({ length }) => length === 2)]).toEqual([true, []]);
  });

  test("is waited for while the other jobs go on", () => {
    expect(after("e2e", { isFailing: true })).toMatchObject({ isRerun: false, isCancelled: false });
  });

  test.each([
    ["the job seldom flakes", "lint", {}],
    ["the base has moved", "e2e", { current: false }],
    ["CI cannot do it", "e2e", { canRerun: false }],
  ])("is not made if %s", (_, job, more) => {
    expect(after(job, more).isRerun).toBe(false);
  });

  test("is no control run, since it leaves out the jobs that had passed", () => {
    const ejectionsWith = (isRerun: boolean) =>
      plan(situation([1, 2], [failed([1]), passed([2], 10, { isRerun, current: false }), failed([1], 20)])).eject;
    expect([ejectionsWith(false).length, ejectionsWith(true).length]).toEqual([1, 0]);
  });
});
