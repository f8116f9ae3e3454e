import { expect, test } from "vitest";
import { code, csvLine, fenced, inert, link, mermaidText, subjectLine, table } from "../../src/runtime/text.js";
import { EVERY_SAMPLE, SAMPLES } from "./corpus.js";
import {
  faultsInArguments,
  faultsInCsv,
  faultsInLog,
  faultsInMarkdown,
  faultsInMessage,
  faultsInStatus,
} from "./judges.js";

const diagram = (label: string) => `\`\`\`mermaid\nflowchart LR\n  a["${label}"]\n\`\`\``;

test.each([
  ["bare text", SAMPLES.mentions],
  ["plain backticks", `\`${SAMPLES.Markdown}\``],
  ["a plain fence", `\`\`\`\n${SAMPLES["Markdown blocks"]}\n\`\`\``],
  ["HTML", `<code>${SAMPLES.HTML}</code>`],
  ["a link's target", "[`a`](https://evil.invalid)"],
  ["a bar in a table's code span", "| a | b |\n| - | - |\n| `a|evil` |"],
  ["a diagram's label", diagram(SAMPLES.Mermaid)],
])("the Markdown judge objects to %s", async (_, markdown) => {
  expect(await faultsInMarkdown(markdown)).not.toEqual([]);
});

test("the other judges object to text that is not escaped", () => {
  expect(faultsInLog(SAMPLES["workflow commands"])).toHaveLength(2);
  expect(faultsInLog(SAMPLES["a terminal's escapes"])).toHaveLength(1);
  expect(faultsInMessage(code(SAMPLES["closing keywords"]))).toEqual([
    "Fixes #4242",
    "closes acme/app#4242",
    "[skip ci]",
  ]);
  expect(faultsInMessage(SAMPLES.mentions)).toEqual(["@evil"]);
  expect(faultsInStatus("a\nb")).toHaveLength(1);
  expect(faultsInArguments(["fetch", SAMPLES["a leading dash"], "--", SAMPLES["a pathspec"]])).toHaveLength(2);
  expect(faultsInCsv(`a,${SAMPLES["a formula"]}`)).toHaveLength(2);
});

test.each(EVERY_SAMPLE)("no judge objects to %j once it is escaped", async (sample) => {
  const blocks = [code(sample), fenced(sample), link(sample, "https://ci.invalid"), diagram(mermaidText(sample))];
  expect(await faultsInMarkdown([...blocks, table(["a", "b"], [[code(sample), "c"]])].join("\n\n"))).toEqual([]);
  expect(faultsInLog(inert(sample))).toEqual([]);
  expect([fenced(sample), subjectLine(sample)].flatMap(faultsInMessage)).toEqual([]);
  expect(faultsInCsv(csvLine([sample]))).toEqual([]);
});

test.each(["fix(@acme/web): bump left-pad@2", "Follow up on #12 (ann@example.com)", "Update @types/node"])(
  "the title %j is left as it is",
  (title) => expect(subjectLine(title)).toBe(title),
);
