// The train's story, with CI on pull requests and a guard.
import { stringify } from "yaml";
import { guardAction, reviewCommand } from "../../src/guard/commands.js";
import type { Ruling } from "../../src/guard/ruling.js";
import type { Outcome, RawInputs } from "../../src/runtime/command.js";
import type { Sandbox, StoryPull } from "../sandbox/index.js";
import { perform, story as trainStory } from "../train/story.js";

export const DOCS = { "docs/guide.md": "Words\n" };
export const SOURCE = { "src/app.js": "code();\n" };

type GuardOutcome = Outcome<Ruling & { enqueued: number[]; pulls: Ruling[] }>;

export function story(config: object = {}, files: Record<string, string> = {}) {
  const tale = trainStory({ ciOnPulls: true, files: { ".github/signalbox.yml": stringify(config), ...files } });
  const { github } = tale;
  const run = async (inputs: RawInputs = {}, client = github.startJob()) =>
    (await perform(guardAction, client, inputs)) as GuardOutcome;
  return {
    ...tale,
    run,
    /** Opens a pull request, and lets its CI finish. */
    async open(changes: Record<string, string | null> | undefined, more: Parameters<Sandbox["openPull"]>[0] = {}) {
      const pull = github.openPull({ files: changes, ...more });
      await github.ci.settle();
      return pull;
    },
    guard: async ({ number }: StoryPull, inputs: RawInputs = {}) =>
      (await run({ pr: String(number), ...inputs })).result,
    review: async ({ number }: StoryPull, verdict: string, inputs: RawInputs = {}) =>
      (await github.startJob().perform(reviewCommand.prepare({ pr: String(number), verdict, ...inputs })))!,
  };
}
