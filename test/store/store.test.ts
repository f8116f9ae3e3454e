import { expect, test } from "vitest";
import * as z from "zod";
import { SetupError } from "../../src/runtime/errors.js";
import { refOf, type Document } from "../../src/store/document.js";
import { Store } from "../../src/store/store.js";
import { createOrigin } from "../git/origin.js";
import { hastyClock, withFaults } from "./faults.js";

const NOTES: Document<string[]> = { ref: refOf("notes"), format: 1, schema: z.array(z.string()), empty: [] };
const add = (store: Store, note: string) => store.update(NOTES, (notes) => [...notes, note]);

async function setUp() {
  const origin = await createOrigin();
  const open = (faults = {}) => new Store(withFaults(origin.connect().refFiles, faults), hastyClock());
  return { origin, open };
}

test("reading, or a change that changes nothing, writes nothing", async () => {
  const store = (await setUp()).open();
  expect(await store.read(NOTES)).toEqual([]);
  await store.update(NOTES, (notes) => notes);
  expect(await store.exists(NOTES)).toBe(false);
});

test("concurrent updates all arrive, once each", async () => {
  const { open } = await setUp();
  await Promise.all(["a", "b", "c", "d"].map((note) => add(open(), note)));
  expect((await open().read(NOTES)).sort()).toEqual(["a", "b", "c", "d"]);
});

test("one store's concurrent reads and updates do not trip over each other", async () => {
  const { open } = await setUp();
  await add(open(), "a");
  const store = open();
  await Promise.all([store.read(NOTES), add(store, "b"), add(store, "c")]);
  expect((await store.read(NOTES)).sort()).toEqual(["a", "b", "c"]);
});

test("what was last seen is never trusted over what is there", async () => {
  const { open } = await setUp();
  const [store, other] = [open(), open()];
  await add(store, "a");
  await add(other, "b");
  expect(await store.update(NOTES, (notes) => notes.filter((note) => note !== "b"))).toEqual(["a"]);
  expect(await add(other, "c")).toEqual(["a", "c"]);
});

test("a change whose reply was lost is not applied again, even after another writer's", async () => {
  const { open } = await setUp();
  const other = open();
  await add(open({ replies: 1, meanwhile: () => add(other, "b") }), "a");
  expect(await other.read(NOTES)).toEqual(["a", "b"]);
});

test("a change that got through at the last attempt is not reported as failed", async () => {
  const { open } = await setUp();
  expect(await add(open({ requests: 3, replies: 1 }), "a")).toEqual(["a"]);
});

test("a remote that stays out of reach is reported, not taken for empty", async () => {
  const { open } = await setUp();
  await expect(open({ reads: Infinity }).read(NOTES)).rejects.toThrow("The connection was reset.");
  await expect(add(open({ requests: Infinity }), "a")).rejects.toThrow("The connection was reset.");
});

test.each([
  ["newer", { "document.json": '{"format":2,"updates":[],"data":[]}' }, "has format 2"],
  ["truncated", { "document.json": '{"format":1,"upd' }, "is damaged"],
  ["foreign", { "README.md": "Hello" }, "is damaged"],
])("a %s document is refused by name and never overwritten", async (_, files, complaint) => {
  const { origin, open } = await setUp();
  const sha = origin.commit(NOTES.ref, undefined, files);
  await expect(add(open(), "a")).rejects.toThrow(`\`refs/signalbox/notes\` ${complaint}`);
  expect(origin.git(["rev-parse", NOTES.ref])).toBe(sha);
});

test("a store that met a damaged document works again once that is removed", async () => {
  const { origin, open } = await setUp();
  const store = open();
  origin.commit(NOTES.ref, undefined, { "document.json": "{}" });
  await expect(store.read(NOTES)).rejects.toThrow(SetupError);
  origin.git(["update-ref", "-d", NOTES.ref]);
  expect(await add(store, "a")).toEqual(["a"]);
});

test("a change that no reader would accept is never written", async () => {
  const store = (await setUp()).open();
  const times: Document<number[]> = { ...NOTES, schema: z.array(z.number()), empty: [] };
  await expect(store.update(times, () => [-Infinity])).rejects.toThrow("refs/signalbox/notes");
  expect(await store.exists(times)).toBe(false);
});

test("a token that may not write is told which permission it lacks", async () => {
  const { origin, open } = await setUp();
  origin.refusePushes("Permission denied");
  await expect(add(open(), "a")).rejects.toThrow(/Permission denied.*`contents: write`/);
});
