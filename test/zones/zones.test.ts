import { expect, test } from "vitest";
import {
  describeZones,
  normaliseZone,
  overlap,
  union,
  zonesOf,
  type Zones,
  type Zoning,
} from "../../src/zones/zones.js";

const ZONING: Zoning = { packages: ["apps/*", "packages/*"], ignore: [".changeset/**"] };

// prettier-ignore
test.each<[string, string[], Partial<Zoning>, Zones]>([
  ["a file is in its package's zone", ["apps/web/src/a.ts", "apps/web/.env"], {}, ["apps/web"]],
  ["a rename touches both zones", ["packages/b/a.ts", "apps/web/a.ts"], {}, ["apps/web", "packages/b"]],
  ["other files are in the root", ["README.md", "apps/README.md", "docs/apps/web/a.md"], {}, ["root"]],
  ["ignored files are in none", [".changeset/a.md"], {}, []],
  ["with no globs everything is in the root", ["apps/web/a.ts"], { packages: [], ignore: [] }, ["root"]],
  ["globs may be written as folders", ["apps/web/a.ts"], { packages: ["./apps/*/"] }, ["apps/web"]],
  ["a glob can exclude", ["apps/old/a.ts"], { packages: ["apps/*", "!./apps/old"] }, ["root"]],
  ["the nearest package wins", ["apps/web/e2e/a.ts"], { packages: ["apps/*", "apps/*/e2e"] }, ["apps/web/e2e"]],
  ["a deep glob stops at a manifest", ["libs/a/b/src/c.ts"], { packages: ["libs/**"], manifests: new Set(["libs/a/b"]) }, ["libs/a/b"]],
  ["odd folder names are only names", ["apps/[id] (é)/a.ts"], {}, ["apps/[id] (é)"]],
  ["an exception to the ignored files ignores nothing else", ["apps/web/a.ts", "docs/a.md", "docs/api.md"], { ignore: ["docs/**", "!docs/api.md"] }, ["apps/web", "root"]],
  ["an ignored folder may be written plainly", ["docs/a/b.md", "notes/c.md"], { ignore: ["docs/", "./notes"] }, []],
])("%s", (_, paths, changes, expected) => {
  expect(zonesOf(paths, { ...ZONING, ...changes })).toEqual(expected);
});

test("a change whose files or zoning are not known touches every zone", () => {
  expect([zonesOf(undefined, ZONING), zonesOf(["a"], undefined)]).toEqual(["global", "global"]);
});

test.each<[Zones, Zones, boolean, Zones]>([
  [["b"], ["a"], false, ["a", "b"]],
  [["a", "b"], ["b"], true, ["a", "b"]],
  ["global", ["a"], true, "global"],
  ["global", [], true, "global"],
  [[], [], false, []],
])("%j and %j overlap: %s, and make %j", (one, other, overlaps, both) => {
  expect([overlap(one, other), overlap(other, one), union([one, other])]).toEqual([overlaps, overlaps, both]);
});

test.each([
  ["./apps/web/", "apps/web"],
  ["/apps/web", "apps/web"],
  [".\\apps\\web", "apps/web"],
  [".", "root"],
  ["./", "root"],
])("the zone typed as %j is %j", (typed, zone) => {
  expect(normaliseZone(typed)).toBe(zone);
});

test("zones are described in words", () => {
  const all: Zones[] = ["global", [], ["a", "b"]];
  expect(all.map(describeZones)).toEqual(["all zones", "no zone", "`a` and `b`"]);
});
