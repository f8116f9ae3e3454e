// A hosted runner's disk goes when its job ends, so `open` arranges this as the job's post step.
import { code } from "../runtime/text.js";
import { contentsOf } from "./contents.js";
import { findTree, NotFoundError } from "./finding.js";
import { pushRescue, saveRescue } from "./rescue.js";
import { strayCommitsOf } from "./snapshot.js";
import { releaseTask } from "./task-claim.js";
import type { OurTree } from "./trees.js";
import { defineVerb, task } from "./verb.js";
import type { Workshop } from "./workshop.js";

export const rescue = defineVerb({
  operation: "rescue",
  description: "Save a worktree's unpublished work to a rescue branch, and give up its task. The worktree stays.",
  inputs: { task },
  isOnline: false,
  async run(inputs, workshop, self) {
    const tree = await findTree(workshop, inputs.task, self).catch((error: unknown) => {
      if (error instanceof NotFoundError) return undefined;
      throw error;
    });
    if (!tree || !(await hasUnpublishedWork(workshop, tree))) {
      if (tree) await releaseTask(workshop, tree.record);
      return { outcome: "nothing-to-save", tree, said: "There is no unpublished work.", next: "Nothing." };
    }
    const saved = await saveRescue(workshop, tree);
    const branch = workshop.mayPush ? await pushRescue(workshop, saved) : undefined;
    await releaseTask(workshop, tree.record);
    return {
      outcome: "rescued",
      tree,
      details: { rescue: saved.id, "rescue-branch": branch ?? null },
      said: `Unpublished work was saved to ${branch ? `the branch ${code(branch)}` : `${code(saved.bundle)}, on this machine only`}.`,
      next: `${code(`signalbox salvage --task ${tree.record.task}`)} publishes it, and \`signalbox restore\` brings it back as a worktree.`,
    };
  },
});

export async function hasUnpublishedWork({ config }: Workshop, tree: OurTree): Promise<boolean> {
  const { git, record } = tree;
  const { dirty } = await contentsOf(tree, config.worktree.caches);
  const published = ["--remotes", `refs/heads/${record.base}`];
  const commits = await git.list([
    "rev-list",
    "--ignore-missing",
    "HEAD",
    `refs/heads/${record.branch}`,
    "--not",
    ...published,
  ]);
  return dirty.length + commits.length + (await strayCommitsOf(tree)).length > 0;
}
