import { EMPTY_TREE } from "../git/objects.js";
import { type FileEdits, writeFiles } from "../git/trees.js";
import type { Actor } from "./types.js";
import type { World } from "./world.js";

export interface Edit {
  parent: string | undefined;
  files: FileEdits;
  message: string;
  author: Actor;
}

/** Writes a commit. No ref moves. */
export function commitEdit(world: World, { parent, files, message, author }: Edit): string {
  const { objects } = world;
  const signature = world.signature(author);
  return objects.writeCommit({
    tree: writeFiles(objects, parent ? objects.treeOf(parent) : EMPTY_TREE, files),
    parents: parent ? [parent] : [],
    author: signature,
    committer: signature,
    message,
  });
}
