// A small monorepo with real tests, and a day's pull requests for it.

const testFile = (imports: string, from: string, name: string, check: string) =>
  `import assert from "node:assert/strict";
import test from "node:test";
import { ${imports} } from "${from}";

test("${name}", () => {
  ${check}
});
`;

/** A function in a file of its own, and its test. */
export function feature(folder: string, name: string, source: string, check: string): Record<string, string> {
  return {
    [`${folder}/${name}.js`]: `${source}\n`,
    [`${folder}/${name}.test.js`]: testFile(name, `./${name}.js`, name, check),
  };
}

const money = (name: string) => `import { ${name} } from "../../packages/money/${name}.js";\n\n`;

const formatting = (name: string) =>
  feature(
    "packages/money",
    name,
    `export const ${name} = (cents) => "$" + (cents / 100).toFixed(2);`,
    `assert.equal(${name}(250), "$2.50");`,
  );

const shipping = (cents: number) =>
  feature(
    "packages/cart",
    "shipping",
    `export const shipping = () => ${cents};`,
    `assert.equal(shipping(), ${cents});`,
  );

const greeting = (text: string) =>
  feature("apps/web", "greeting", `export const greeting = () => "${text}";`, `assert.ok(greeting().length > 0);`);

export const SHOP = {
  "package.json": `${JSON.stringify({ type: "module", workspaces: ["apps/*", "packages/*"], scripts: { test: "node test.js" } }, null, 2)}\n`,
  "test.js": `import { readdirSync } from "node:fs";

const paths = readdirSync(".", { recursive: true }).filter((path) => path.endsWith(".test.js"));
await Promise.all(paths.map((path) => import("./" + path.replaceAll("\\\\", "/"))));
`,
  ...formatting("format"),
  ...shipping(500),
  ...greeting("Welcome"),
};

/** What lands on main after the pull requests' own CI has passed. */
export const OVERNIGHT = {
  "packages/money/format.js": null,
  "packages/money/format.test.js": null,
  ...formatting("formatPrice"),
  ...greeting("Welcome to the shop"),
};

export interface Proposal {
  title: string;
  files: Record<string, string>;
  /** Why it cannot land, if it cannot. */
  flaw?: string;
  /** Of the two that have this, whichever passes first lands, and the other cannot. */
  isRival?: true;
}

const simple = (title: string, folder: string, name: string, body: string, check: string): Proposal => ({
  title,
  files: feature(folder, name, `export const ${name} = ${body};`, `assert.deepEqual(${check});`),
});

export const PROPOSALS: Proposal[] = [
  simple("Add sales tax", "packages/money", "tax", "(cents) => Math.round(cents * 0.08)", "tax(1000), 80"),
  simple("Count a cart's items", "packages/cart", "size", "(items) => items.length", "size([1, 2]), 2"),
  { title: "Raise shipping to $7", files: shipping(700), isRival: true },
  simple("Add a health check", "apps/api", "health", '() => "ok"', 'health(), "ok"'),
  {
    title: "Show a price tag",
    flaw: "uses a function that main has renamed since",
    files: feature(
      "apps/web",
      "priceTag",
      `${money("format")}export const priceTag = (cents) => "<b>" + format(cents) + "</b>";`,
      'assert.equal(priceTag(100), "<b>$1.00</b>");',
    ),
  },
  simple("Add discounts", "packages/money", "discount", "(cents, off) => cents * (1 - off)", "discount(200, 0.5), 100"),
  simple(
    "Page through orders",
    "apps/api",
    "page",
    "(all, n) => all.slice(n * 2, n * 2 + 2)",
    "page([1, 2, 3], 1), [3]",
  ),
  { title: "Greet returning customers", flaw: "edits a line that main has changed", files: greeting("Welcome back") },
  simple(
    "Make product slugs",
    "apps/web",
    "slug",
    '(name) => name.toLowerCase().replaceAll(" ", "-")',
    'slug("A B"), "a-b"',
  ),
  {
    title: "Add shipping to the total",
    flaw: "passes alone, but not together with the rise in shipping",
    isRival: true,
    files: feature(
      "packages/cart",
      "total",
      'import { shipping } from "./shipping.js";\n\nexport const total = (cents) => cents + shipping();',
      "assert.equal(total(1000), 1500);",
    ),
  },
  simple("Empty a cart", "packages/cart", "clear", "() => []", "clear(), []"),
  simple("Report the API's version", "apps/api", "version", "() => 1", "version(), 1"),
];
