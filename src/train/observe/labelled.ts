// Which of the labelled pull requests a tick looks at. Of a long queue it reads only the front, so that the front can
// land within the hour's budget.
import { isCandidate } from "../../github/candidates.js";
import { UnreadableError } from "../../github/errors.js";
import { hasLabel, listOpenPulls, listPullPages, readPulls, type Pull } from "../../github/pulls.js";
import { dependenciesOf } from "../../policy/depends-on.js";
import { pauseLabelOf } from "../../store/pause-label.js";
import type { Reader } from "./reader.js";

export interface Reading {
  pulls: Pull[];
  /** Its query had no other pull request, so its timeline is whole [6.10]. */
  isAlone: boolean;
}

/**
 * Gives them a page at a time, oldest first, until `hasEnough`. Then come those that must not wait for their place:
 * the `known`, the urgent, and whatever any of them depends on. Returns how many were left unread, and what
 * the list has shown of the label that a pause leaves.
 */
export async function readLabelled(
  { github, base, config: { labels } }: Reader,
  known: readonly number[],
  take: (reading: Reading) => Promise<void>,
  hasEnough: () => boolean,
): Promise<{ unread: number; mayHavePauseLabel: boolean }> {
  const seen = new Map<number, Pull>();
  const isQueued = (pull: Pull): boolean => pull.state === "OPEN" && !isCandidate(pull) && hasLabel(pull, labels.queue);
  const add = (pulls: readonly Pull[]): Promise<void> => {
    const fresh = pulls.filter((pull) => !seen.has(pull.number) && isQueued(pull));
    for (const pull of fresh) seen.set(pull.number, pull);
    return take({ pulls: fresh, isAlone: pulls.length === 1 });
  };
  const asked = new Set<number>();
  const addByNumber = async (numbers: readonly number[]): Promise<boolean> => {
    const missing = numbers.filter((pr) => !seen.has(pr) && !asked.has(pr));
    for (const pr of missing) asked.add(pr);
    const found = await readPulls(github, missing).catch((error: unknown) => {
      if (!(error instanceof UnreadableError)) throw error;
    });
    await add([...(found?.values() ?? [])]);
    return missing.length > 0;
  };

  let total: number | undefined;
  let mayHavePauseLabel = false;
  for await (const page of listPullPages(github, [labels.queue], pauseLabelOf(base))) {
    mayHavePauseLabel ||= page.mayHaveMarker;
    await add(page.pulls);
    total = page.hasMore && hasEnough() ? page.total : undefined;
    if (total) break;
  }
  // A list that shifts while it is paged can skip an item, so absence from it proves nothing.
  await addByNumber(known);
  if (!total) return { unread: 0, mayHavePauseLabel };

  await add(await listOpenPulls(github, labels.hotfix, labels.priority, labels["ci-fix"]));
  const needed = (): number[] => [...seen.values()].flatMap(({ body }) => dependenciesOf(body, github.repository));
  while (await addByNumber(needed()));
  return { unread: Math.max(0, total - seen.size), mayHavePauseLabel };
}
