// Which pull requests are bound for this train's branch, and what they are stacked on.
import type { Pull } from "../github/pulls.js";
import { readPullsFrom, type BranchPull } from "../github/relations.js";
import { readTips } from "../github/repository.js";
import { readBranchRules } from "../github/rules.js";
import { trainDocument } from "./state.js";
import type { Train } from "./train.js";

/** The pull requests beneath one, nearest first. The last of them is based on the train's branch. */
export type Chain = BranchPull[];

export const DEEPEST_STACK = 30;

/** A pull request that is bound for another branch is left out. */
export async function readChains(train: Train, pulls: readonly Pull[]): Promise<Map<number, Chain>> {
  const { base } = train;
  // One that was retargeted still carries the commits of the branch that it was based on.
  const beneath = (pull: Pull): string => (pull.base === base ? (pull.baseChange?.from ?? base) : pull.base);
  const links = await readLinks(train, pulls.map(beneath));

  const chains = new Map<number, Chain>();
  for (const pull of pulls) {
    const chain: Chain = [];
    for (let link = links.get(beneath(pull)); link && !chain.includes(link); link = links.get(link.base)) {
      chain.push(link);
    }
    const leadsHere = chain.at(-1)?.base === base;
    if (pull.base === base) chains.set(pull.number, leadsHere && chain.every(({ mergedAs }) => mergedAs) ? chain : []);
    else if (leadsHere) chains.set(pull.number, chain);
  }
  return chains;
}

/** A branch that outlives its pull requests, as `develop` does. It is nobody's parent, and is never deleted. */
export async function isTrunk(
  train: Pick<Train, "github" | "store" | "base" | "defaultBranch">,
  branch: string,
): Promise<boolean> {
  if (branch === train.base || branch === train.defaultBranch) return true;
  return (await readBranchRules(train.github, branch)).lasting || train.store.exists(trainDocument(branch));
}

async function readLinks(train: Train, branches: readonly string[]): Promise<Map<string, BranchPull>> {
  const links = new Map<string, BranchPull>();
  const asked = new Set([train.base, train.defaultBranch]);
  let next = branches;
  for (let depth = 0; depth < DEEPEST_STACK && next.length > 0; depth++) {
    const unasked = next.filter((branch) => !asked.has(branch));
    for (const branch of unasked) asked.add(branch);
    const found = [...(await readPullsFrom(train.github, unasked))];
    const tips = await readTips(
      train.github,
      found.flatMap(([branch, { mergedAs }]) => (mergedAs ? [branch] : [])),
    );
    for (const [branch, link] of found) {
      // A branch that has moved on since it was merged holds work that never landed.
      const hasMovedOn = (tips.get(branch) ?? link.head) !== link.head;
      if (!hasMovedOn && !(await isTrunk(train, branch))) links.set(branch, link);
    }
    next = found.map(([, link]) => link.base);
  }
  return links;
}
