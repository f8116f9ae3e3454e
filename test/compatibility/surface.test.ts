import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { temporaryFolder } from "../scripts/temporary-folder.js";
import { refresh, requireCompatible, SNAPSHOT, textOf } from "./snapshot.js";
import { readSurface, type Surface } from "./surface.js";

it("the public surface keeps all that its snapshot has, and has nothing more", async () => {
  const surface = await readSurface();

  await requireCompatible(SNAPSHOT, surface);
  expect(textOf(surface), "Nothing is broken. To record the additions, run `npm run snapshot`").toBe(
    await readFile(SNAPSHOT, "utf8"),
  );
});

describe("refreshing the snapshot", () => {
  const mode = { default: "a", values: ["a", "b"] };
  const lock = { "input mode": mode, "input name": { required: true }, "output lease": {} };

  async function snapshot() {
    const file = join(await temporaryFolder({ "surface.json": textOf({ lock }) }), "surface.json");
    return { file, read: async () => JSON.parse(await readFile(file, "utf8")) };
  }

  it.each<[string, Surface]>([
    ["lock was removed.", { latch: lock }],
    ["lock: the output lease was removed.", { lock: { "input mode": mode, "input name": {} } }],
    ["lock: the input ttl is now required.", { lock: { ...lock, "input ttl": { required: true } } }],
    ["lock: the input mode is now required.", { lock: { ...lock, "input mode": { ...mode, required: true } } }],
    ["lock: the input mode no longer has the default `a`.", { lock: { ...lock, "input mode": { default: "b" } } }],
    ["lock: the input mode no longer takes `b`.", { lock: { ...lock, "input mode": { ...mode, values: ["a"] } } }],
  ])("is refused: %s", async (complaint, surface) => {
    const { file, read } = await snapshot();

    await expect(refresh(file, surface)).rejects.toThrow(`users:\n${complaint}\nUndo`);
    expect(await read()).toEqual({ lock });
  });

  it("records new parts, optional inputs and values, and an input that is no longer required", async () => {
    const { file, read } = await snapshot();
    const surface = {
      gate: { "input pr": { required: true } },
      lock: { ...lock, "input mode": { ...mode, values: ["a", "b", "c"] }, "input name": {}, "input ttl": {} },
    };

    await refresh(file, surface);

    expect(await read()).toEqual(surface);
  });
});
