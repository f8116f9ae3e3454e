import { expect, test } from "vitest";
import { SignalboxError } from "../../src/runtime/errors.js";
import { createOrigin } from "./origin.js";

const REF = "refs/signalbox/locks/a";

test("a file reads back exactly, from a parentless commit, until its ref is deleted", async () => {
  const origin = await createOrigin();
  const [writer, reader] = [origin.connect().refFiles, origin.connect().refFiles];
  await writer.swap(`${REF}-neighbour`, undefined, "other");
  expect(await reader.read(REF)).toBeUndefined();

  const first = await writer.swap(REF, undefined, "first");
  const { sha } = await writer.swap(REF, first.sha, "é 🚂\r\n\n");
  expect(await reader.read(REF)).toEqual({ sha, text: "é 🚂\r\n\n" });
  expect(origin.git(["rev-list", REF])).toBe(sha);

  origin.git(["update-ref", "-d", REF]);
  expect(await reader.read(REF)).toBeUndefined();
});

test("a swap is refused unless the ref is as it was seen, even by a client that has fetched since [LK-05]", async () => {
  const origin = await createOrigin();
  const [slow, quick] = [origin.connect().refFiles, origin.connect().refFiles];
  const seen = await slow.swap(REF, undefined, "seen");
  const newer = await quick.swap(REF, seen.sha, "newer");
  await slow.read(REF);

  expect(await slow.swap(REF, seen.sha, "newer")).toMatchObject({ kind: "stale" });
  expect(await slow.swap(REF, undefined, "lost")).toMatchObject({ kind: "stale" });
  expect(origin.git(["rev-parse", REF])).toBe(newer.sha);
});

test("a remote that cannot be reached is not an empty one", async () => {
  const { refFiles } = (await createOrigin()).connect("missing");
  await expect(refFiles.read(REF)).rejects.toThrow(SignalboxError);
  await expect(refFiles.swap(REF, undefined, "text")).rejects.toThrow(SignalboxError);
});
