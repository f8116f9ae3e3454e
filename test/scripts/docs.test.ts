import { existsSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { glob } from "tinyglobby";
import { expect, test } from "vitest";
import { parse } from "yaml";

const read = (path: string) => readFileSync(path, "utf8");
const prose = (path: string) => read(path).replace(/^(`{3,})[^]*?^\1$/gm, "");

const anchorsOf = (path: string) =>
  [...prose(path).matchAll(/^#+ (.*)/gm)].map(([, heading = ""]) =>
    heading
      .toLowerCase()
      .replace(/[^\w -]/g, "")
      .replaceAll(" ", "-"),
  );

test("every link in the manual leads to a file, and to a heading of it", async () => {
  const pages = await glob(["*.md", "docs/*.md", "test/sandbox/README.md"]);
  const links = pages.flatMap((page) =>
    [...prose(page).matchAll(/\]\((?!https?:)([^)#]*)(?:#([^)]*))?\)/g)].map(([, to, anchor]) => ({
      page,
      path: to ? join(dirname(page), to) : page,
      anchor,
    })),
  );
  expect(links.length).toBeGreaterThan(100);
  expect(
    links.filter(({ path, anchor }) => !existsSync(path) || (anchor && !anchorsOf(path).includes(anchor))),
  ).toEqual([]);
});

test("the README names every action, reusable workflow and page", async () => {
  const parts = [
    ...(await glob("*/action.yml", { cwd: "actions" })).map((path) => `\`${dirname(path)}\``),
    ...["merge-train", "drain", "recover", "housekeeping"].map((name) => `\`${name}.yml\``),
    ...(await glob("docs/*.md")),
  ];
  expect(parts.filter((part) => !read("README.md").includes(part))).toEqual([]);
});

test("the README's caller is the smallest example", () => {
  const [, caller = ""] = /```yaml\n([^]*?)```/.exec(read("README.md")) ?? [];
  expect(parse(caller)).toEqual(parse(read("docs/examples/smallest/merge-train.yml")));
});
