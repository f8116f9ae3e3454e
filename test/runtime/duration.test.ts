import { expect, test } from "vitest";
import { HOUR, MINUTE, SECOND } from "../../src/runtime/clock.js";
import { formatDuration, formatTime, parseDuration } from "../../src/runtime/duration.js";

test.each([
  ["0", 0],
  ["0s", 0],
  ["90s", 90 * SECOND],
  ["45M", 45 * MINUTE],
  ["1.5h", 90 * MINUTE],
  ["1h 30m", 90 * MINUTE],
  ["2 d", 48 * HOUR],
])("%j is a duration", (text, expected) => {
  expect(parseDuration(text)).toBe(expected);
});

test.each(["", "30", "-5m", "500ms", "1h30", "1,5h", "m", "1e3s", "99999999999d"])("%j is no duration", (text) => {
  expect(parseDuration(text)).toBeUndefined();
});

test.each([
  [0, "0s"],
  [-5 * SECOND, "0s"],
  [59.6 * SECOND, "1m"],
  [90 * MINUTE + SECOND, "1h30m"],
  [49 * HOUR, "2d1h"],
])("%d ms is written as %s", (duration, expected) => {
  expect(formatDuration(duration)).toBe(expected);
});

test("a time is written in UTC, to the minute", () => {
  expect(formatTime(Date.UTC(2026, 0, 5, 9, 7, 59))).toBe("2026-01-05 09:07 UTC");
});
