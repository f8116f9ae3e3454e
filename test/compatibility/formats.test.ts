// A fixture stands for what is already in somebody's repository. When one stops opening, mend the reader, not the fixture.
import { readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { globSync } from "tinyglobby";
import { describe, expect, it } from "vitest";
import { FORMATS } from "./formats.js";

function filesIn(folder: string): [string, string][] {
  const cwd = resolve(import.meta.dirname, folder);
  return globSync("**", { cwd }).map((name) => [name, readFileSync(join(cwd, name), "utf8")]);
}

describe.each(Object.entries(FORMATS))("the format %s", (name, { expectWhole, lacking }) => {
  const fixtures = filesIn(`fixtures/${name}`);

  it.each(fixtures)("opens %s whole", (_, text) => expectWhole(text));

  it("has fixtures, which between them have every field", () => {
    const advice = `Add a file to test/compatibility/fixtures/${name}/`;
    expect(fixtures, advice).not.toEqual([]);
    expect(lacking?.(fixtures.map(([, text]) => text)) ?? [], `${advice} with these fields`).toEqual([]);
  });
});

describe("the list in test/compatibility/formats.ts", () => {
  const sources = filesIn("../../src");

  it("has every kind of document in the store", () => {
    const kinds = sources.flatMap(([, text]) => [...text.matchAll(/\bref: refOf\("([^"]+)"/g)].map(([, kind]) => kind));
    expect(kinds).toContain("queue");
    expect(Object.keys(FORMATS)).toEqual(expect.arrayContaining(kinds));
  });

  it("has every file that defines a document or a versioned record, or writes JSON to disk", () => {
    const WRITES = /\bref: refOf\(|\bformat: z\.literal\(\[?\d|\bwriteFile\(.*JSON\.stringify/;
    // Its settings are written anew for each attempt, and only the agent reads them.
    const FOR_ANOTHER_PROGRAM = "drain/agents/claude.ts";
    const writers = sources
      .filter(([name, text]) => WRITES.test(text) && name !== FOR_ANOTHER_PROGRAM)
      .map(([name]) => name);
    expect(new Set(Object.values(FORMATS).flatMap(({ writer }) => writer ?? []))).toEqual(new Set(writers));
  });

  it("has every folder of fixtures", () => {
    expect(Object.keys(FORMATS)).toEqual(
      expect.arrayContaining(filesIn("fixtures").map(([name]) => name.split("/")[0])),
    );
  });
});
