// `signalbox status`: the repository's overview, and beneath it the worktrees here. Either may be out of reach.
import type { Command, Local, Outcome } from "../runtime/command.js";
import { ifForeseen, SignalboxError, UsageError } from "../runtime/errors.js";
import type { Services } from "../services/services.js";
import { status as worktrees } from "../worktree/views.js";
import { describeOverview, readOverview } from "./overview.js";

const ITEMS_SHOWN = 8;

export const status: Command<Local<Services>> = {
  ...worktrees,
  description: "Show the queue, candidates, locks, claims, whatever needs a person, and the worktrees here.",
  prepare(raw, spell) {
    const listWorktrees = worktrees.prepare(raw, spell);
    if (raw.task?.trim()) return listWorktrees;
    return async (local): Promise<Outcome> => {
      const [here, overview] = await Promise.all([
        listWorktrees(local).catch(ifForeseen((error) => error)),
        local
          .connect(raw.path?.trim() || ".")
          .then(readOverview)
          .catch(ifForeseen((error) => error)),
      ]);
      if (overview instanceof SignalboxError) {
        if (here instanceof SignalboxError) throw overview instanceof UsageError ? here : overview;
        local.log.info(`The queue, locks and claims are not shown. ${overview.message}`);
        return here;
      }
      const text = describeOverview(overview, ITEMS_SHOWN);
      if (!(here instanceof SignalboxError))
        return { ...here, result: { ...here.result, ...overview }, text: `${text}\n\n${here.text}` };
      if (raw.path?.trim()) throw here;
      return { result: { ...overview }, text };
    };
  },
};
