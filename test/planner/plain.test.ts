import { describe, expect, test } from "vitest";
import { plainPlanner as plan } from "../../src/planner/plain.js";
import type { Situation } from "../../src/planner/types.js";
import { MINUTE } from "../../src/runtime/clock.js";
import { failed, passed, rider, running, situation } from "./builders.js";

describe("starting runs", () => {
  // prettier-ignore
  const cases: [string, Situation, number[][]][] = [
    ["an empty queue starts nothing", situation([]), []],
    ["each batch contains the one before it", situation([1, 2, 3]), [[1], [1, 2], [1, 2, 3]]],
    ["riders are shared among the slots", situation([1, 2, 3, 4], [], { slots: 2 }), [[1, 2], [1, 2, 3, 4]]],
    ["a batch grows by at most `maxBatch`", situation([1, 2, 3], [], { slots: 2, maxBatch: 1 }), [[1], [1, 2]]],
    ["a newcomer joins behind the running batch", situation([1, 2], [running([1])]), [[1, 2]]],
    ["nothing starts while the slots are full", situation([1, 2], [running([1])], { slots: 1 }), []],
    ["priority goes first", situation([1, rider(2, { priority: true })]), [[2], [2, 1]]],
    ["a rider follows what it depends on", situation([rider(1, { dependsOn: [2] }), 2]), [[2], [2, 1]]],
    ["what a priority rider depends on goes first too", situation([1, 2, rider(3, { priority: true, dependsOn: [2] })]), [[2], [2, 3], [2, 3, 1]]],
    ["a rider waits for a dependency that is held", situation([rider(1, { held: true }), rider(2, { dependsOn: [1] }), 3]), [[3]]],
    ["a circle of dependencies stops only itself", situation([rider(1, { dependsOn: [2] }), rider(2, { dependsOn: [1] }), 3]), [[3]]],
    ["a conflict waits while others pass it", situation([1, rider(2, { conflictsWith: [1] }), 3]), [[1], [1, 3]]],
    ["a conflict counts from either side", situation([rider(1, { conflictsWith: [2] }), 2]), [[1]]],
    ["nobody joins a lone rider", situation([rider(1, { alone: true }), 2]), [[1]]],
    ["nobody passes a lone rider", situation([1, rider(2, { alone: true }), 3]), [[1]]],
    ["a held zone stops only its own riders", situation([rider(1, { held: true }), 2]), [[2]]],
    ["a failed batch is halved", situation([1, 2, 3, 4], [failed([1, 2, 3, 4])]), [[1, 2], [3, 4]]],
    ["the rest go on without a failed batch", situation([1, 2, 3], [failed([1, 2])]), [[1], [2], [3]]],
    ["suspects leave half of the slots to the rest", situation([1, 2, 3], [failed([1, 2])], { slots: 2 }), [[1], [3]]],
    ["a pass on a base that has moved is tested again", situation([1], [passed([1], 0, { current: false })]), [[1]]],
    ["one that passes only with another that cannot land with it becomes a suspect", situation([1, 2], [passed([1, 2]), failed([1], 10)], { maxBatch: 1 }), [[1], [2]]],
    ["two that pass alone and fail together are kept apart", situation([1, 2], [failed([1, 2]), passed([1], 10, { current: false }), passed([2], 10, { current: false })]), [[1]]],
  ];
  test.each(cases)("%s", (_, given, start) => {
    expect(plan(given)).toMatchObject({ start, land: undefined, eject: [] });
  });
});

describe("landing", () => {
  test("takes the longest green run", () => {
    const [short, long] = [passed([1]), passed([1, 2])];
    expect(plan(situation([1, 2], [short, long])).land).toBe(long.id);
  });

  test("does not wait for a shorter run", () => {
    const long = passed([1, 2]);
    expect(plan(situation([1, 2], [running([1]), long])).land).toBe(long.id);
  });

  test("goes one at a time when `maxBatch` is 1", () => {
    const [short, long] = [passed([1]), passed([1, 2])];
    expect(plan(situation([1, 2], [short, long], { maxBatch: 1 })).land).toBe(short.id);
  });

  test("wastes a longer run only for a priority rider", () => {
    const [lead, green] = [running([2, 3]), passed([1])];
    expect(plan(situation([1, 2, 3], [lead, green]))).toMatchObject({ land: undefined, start: [[2, 3, 1]] });
    expect(plan(situation([rider(1, { priority: true }), 2, 3], [lead, green])).land).toBe(green.id);
  });

  test.each<[string, Situation]>([
    ["a run that is not finished", situation([1], [running([1])])],
    ["a run of an older base", situation([1], [passed([1], 0, { current: false })])],
    ["a run with a withdrawn member", situation([1], [passed([1, 2])])],
    ["a run with a held member", situation([1, rider(2, { held: true })], [passed([1, 2])])],
    ["anything after a landing stopped part of the way", situation([1], [passed([1])], { baseUntested: true })],
  ])("never takes %s", (_, given) => {
    expect(plan(given).land).toBeUndefined();
  });
});

describe("cancelling", () => {
  test.each<[string, Situation, number[][]]>([
    ["a member was withdrawn", situation([1], [running([1, 2])]), [[1]]],
    ["someone moved the base", situation([1], [running([1], 0, { current: false, outdated: true })]), [[1]]],
    ["it contains a run that failed", situation([1, 2], [running([1, 2]), failed([1])]), [[1], [2]]],
  ])("frees the slot of a run when %s, and blames nobody", (_, given, start) => {
    expect(plan(given)).toMatchObject({ cancel: [given.runs[0]?.id], start, eject: [] });
  });
});

describe("blame", () => {
  test("ejects after two lone failures with a pass between them, and names both", () => {
    const [first, second] = [failed([1]), failed([1], 10)];
    expect(plan(situation([1], [first, passed([], 10), second])).eject).toEqual([
      { number: 1, failedRuns: [first.id, second.id] },
    ]);
  });

  test("takes a neighbour's pass as proof that CI works", () => {
    const given = situation([1, 2], [failed([1]), passed([2], 10), failed([1], 20)]);
    expect(plan(given).eject).toMatchObject([{ number: 1 }]);
  });

  test("tests the bare base beside the retry when there is no neighbour", () => {
    expect(plan(situation([1], [failed([1])])).start).toEqual([[], [1]]);
  });

  test("tries once more when the neighbour that passed has landed since, as it may have mended the base", () => {
    const before = { current: false };
    const given = situation([1], [failed([1], 0, before), passed([], 10), failed([1], 10, before)]);
    expect(plan(given)).toMatchObject({ eject: [], start: [[1]] });
  });

  test("does not take the pass of a fix for the base as proof that the base is sound", () => {
    const fix = rider(2, { fixesBase: true, held: true });
    const given = situation([1, fix], [failed([1]), passed([2], 10), failed([1], 20)]);
    expect(plan(given)).toMatchObject({ eject: [], start: [[], [1]] });
  });

  const moved = { current: false, outdated: true };
  test.each([
    ["one failure", [failed([1]), passed([], 10)]],
    ["failures in company", [failed([1, 2]), passed([], 10), failed([1, 2], 10)]],
    ["two failures with no pass", [failed([1]), failed([1], 10)]],
    ["a pass that began before the first failure", [failed([1]), passed([], 5), failed([1], 10)]],
    ["two failures before the only pass", [failed([1]), failed([1], 10), passed([], 20)]],
    ["a failure beside a neighbour's pass", [failed([1]), passed([2], 10), failed([1], 10)]],
    ["a witness that is still running", [failed([1]), running([], 10), failed([1], 10)]],
    ["a failure on a base that has been replaced", [failed([1], 0, moved), passed([], 10), failed([1], 10)]],
    ["failures that it has since passed", [failed([1]), passed([], 10), failed([1], 10), passed([1], 20)]],
    ["failures while the base is red", [failed([1]), passed([2], 10), failed([1], 20), failed([], 20)]],
  ])("ejects nobody for %s", (_, runs) => {
    expect(plan(situation([1, 2], runs)).eject).toEqual([]);
  });
});

describe("a red base", () => {
  test("pauses all but the riders that fix it", () => {
    const { start, reasons } = plan(situation([1, rider(2, { fixesBase: true })], [failed([]), failed([], 10)]));
    expect(start).toEqual([[2]]);
    expect(reasons.get(1)).toBe("It waits for the base to pass CI.");
  });

  test("lets a fix land", () => {
    const fix = passed([2], 10);
    expect(plan(situation([1, rider(2, { fixesBase: true })], [failed([]), fix])).land).toBe(fix.id);
  });

  test.each([
    [1, 0],
    [2, 1],
    [4, 4],
    [9, 30],
  ])("that has failed %i times is tested again after %i minutes", (failures, pause) => {
    const runs = Array.from({ length: failures }, (_, index) => failed([], index * 60));
    const given = situation([1], runs);
    const due = given.now + pause * MINUTE;
    expect(plan({ ...given, now: due - 1 }).start).toEqual([]);
    expect(plan({ ...given, now: due }).start).toEqual([[]]);
  });

  test("is left alone while nobody waits", () => {
    expect(plan(situation([], [failed([])])).start).toEqual([]);
  });

  test("is tested at once when it moves", () => {
    const runs = [0, 10, 20].map((start) => failed([], start, { current: false, outdated: true }));
    expect(plan(situation([1], runs)).start).toEqual([[]]);
  });

  test("holds nothing against those who failed on it once it has passed", () => {
    const runs = [failed([1, 2]), failed([], 10), passed([], 20)];
    expect(plan(situation([1, 2], runs, { slots: 1 })).start).toEqual([[1, 2]]);
  });
});

test("a tip left by an interrupted landing is tested even if nobody waits", () => {
  expect(plan(situation([], [], { baseUntested: true })).start).toEqual([[]]);
});

test.each<[string, Situation]>([
  ["It is being tested.", situation([2])],
  ["It waits for a free CI slot.", situation([1, 2], [running([1])], { slots: 1 })],
  ["Someone else holds one of its zones.", situation([rider(2, { held: true })])],
  ["It lands after #1.", situation([rider(1, { held: true }), rider(2, { dependsOn: [1] })])],
  ["It conflicts with #1, and waits to see whether that lands.", situation([1, rider(2, { conflictsWith: [1] })])],
  ["It rides alone, once the runs ahead have finished.", situation([1, rider(2, { alone: true })])],
  ["It waits behind #1, which rides alone.", situation([rider(1, { alone: true }), 2])],
  ["It was in a run that failed, and one of #1 and #2 is being singled out.", situation([1, 2], [failed([1, 2])])],
  ["It was in a run that failed, and is being tested on its own.", situation([2], [failed([2])])],
])("a rider is told: %s", (reason, given) => {
  expect(plan(given).reasons.get(2)).toBe(reason);
});
