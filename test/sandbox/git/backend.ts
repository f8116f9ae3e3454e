import type { MergeOutcome } from "../../../src/git/types.js";
import { mergeInMemory } from "./merge.js";
import { Objects, type RawObject } from "./objects.js";

/** Where the repository's objects live, and who merges them. The model decides what the refs are. */
export interface GitBackend {
  readonly objects: Objects;
  merge(ours: string, theirs: string): MergeOutcome;
  /** Makes a change of a ref visible to git clients. */
  publishRef(ref: string, sha: string | undefined): void;
  publishDefaultBranch(branch: string): void;
}

export function createMemoryBackend(): GitBackend {
  const objects = new Objects(new Map<string, RawObject>());
  return {
    objects,
    merge: (ours, theirs) => mergeInMemory(objects, ours, theirs),
    // The twin reads refs from the model, so there is nobody to publish them to.
    publishRef: () => undefined,
    publishDefaultBranch: () => undefined,
  };
}
