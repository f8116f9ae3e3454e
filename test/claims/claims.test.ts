import { beforeEach, expect, test } from "vitest";
import { Claims, describeTaskClaim, type TaskClaim } from "../../src/claims/claims.js";
import type { Liveness } from "../../src/liveness/owner.js";
import { HOUR } from "../../src/runtime/clock.js";
import { createSandbox, type Sandbox } from "../sandbox/index.js";

let sandbox: Sandbox;
beforeEach(() => void (sandbox = createSandbox()));

/** Each call is another process. An owner's name says how alive it is. */
function claims(): Claims {
  const { store, clock } = sandbox.client().services;
  return new Claims(store, clock, ({ name }) => Promise.resolve(name as Liveness));
}

function claim(id: string, name: Liveness = "live", task = "12"): TaskClaim {
  const expiresAt = sandbox.world.clock.now() + HOUR;
  return { task, id, purpose: "work", owner: { name }, branch: `agents/${task}/ann`, expiresAt };
}

const ids = async () => (await claims().read()).map(({ id }) => id);

test("[BL-01] of several workers with one name, exactly one takes a task", async () => {
  const rivals = await Promise.all(["a", "b", "c", "d"].map((id) => claims().take(claim(id))));
  const [winner] = await ids();
  expect(rivals.map((rival) => rival?.id).sort()).toEqual([winner, winner, winner, undefined]);
});

test.each([
  ["live", 2 * HOUR, "old"],
  ["unknown", 0, "old"],
  ["unknown", 2 * HOUR, "new"],
  ["dead", 0, "new"],
] as const)("when its owner is %s and %i ms have passed, the %s claim has the task", async (liveness, time, holder) => {
  await claims().take(claim("old", liveness));
  await sandbox.advance(time);
  await claims().take(claim("new"));
  expect(await ids()).toEqual([holder]);
});

test("of two that find the same dead claim, one replaces it", async () => {
  await claims().take(claim("old", "dead"));
  const rivals = await Promise.all(["a", "b"].map((id) => claims().take(claim(id))));
  expect(rivals.filter((rival) => !rival)).toHaveLength(1);
});

test("a claim is renewed by its id, and gives way only when named", async () => {
  await claims().take(claim("a"));
  await sandbox.advance(HOUR);
  const renewed = claim("a");
  expect(await claims().take(renewed)).toBeUndefined();
  expect(await claims().take(claim("b"), ["other"])).toEqual(renewed);
  expect(await claims().take(claim("b"), ["a"])).toBeUndefined();
  expect(await ids()).toEqual(["b"]);
});

test("a taker whose reply was lost has the task", async () => {
  sandbox.faults.dropReply("git push");
  expect(await claims().take(claim("a"))).toBeUndefined();
  expect(await ids()).toEqual(["a"]);
});

test("a late release leaves the successor and other tasks alone", async () => {
  for (const each of [claim("old", "dead"), claim("new"), claim("other", "dead", "13")]) await claims().take(each);
  await claims().release("old");
  expect(await ids()).toEqual(["new", "other"]);
  await claims().release("new");
  expect(await ids()).toEqual(["other"]);
});

test("a claim that nobody released is dropped a month after it expired", async () => {
  await claims().take(claim("old", "dead"));
  await sandbox.advance(31 * 24 * HOUR);
  await claims().take(claim("new", "live", "13"));
  expect(await ids()).toEqual(["new"]);
});

test("a description says what the claim is for", () => {
  expect(describeTaskClaim(claim("a"))).toContain("is working on the task `12`");
  expect(describeTaskClaim({ ...claim("a"), purpose: "salvage" })).toContain("is salvaging the task `12`");
});
