// Which model tier an issue gets.
import type { Config } from "../config/schema.js";
import type { Issue } from "../github/issues.js";
import { hasLabel } from "../github/pulls.js";
import { slug } from "../runtime/kinds.js";

/** A code block whose language is `agent`, a comment that starts with that word, or a section with that heading. */
const AGENT_BLOCKS = [
  /^ {0,3}(?:`{3,}|~{3,}) *(?:ya?ml +)?agent *\n([^]*?)^ {0,3}(?:`{3,}|~{3,})/im,
  /<!--\s*agent\b([^]*?)-->/i,
  /^#{1,6} +agent *\n([^]*?)(?=^#{1,6} |(?![^]))/im,
  /^agent: *\n((?:[ \t]+.*\n?)+)/im,
];

export function modelFor(issue: Issue, settings: Config["drain"]): string {
  const matches = ({ part, sought }: { part: string; sought: string }): boolean =>
    part === "label"
      ? hasLabel(issue, sought)
      : (part === "title" ? issue.title : issue.body).toLowerCase().includes(sought);
  const byRule = Object.entries(settings["model-rules"]).find(([, tests]) => tests.some(matches))?.[0];
  return modelNamedIn(issue.body) ?? byRule ?? settings.model;
}

export function withAdapter(
  model: string,
  { adapters }: Config["drain"],
): { model: string; adapter: string | undefined } {
  return { model, adapter: Object.hasOwn(adapters, model) ? adapters[model] : undefined };
}

/** The name goes on to a workflow's inputs, so anything but a plain one is ignored. */
function modelNamedIn(body: string): string | undefined {
  const text = body.replace(/\r\n?/g, "\n");
  const block = AGENT_BLOCKS.map((pattern) => pattern.exec(text)?.[1]).find((found) => found !== undefined);
  return slug.safeParse(/^[ \t:*-]*model:[ \t]*["'`]?([^\s"'`]+)/im.exec(block ?? "")?.[1]).data;
}
