// Twenty issues for the shop, and what the scripted agent does about each.
import { feature } from "../shop.js";

/** The agent makes the last move whose `cue` is in its brief, so it repairs nothing that it has not been told of. */
export interface Move {
  cue?: string;
  /** It does nothing unless it finds this file, which an earlier attempt left. */
  needs?: string;
  files?: Record<string, string>;
  end?: "crash" | "quota";
  said?: string;
}

export interface Chore {
  title: string;
  /** The title of an issue that must be done first. */
  after?: string;
  twist?: string;
  moves: Move[];
}

export const OBJECTION = "Please say welcome, and not hi.";
export const LINT_ERROR = "Unexpected console.log (no-console)";
export const ROUTES = "apps/api/routes.txt";

const adding = (folder: string, name: string, body: string, check: string) =>
  feature(folder, name, `export const ${name} = ${body};`, `assert.deepEqual(${check});`);
const plain = (title: string, ...how: Parameters<typeof adding>): Chore => ({
  title,
  moves: [{ files: adding(...how) }],
});

const route = (name: string): Chore => ({
  title: `Serve /${name}`,
  twist: "two issues change one line",
  moves: [
    { files: { [ROUTES]: `/ /${name}\n` } },
    { cue: "It conflicts with `main`", files: { [ROUTES]: "/ /cart /orders\n" }, said: "I kept both routes." },
  ],
});

const tax = (more: string) =>
  adding("packages/money", "tax", `(cents) => { ${more}return Math.round(cents * 0.08); }`, "tax(1000), 80");
const refund = (more: string) => adding("packages/money", "refund", `(cents) => -cents${more}`, "refund(5), -5");
const hello = (word: string) => adding("apps/web", "hello", `(name) => "${word}, " + name`, 'hello("Al").at(-1), "l"');

/** An attempt that writes the function and is then cut short, and one that adds the test to what it finds. */
function cutShort(end: Move["end"], cue: string, ...how: Parameters<typeof adding>): Move[] {
  const [source, test] = Object.entries(adding(...how));
  return [
    { files: Object.fromEntries([source!]), end },
    { cue, needs: source![0], files: Object.fromEntries([test!]) },
  ];
}

export const BACKLOG: Chore[] = [
  route("cart"),
  route("orders"),
  {
    title: "Add sales tax",
    twist: "its CI is red",
    moves: [
      { files: tax("console.log(cents); ") },
      { cue: LINT_ERROR, files: tax(""), said: "I took the logging out." },
    ],
  },
  {
    title: "Add refunds",
    twist: "the reviewing agent flags it",
    moves: [{ files: refund(" /* TODO */") }, { cue: "flag: It has a TODO", files: refund("") }],
  },
  {
    title: "Greet customers by name",
    twist: "a maintainer requests changes",
    moves: [{ files: hello("Hi") }, { cue: OBJECTION, files: hello("Welcome"), said: "It says welcome now." }],
  },
  {
    title: "Count a cart's items",
    twist: "the agent crashes",
    moves: cutShort(
      "crash",
      "The agent did not finish",
      "packages/cart",
      "size",
      "(all) => all.length",
      "size([7]), 1",
    ),
  },
  {
    title: "Empty a cart",
    twist: "the provider's quota runs out",
    moves: cutShort("quota", "Its provider stopped the agent", "packages/cart", "clear", "() => []", "clear(), []"),
  },
  {
    title: "Take payments",
    twist: "it cannot be done as written",
    moves: [{ said: "The issue does not say which payment provider to use." }],
  },
  plain("Add discounts", "packages/money", "discount", "(cents, off) => cents * (1 - off)", "discount(200, 0.5), 100"),
  {
    title: "Add half-price sales",
    twist: "it depends on another issue",
    after: "Add discounts",
    moves: [
      {
        files: feature(
          "packages/money",
          "sale",
          'import { discount } from "./discount.js";\n\nexport const sale = (cents) => discount(cents, 0.5);',
          "assert.equal(sale(10), 5);",
        ),
      },
    ],
  },
  plain("Add a health check", "apps/api", "health", '() => "ok"', 'health(), "ok"'),
  plain("Report the API's version", "apps/api", "version", "() => 1", "version(), 1"),
  plain(
    "Page through orders",
    "apps/api",
    "page",
    "(all, n) => all.slice(n * 2, n * 2 + 2)",
    "page([1, 2, 3], 1), [3]",
  ),
  plain("Make product slugs", "apps/web", "slug", "(name) => name.toLowerCase()", 'slug("Hat"), "hat"'),
  plain("Trim search terms", "apps/web", "term", "(text) => text.trim()", 'term(" a "), "a"'),
  plain("Show a rating as stars", "apps/web", "stars", '(count) => "*".repeat(count)', 'stars(2), "**"'),
  plain("Add up a cart", "packages/cart", "sum", "(all) => all.reduce((a, b) => a + b, 0)", "sum([1, 2]), 3"),
  plain("Drop repeated items", "packages/cart", "unique", "(all) => [...new Set(all)]", "unique([1, 1]), [1]"),
  plain("Round to whole dollars", "packages/money", "dollars", "(cents) => Math.round(cents / 100)", "dollars(260), 3"),
  plain("Add tips", "packages/money", "tip", "(cents) => cents / 5", "tip(100), 20"),
];
