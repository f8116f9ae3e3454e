// A task whose worktree has a commit that is not published yet.
import { commit } from "../worktree/checkout.js";
import { hostedStory } from "../worktree/story.js";

export const TASK = { task: "1" };
export const BRANCH = "agents/1/ann";

export async function withWork(
  options: Parameters<typeof hostedStory>[0] = {},
  files: Record<string, string> = { "work.txt": "done\n" },
) {
  const story = await hostedStory(options);
  story.github.openIssue();
  const { path } = await story.run("open", TASK);
  return { ...story, path, head: await commit(path, files, "Add the work") };
}
