// Fails any test in which a sandbox had a problem, whether or not the test looks. Every test file starts with this.
import { subscribe } from "node:diagnostics_channel";
import { afterEach, expect } from "vitest";

const lists = new Set<string[]>();

// By name, since importing the sandbox would slow the many tests that have none.
subscribe("sandbox:problem", (problems) => lists.add(problems as string[]));

afterEach(() => {
  const unexpected = [...lists].flat();
  lists.clear();
  expect(unexpected, "The sandbox had problems. A test that expects some takes them out of `world.problems`.").toEqual(
    [],
  );
});
