import { describe, expect, test, vi } from "vitest";
import { dryRun, execute, parseInputs } from "../../src/runtime/command.js";
import { UsageError } from "../../src/runtime/errors.js";
import { optional, override, overriding, required, withDefault } from "../../src/runtime/fields.js";
import { flag, identifier, integer, list, positiveDuration } from "../../src/runtime/kinds.js";

describe("an empty input is not given", () => {
  const fields = { off: dryRun, on: withDefault(flag, "true", "On."), pr: optional(identifier, "A pull request.") };

  test.each([undefined, "", " \n"])("%j means the default", (empty) => {
    expect(parseInputs(fields, { off: empty, on: empty, pr: empty })).toEqual({ off: false, on: true });
  });

  test("but `true` and `false` mean themselves", () => {
    expect(parseInputs(fields, { off: "true", on: "false" })).toEqual({ off: true, on: false });
  });
});

test("every bad input is named with its value and the expected form", () => {
  const fields = {
    "dry-run": dryRun,
    pr: required(identifier, "The pull request."),
    others: optional(list(identifier), "More."),
    ttl: optional(positiveDuration, "How long."),
  };
  const complaints = [
    "The input `dry-run` has the value `yes`. It must be `true` or `false`.",
    "The input `pr` is missing. The pull request.",
    "The input `others` has the value `two`. It must be a number such as `12`.",
    "The input `ttl` has the value `0s`. It must be a duration longer than zero, such as `45m`.",
  ];
  expect(() => parseInputs(fields, { "dry-run": "yes", pr: "", others: "1, two", ttl: "0s" })).toThrow(
    new UsageError(complaints.join("\n")),
  );
});

test("an input beats the file's setting, and an empty one leaves it be", () => {
  const settings = { slots: withDefault(integer(1, 64), "4", "Slots."), reuse: withDefault(flag, "true", "Reuse.") };
  const inputs = parseInputs(overriding(settings), { slots: "", reuse: "false" });
  expect(override({ slots: 8, reuse: true }, inputs)).toEqual({ slots: 8, reuse: false });
});

test("a default is told in the description", () => {
  expect(dryRun.description).toBe("Say what would be done, and change nothing. Default: `false`.");
});

test("services are closed when a command throws", async () => {
  const close = vi.fn(() => Promise.resolve());
  const running = execute(() => Promise.reject(new Error("boom")), Promise.resolve({ services: {}, close }));
  await expect(running).rejects.toThrow("boom");
  expect(close).toHaveBeenCalledOnce();
});

test("a failure to clean up does not hide what a command did", async () => {
  const outcome = { result: {}, text: "done" };
  const close = () => Promise.reject(new Error("EBUSY"));
  expect(await execute(() => Promise.resolve(outcome), Promise.resolve({ services: {}, close }))).toBe(outcome);
});
