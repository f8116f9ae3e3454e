// The files that define workflows, and the inputs that they declare.
import * as z from "zod";
import { parseYaml } from "../runtime/yaml.js";
import type { GitHub } from "./client.js";
import { maybe, named, queryRepository } from "./graphql.js";
import { readFiles } from "./repository.js";

export const WORKFLOWS_FOLDER = ".github/workflows/";

/** A workflow's source on the default branch, if it is there. */
export async function readWorkflow(github: GitHub, workflow: string): Promise<string | undefined> {
  const path = WORKFLOWS_FOLDER + workflow;
  return (await readFiles(github, "HEAD", [path])).get(path);
}

/** The source of every workflow on the default branch, by file name. */
export async function readWorkflows(github: GitHub): Promise<Map<string, string>> {
  const names = await queryRepository(
    github,
    {
      what: "list the workflows",
      needs: "contents: read",
      select: `object(expression: "HEAD:${WORKFLOWS_FOLDER.slice(0, -1)}") { ... on Tree { entries { name } } }`,
    },
    z.object({ object: maybe(z.object({ entries: z.array(named) })) }),
  );
  const paths = (names.object?.entries ?? []).flatMap((name) =>
    /\.ya?ml$/.test(name) ? [WORKFLOWS_FOLDER + name] : [],
  );
  const files = await readFiles(github, "HEAD", paths);
  return new Map([...files].map(([path, source]) => [path.slice(WORKFLOWS_FOLDER.length), source]));
}

const dispatchInputs = z.object({
  on: z.object({ workflow_dispatch: z.object({ inputs: z.record(z.string(), z.unknown()) }) }),
});

/** Those of the offered inputs that a workflow's source declares. GitHub refuses a dispatch with any other. */
export function acceptedInputs(source: string | undefined, offered: Record<string, string>): Record<string, string> {
  let declared: object = {};
  try {
    declared = dispatchInputs.parse(parseYaml(source ?? "")).on.workflow_dispatch.inputs;
  } catch {
    // It declares none, or it is broken, which the dispatch itself will report in GitHub's words.
  }
  return Object.fromEntries(Object.entries(offered).filter(([name]) => name in declared));
}
