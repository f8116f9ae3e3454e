import { expect, it } from "vitest";
import { matricesOf, withoutEchoes } from "../../../src/ci/pipeline.js";

it("takes the legs of a matrix from the workflow file, whatever they are named", () => {
  const jobs = [
    { name: "Linux", key: "ci.yml/test" },
    { name: "Windows", key: "ci.yml/test" },
    { name: "test (docs)", key: "ci.yml/docs" },
    { name: "Linux", key: "ci.yml/test" },
  ];
  expect(matricesOf(jobs)).toEqual([["Linux", "Windows"], ["test (docs)"]]);
});

it("goes by the names of an outside service's checks", () => {
  const names = ["unit (a)", "unit (b)", "e2e 1/2", "e2e 2/2", "shard-1", "shard-2", "lint"];
  expect(matricesOf(names.map((name) => ({ name }))).map(({ length }) => length)).toEqual([2, 2, 2, 1]);
});

it("counts a job that needs others only if none of those has failed", () => {
  const [build, test] = [
    { name: "build", key: "build" },
    { name: "test", key: "test", needs: ["build"] },
  ];
  const gate = { name: "gate", key: "gate", needs: ["build", "test"] };
  expect([[build, gate], [test, gate], [gate]].map(withoutEchoes)).toEqual([[build], [test], [gate]]);
});
