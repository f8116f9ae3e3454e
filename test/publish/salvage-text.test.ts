import fc from "fast-check";
import { expect, test } from "vitest";
import { fenced, withoutSecrets } from "../../src/runtime/text.js";

test("no output leaves its fence, or keeps anything that GitHub would act on", () => {
  const piece = fc.constantFrom(..."`|```|\n|\r|@|ann|#|7|GH-|fixes |<!--|/issues/| |\0".split("|"));
  fc.assert(
    fc.property(fc.array(piece, { maxLength: 30 }), (pieces) => {
      const [first = "", ...lines] = fenced(pieces.join("")).split("\n");
      const fence = lines.pop() ?? "";
      expect(first).toBe(`${fence}text`);
      expect(fence).toMatch(/^`{3,}$/);
      expect(lines.join("\n")).not.toMatch(new RegExp(`${fence}|@\\w|#\\d|GH-\\d|/issues/\\d|<!--|\r`));
    }),
    { seed: 1, numRuns: 500 },
  );
});

test("fenced output reads as it was printed", () => {
  expect(fenced("  at a.ts:1\nfixes #7").replaceAll("\u2060", "")).toBe("```text\n  at a.ts:1\nfixes #7\n```");
});

test.each([
  ["a hunter2hunter2 b", "a *** b"],
  ["hunter2\u001b[31mhunter2", "***"],
  ["ter2hunter2 was cut", "*** was cut"],
  ["only second-line-of-key", "only ***"],
  [`ghs_${"a".repeat(36)} github_pat_${"b".repeat(40)}`, "*** ***"],
  ["https://ann:pw@example.test/x", "https://ann:***@example.test/x"],
  ["AUTHORIZATION: basic eDp5", "AUTHORIZATION: basic ***"],
  ["it is true", "it is true"],
])("secrets are taken out of %j", (output, expected) => {
  expect(withoutSecrets(output, ["hunter2hunter2", "true", "", "first-line\nsecond-line-of-key"])).toBe(expected);
});
