// What users' workflows and scripts can depend on, read from where they meet it.
import { readFile } from "node:fs/promises";
import { resolve } from "node:path";
import { mock } from "node:test";
import { Command as Program } from "commander";
import { glob } from "tinyglobby";
import { parse } from "yaml";
import { SECTIONS } from "../../src/config/schema.js";
import { ACTIONS, LOCAL_ACTIONS } from "../../src/operate/suite.js";
import { infoOf, type Fields } from "../../src/runtime/fields.js";

export interface Terms {
  required?: boolean;
  default?: string;
  /** What it accepts, if that is a choice. */
  values?: string[];
}

/** Each action, operation, workflow, command and section of settings, with what it takes and gives. */
export type Surface = Record<string, Record<string, Terms>>;

type Part = [string, Surface[string]];
type Declared = Record<string, { description?: string; required?: boolean; default?: unknown } | null>;

const ROOT = resolve(import.meta.dirname, "../..");

function named<T>(prefix: string, items: Record<string, T> | undefined, termsOf: (item: T) => Terms = () => ({})) {
  return Object.fromEntries(Object.entries(items ?? {}).map(([name, item]) => [`${prefix} ${name}`, termsOf(item)]));
}

/** Defaults are told in descriptions, since the runner would pass a real one as if it had been typed. */
const defaultIn = (description = "") => / Default: `([^`]+)`\.$/.exec(description)?.[1];

function declaredTerms(input: Declared[string]): Terms {
  return {
    required: input?.required || undefined,
    default: String(input?.default ?? "") || defaultIn(input?.description),
  };
}

function fieldTerms(field: Fields[string]): Terms {
  const { required, fallback, kind } = infoOf(field);
  return { required, default: fallback || undefined, values: kind.meta()?.enum as string[] | undefined };
}

async function yamlParts(): Promise<Part[]> {
  // ci.yml can be called, but only for a release of this repository.
  const files = await glob(["actions/*/action.yml", ".github/workflows/*.yml", "!**/ci.yml"], { cwd: ROOT, dot: true });
  const parts: Part[] = [];
  for (const file of files) {
    const { on, ...action } = parse(await readFile(resolve(ROOT, file), "utf8"));
    if (on && !Object.hasOwn(on, "workflow_call")) continue;
    const { inputs, secrets, outputs }: Record<string, Declared | undefined> = on ? (on.workflow_call ?? {}) : action;
    const taken = { ...named("input", inputs, declaredTerms), ...named("secret", secrets, declaredTerms) };
    parts.push([file, { ...taken, ...named("output", outputs) }]);
  }
  return parts;
}

/** An action.yml merges its operations' inputs, and so does not say which takes or requires what. */
function operationParts(): Part[] {
  return [...ACTIONS, ...LOCAL_ACTIONS].flatMap(({ name, commands }) =>
    commands.map(({ operation, inputs, outputs }): Part => [
      `actions/${name}, operation ${operation}`,
      { ...named("input", inputs, fieldTerms), ...named("output", outputs) },
    ]),
  );
}

/** The real entry builds the program, and is stopped before it reads any argument. */
async function cliProgram(): Promise<Program> {
  const parsing = mock.method(Program.prototype, "parseAsync", () => Promise.resolve());
  await import("../../src/entries/cli.js").finally(() => parsing.mock.restore());
  return parsing.mock.calls[0]?.this as Program;
}

function commandParts(program: Program, above = ""): Part[] {
  const name = above + program.name();
  const flags = program.options.map(({ long, description }): [string, Terms] => [
    `flag ${long}`,
    { required: description.endsWith(" Required.") || undefined, default: defaultIn(description) },
  ]);
  const aliases = program.aliases().map((alias): [string, Terms] => [`alias ${alias}`, {}]);
  return [
    [name, Object.fromEntries([...aliases, ...flags])],
    ...program.commands.flatMap((command) => commandParts(command, `${name} `)),
  ];
}

/** Once in a process, since the CLI's entry runs only when it is first imported. */
export async function readSurface(): Promise<Surface> {
  const settings = Object.entries<Fields>(SECTIONS).map(([section, fields]): Part => [
    `signalbox.yml, section ${section}`,
    named("setting", fields, fieldTerms),
  ]);
  const parts = [...(await yamlParts()), ...operationParts(), ...commandParts(await cliProgram()), ...settings];
  return Object.fromEntries(parts.sort(([one], [other]) => (one < other ? -1 : 1)));
}
