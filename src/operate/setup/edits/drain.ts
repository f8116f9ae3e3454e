// A worker's push starts no CI, so a new drain must be told what to dispatch, even if the train dispatches nothing.
import { profileOf } from "../ci-profile.js";
import type { TrainUse } from "../findings.js";
import { rehearse } from "../rehearsal.js";
import { makeDispatchable } from "./ci.js";
import type { Draft } from "./draft.js";
import { put, type Path } from "./yaml-text.js";

/** Only in the new files, since a configuration file is the user's, and there it would make the train dispatch too. */
export function nameCiForWorkers(draft: Draft, train: TrainUse): void {
  const named = train.settings["ci-workflow"];
  const subject = (named.length > 0 ? named : makeTestsDispatchable(draft, train)).join(", ");
  const publishing = draft.setup.catalogue.get("worker.yml")?.jobs.find(({ id }) => id === "publish");
  if (!subject || !publishing) return;
  const places: [string, Path][] = [
    ["drain.yml", ["jobs", "drain"]],
    ["worker.yml", ["jobs", "publish", "steps", publishing.steps.length - 1]],
  ];
  for (const [file, path] of places)
    draft.edit({ file, action: "set `ci-workflow` to", subject }, put([...path, "with", "ci-workflow"], subject));
}

function makeTestsDispatchable(draft: Draft, train: TrainUse): string[] {
  const dispatching = { ...train, hasOwnToken: false };
  const { unnamed } = profileOf(draft.setup, dispatching);
  const profile = profileOf(draft.setup, { ...dispatching, settings: { ...train.settings, "ci-workflow": unnamed } });
  const hazardous = rehearse(profile).hazards.map(({ planned }) => planned.workflow.file);
  const safe = unnamed.filter((file) => !hazardous.includes(file));
  return makeDispatchable(draft, profile, safe);
}
