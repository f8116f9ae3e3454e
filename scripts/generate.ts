// Writes every file that follows from the command definitions: each action.yml, the reference and the JSON Schema.
import { mkdir, readFile, writeFile } from "node:fs/promises";
import { dirname } from "node:path";
import { format, resolveConfig } from "prettier";
import { parse, stringify } from "yaml";
import type * as z from "zod";
import { CONFIG_PATH, SECTIONS } from "../src/config/schema.js";
import { ACTIONS, CLI_COMMANDS, LOCAL_ACTIONS, LOCAL_COMMANDS } from "../src/operate/suite.js";
import { TROUBLESHOOTING } from "../src/policy/help.js";
import { operationInput } from "../src/runtime/action-host.js";
import type { Action as ActionOf } from "../src/runtime/command.js";
import { explain, infoOf, type Fields } from "../src/runtime/fields.js";
import { table } from "../src/runtime/text.js";
import { fromAction } from "../src/services/from-action.js";
import { fromTerminal } from "../src/services/from-terminal.js";
import { troubleshootingBlocks } from "./troubleshooting.js";

type Action = ActionOf<never>;

const ALL_ACTIONS: Action[] = [...ACTIONS, ...LOCAL_ACTIONS];

const NOTICE = "Written by `npm run generate` from the definitions in src/. Change those, not this.";
const RESULT = "Everything that the command found, as the JSON that the CLI prints with `--json`.";

const descriptionsOf = (fields: Fields): Record<string, string> =>
  Object.fromEntries(Object.entries(fields).map(([name, field]) => [name, explain(infoOf(field))]));

/** An input that only some operations take, or that they describe differently, says which. */
function mergedDescriptions({ commands }: Action, of: (command: Action["commands"][0]) => Record<string, string>) {
  const names = new Set(commands.flatMap((command) => Object.keys(of(command))));
  return [...names].map((name): [string, string] => {
    const texts = new Set(commands.flatMap((command) => of(command)[name] ?? []));
    const parts = [...texts].map((text) => {
      const users = commands.filter((command) => of(command)[name] === text);
      return users.length === commands.length ? text : `For ${users.map((each) => each.operation).join(", ")}: ${text}`;
    });
    return [name, parts.join(" ")];
  });
}

function metadataOf(action: Action): string {
  const described = (entries: [string, string][]) =>
    Object.fromEntries(entries.map(([name, description]) => [name, { description }]));
  const inputs = described([
    ...Object.entries(action.commands.length > 1 ? descriptionsOf(operationInput(action)) : {}),
    ...mergedDescriptions(action, (command) => descriptionsOf(command.inputs)),
    ...Object.entries(descriptionsOf(fromAction.inputs)),
  ]);
  for (const [name, field] of action.commands.flatMap((command) => Object.entries(command.inputs))) {
    const { expression } = infoOf(field);
    if (expression) Object.assign(inputs[name]!, { default: `\${{ ${expression} }}` });
  }
  const bundle = `../../dist/${action.name}/index.js`;
  const metadata = {
    name: `Signalbox ${action.name}`,
    description: action.description,
    inputs: { ...inputs, token: { ...inputs.token, default: "${{ github.token }}" } },
    outputs: described([...mergedDescriptions(action, ({ outputs }) => outputs), ["result", RESULT]]),
    runs: { using: "node24", main: bundle, ...(action.hasPostStep && { post: bundle }) },
  };
  return `# ${NOTICE}\n${stringify(metadata, { lineWidth: 118 })}`;
}

function tableOf(heading: string, descriptions: Record<string, string>): string {
  const rows = Object.entries(descriptions).map(([name, description]) => [`\`${name}\``, description]);
  return rows.length > 0 ? table([heading, "Meaning"], rows) : "";
}

const page = (title: string, ...blocks: string[]): string =>
  [`<!-- ${NOTICE} -->`, `# ${title}`, ...blocks].filter(Boolean).join("\n\n");

function actionPage({ name, description, subcommand, commands }: Action): string {
  const hasOperations = commands.length > 1;
  return page(
    name,
    description,
    `In a workflow, write \`uses: OWNER/signalbox/actions/${name}@v1\`. In a terminal, run \`signalbox ${subcommand ?? "<operation>"}\`, and give each input as a flag. The [common inputs and flags](common.md) apply too.`,
    ...commands.flatMap(({ operation, verb, description, inputs, outputs }, index) => [
      hasOperations ? `## ${subcommand ?? "signalbox"} ${verb ?? operation}` : "",
      hasOperations ? description + (index === 0 ? " This is the default `operation`." : "") : "",
      verb ? `In a workflow, the \`operation\` is \`${operation}\`.` : "",
      tableOf("Input", descriptionsOf(inputs)),
      tableOf("Output", outputs),
    ]),
  );
}

/** These are written by hand as `action.yml`, so that file is their definition. */
async function compositesPage(): Promise<string> {
  const blocks: string[] = [];
  for (const name of ["wake-train", "gate-and-merge", "start-task", "finish-task"]) {
    type Described = Record<string, { description: string }>;
    const action = parse(await readFile(`actions/${name}/action.yml`, "utf8")) as {
      description: string;
      inputs?: Described;
      outputs?: Described;
    };
    const texts = (all: Described = {}) =>
      Object.fromEntries(Object.entries(all).map(([key, { description }]) => [key, description]));
    blocks.push(`## ${name}`, action.description);
    blocks.push(tableOf("Input", texts(action.inputs)), tableOf("Output", texts(action.outputs)));
  }
  return page(
    "Composite actions",
    "Each of these combines operations of the other actions. Write `uses: OWNER/signalbox/actions/<name>@v1`.",
    ...blocks,
  );
}

const terminalPage = (): string =>
  page(
    "Terminal commands",
    "These commands have no action. The others are on their action's page, and all take the [common flags](common.md#every-cli-command).",
    ...[...LOCAL_COMMANDS, ...CLI_COMMANDS].flatMap(({ operation, description, inputs, argument }) => [
      `## signalbox ${operation}`,
      description,
      argument ? `\`signalbox ${operation} <${argument}>\` is short for \`--${argument} <${argument}>\`.` : "",
      tableOf("Flag", descriptionsOf(inputs)),
    ]),
  );

const commonPage = (): string =>
  page(
    "Common inputs and flags",
    "An input or flag overrides the [configuration file](configuration.md), which overrides the default. An empty value counts as not given. Lists take commas or line breaks. Durations look like `90s`, `45m` or `2h`.",
    "## Every action",
    tableOf("Input", descriptionsOf(fromAction.inputs)),
    tableOf("Output", { result: RESULT }),
    "## Every CLI command",
    tableOf("Flag", { ...descriptionsOf(fromTerminal.inputs), json: "Print the result as JSON." }),
    "The CLI acts as the owner of its token, which comes from `GH_TOKEN`, `GITHUB_TOKEN` or `gh auth token`. Commands on worktrees and on a telemetry `file` need none until they ask GitHub for something. The server comes from `GITHUB_SERVER_URL`, `GITHUB_API_URL` and `GITHUB_GRAPHQL_URL`.",
    "The exit code is 0 when done, 1 when refused or failed, and 2 for bad usage or configuration.",
  );

const configurationPage = (): string =>
  page(
    "Configuration file",
    `\`${CONFIG_PATH}\` is optional, and is read only from the default branch. \`train.slots\` below is the key \`slots\` under \`train:\`. A mistake in the file stops each command that reads it. For completion in an editor, point it at [signalbox.schema.json](../../signalbox.schema.json).`,
    ...Object.entries(SECTIONS).flatMap(([section, fields]) => [
      `## ${section}`,
      tableOf(
        "Key",
        Object.fromEntries(Object.entries(descriptionsOf(fields)).map(([key, text]) => [`${section}.${key}`, text])),
      ),
    ]),
  );

/** Settings are parsed as text, so what an editor should offer comes from each kind's `meta`. */
function jsonSchema(): string {
  const schemaOf = (field: z.ZodType) => ({ description: explain(infoOf(field)), ...infoOf(field).kind.meta() });
  const objectOf = (entries: [string, object][]) => ({
    type: ["object", "null"],
    properties: Object.fromEntries(entries),
    additionalProperties: false,
  });
  const sections = Object.entries(SECTIONS).map(([name, section]): [string, object] => {
    const fields = Object.entries<z.ZodType>(section);
    return [name, objectOf(fields.map(([key, field]) => [key, { type: "string", ...schemaOf(field) }]))];
  });
  const header = { $schema: "http://json-schema.org/draft-07/schema#", $comment: NOTICE, title: CONFIG_PATH };
  return JSON.stringify({ ...header, ...objectOf(sections) });
}

/** `signalbox init` starts from the examples, which the tests run. A bundle can carry them only as a module. */
async function callers(): Promise<string> {
  const examples = {
    smallest: ["merge-train", "merge-train-signal"],
    app: ["merge-train"],
    operating: ["recover", "housekeeping"],
    drain: ["drain", "worker", "review"],
  };
  const files: Record<string, string> = { "SKILL.md": await readFile("skills/signalbox/SKILL.md", "utf8") };
  for (const [example, names] of Object.entries(examples)) {
    for (const path of names.map((name) => `${example}/${name}.yml`))
      files[path] = await readFile(`docs/examples/${path}`, "utf8");
  }
  return JSON.stringify(files);
}

/** What each reusable workflow takes, for the doctor to check its callers by. */
async function interfaces(): Promise<string> {
  const all: Record<string, unknown> = {};
  for (const file of ["merge-train.yml", "drain.yml", "recover.yml", "housekeeping.yml"]) {
    const { on } = parse(await readFile(`.github/workflows/${file}`, "utf8")) as {
      on: { workflow_call: Record<"inputs" | "secrets", object> };
    };
    all[file] = { input: Object.keys(on.workflow_call.inputs), secret: Object.keys(on.workflow_call.secrets) };
  }
  return JSON.stringify(all);
}

async function write(filepath: string, text: string): Promise<void> {
  await mkdir(dirname(filepath), { recursive: true });
  await writeFile(filepath, await format(text, { ...(await resolveConfig(filepath)), filepath }));
  console.log(`Wrote ${filepath}`);
}

for (const action of ALL_ACTIONS) await write(`actions/${action.name}/action.yml`, metadataOf(action));
await write("src/operate/setup/callers.json", await callers());
await write("src/operate/setup/interfaces.json", await interfaces());
for (const action of ALL_ACTIONS) await write(`docs/reference/${action.name}.md`, actionPage(action));
await write("docs/reference/composite-actions.md", await compositesPage());
await write("docs/reference/terminal-commands.md", terminalPage());
await write("docs/reference/common.md", commonPage());
await write("docs/reference/configuration.md", configurationPage());
await write(TROUBLESHOOTING, page("Troubleshooting", ...troubleshootingBlocks()));
await write("signalbox.schema.json", jsonSchema());
