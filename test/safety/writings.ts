// All that the product wrote in a story, put before the judge for each kind of place.
import { expect } from "vitest";
import type { Sandbox } from "../sandbox/index.js";
import { faultsInLog, faultsInMarkdown, faultsInMessage, faultsInStatus } from "./judges.js";
import type { Step } from "./step.js";

/** A story acts on the sandbox's model directly, so every request in the log is the product's. */
export function writingsOf(github: Sandbox, steps: readonly Step[]) {
  const sent = (route: RegExp, ...fields: string[]): string[] =>
    github
      .requests((call) => call.write && route.test(call.route))
      .flatMap(({ body }) => fields.flatMap((field) => (body as Record<string, string> | undefined)?.[field] ?? []));
  const pulls = /\/pulls(\/\{pull_number\})?$/;
  // A run's commit may be a candidate, whose branch has gone since.
  const tips = new Set([...github.branches(), ...github.ci.runs().map(({ sha }) => sha)]);
  const commits = [...tips]
    .flatMap((tip) => github.commits(tip))
    .filter(({ committer }) => committer.name === "Signalbox");
  return {
    comments: sent(/comments/, "body"),
    titles: sent(pulls, "title"),
    bodies: sent(pulls, "body"),
    statuses: sent(/statuses/, "description"),
    messages: [...sent(/merge$/, "commit_title", "commit_message"), ...commits.map(({ message }) => message)],
    summaries: steps.map(({ summary }) => summary),
    logs: steps.map(({ log }) => log),
  };
}

export async function expectAllInert(github: Sandbox, steps: readonly Step[]): Promise<void> {
  const { comments, titles, bodies, statuses, messages, summaries, logs } = writingsOf(github, steps);
  const reasons = steps.flatMap(({ outputs }): string[] => JSON.parse(outputs.reasons ?? "[]"));
  const markdown = await Promise.all([...comments, ...bodies, ...summaries, ...reasons].map(faultsInMarkdown));
  expect({
    markdown: markdown.flat(),
    messages: [...titles, ...bodies, ...messages].flatMap(faultsInMessage),
    statuses: statuses.flatMap(faultsInStatus),
    logs: logs.flatMap(faultsInLog),
    outputs: steps.flatMap(({ outputs, stray }) => stray || ("evil" in outputs ? "evil" : [])),
    bugs: logs.filter((log) => log.includes("hit a bug")),
  }).toEqual({ markdown: [], messages: [], statuses: [], logs: [], outputs: [], bugs: [] });
}
