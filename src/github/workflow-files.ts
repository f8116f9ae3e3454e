// The files that define workflows, and the inputs that they declare.
import * as z from "zod";
import { SetupError } from "../runtime/errors.js";
import { parseYaml } from "../runtime/yaml.js";
import type { GitHub } from "./client.js";
import { maybe, queryRepository } from "./graphql.js";
import { readFiles } from "./repository.js";

export const WORKFLOWS_FOLDER = ".github/workflows/";

const BLOB = "... on Blob { text }";
const blob = maybe(z.object({ text: maybe(z.string()) }).transform(({ text }) => text));

/** GitHub does not look into folders beneath that one. */
export function isWorkflowPath(path: string): boolean {
  return /^\.github\/workflows\/[^/]+\.ya?ml$/.test(path);
}

/** A workflow's source on the default branch, if it is there. */
export async function readWorkflow(github: GitHub, workflow: string): Promise<string | undefined> {
  const path = WORKFLOWS_FOLDER + workflow;
  return (await readFiles(github, "HEAD", [path])).get(path);
}

const READING = { what: "read the workflows", needs: "contents: read" };
const FOLDER = `object(expression: $folder) { ... on Tree { entries { name object { ${BLOB} } } } }`;
const folder = z
  .object({ object: maybe(z.object({ entries: z.array(z.object({ name: z.string(), object: blob })).default([]) })) })
  .transform(({ object }) => {
    const files = object?.entries.filter(({ name }) => isWorkflowPath(WORKFLOWS_FOLDER + name)) ?? [];
    return new Map(files.map(({ name, object: text = "" }) => [name, text]));
  });

function folderAt(revision: string): string {
  return `${revision}:${WORKFLOWS_FOLDER.slice(0, -1)}`;
}

/** The source of every workflow at a revision, by file name. One that is not text reads as empty, and so as invalid. */
export function readWorkflows(github: GitHub, revision = "HEAD"): Promise<Map<string, string>> {
  return queryRepository(
    github,
    { ...READING, select: FOLDER, variables: { folder: ["String!", folderAt(revision)] } },
    folder,
  );
}

/** What `readWorkflows` and `readViewer` give, for one point. */
export async function readWorkflowsAndViewer(
  github: GitHub,
  revision: string,
): Promise<{ sources: Map<string, string>; login: string }> {
  const query = `query($owner: String!, $repo: String!, $folder: String!) {
    repository(owner: $owner, name: $repo) { ${FOLDER} } viewer { login }
  }`;
  const { repository, viewer } = await github.query(
    { ...READING, query, variables: { folder: folderAt(revision) } },
    z.object({ repository: folder, viewer: z.object({ login: z.string() }) }),
  );
  return { sources: repository, login: viewer.login };
}

/** A file of another repository. Nothing, if it is not there or the token cannot see it. */
export async function readForeignFile(
  github: GitHub,
  { ref, ...repository }: { owner: string; repo: string; ref: string },
  path: string,
): Promise<string | undefined> {
  const query = {
    what: "read a called workflow",
    needs: "contents: read",
    query: `query($owner: String!, $repo: String!, $file: String!) {
      repository(owner: $owner, name: $repo) { object(expression: $file) { ${BLOB} } }
    }`,
    variables: { ...repository, file: `${ref}:${path}` },
  };
  try {
    return (await github.query(query, z.object({ repository: z.object({ object: blob }) }))).repository.object;
  } catch (error) {
    if (error instanceof SetupError) return undefined;
    throw error;
  }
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
