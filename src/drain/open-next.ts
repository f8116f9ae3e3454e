// `signalbox open` in a terminal, where with no task it takes the next ready issue.
import { parseInputs, type Command, type Local, type Outcome, type RawInputs } from "../runtime/command.js";
import { code } from "../runtime/text.js";
import type { Services } from "../services/services.js";
import { open } from "../worktree/open.js";
import { outcomeOf } from "../worktree/verb.js";
import { preparePasses } from "./passes.js";

const SKIPPED_SHOWN = 10;

export const openNext: Command<Local<Services>> = {
  ...open,
  description: `${open.description} With no task, take the next ready issue.`,
  argument: "task",
  prepare(raw, spell) {
    const { task, adhoc } = parseInputs(open.inputs, raw, spell);
    return task !== undefined || adhoc === true ? open.prepare(raw, spell) : (local) => takeNext(local, raw);
  },
};

/** The drain's order and its reasons to skip hold, but not its limits, which are on its own workers. */
async function takeNext(local: Local<Services>, raw: RawInputs): Promise<Outcome> {
  const nextPass = await preparePasses(local, { path: raw.path, "dry-run": true });
  const { queue, fault } = await nextPass({ vetAll: true, noHeals: true });
  if (fault) throw fault;
  const skipped: string[] = [];
  for (const { issue, title, status, reason } of queue) {
    const opened = status === "skipped" ? undefined : await open.prepare({ ...raw, task: String(issue) })(local);
    // Somebody may have claimed it since the list was read.
    if (opened && opened.result.outcome !== "refused") return introduced(opened, issue, title);
    skipped.push(`\n  #${issue}: ${opened ? String(opened.result.message) : reason}`);
  }
  return outcomeOf({
    outcome: "refused",
    said: `No issue is ready to be taken.${skipped.slice(0, SKIPPED_SHOWN).join("")}`,
    next: "Make an issue ready, name a task, or give `--adhoc`.",
    isFailure: true,
  });
}

function introduced(opened: Outcome, issue: number, title: string): Outcome {
  // Its claim may stand, so the same command would take another issue.
  const again = opened.failure ? ` For that, name the task: ${code(`signalbox open ${issue}`)}.` : "";
  const text = `The next ready issue is #${issue}, ${code(title)}.\n${opened.text}${again}`;
  const result = { ...opened.result, title, next: `${String(opened.result.next)}${again}` };
  return { result, text, failure: opened.failure && text };
}
