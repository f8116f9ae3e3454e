import type { FileEdits } from "../git/trees.js";
import { commitEdit } from "../model/commits.js";
import { baseTipOf } from "../model/comparison.js";
import { found } from "../model/errors.js";
import { writeMergeCommits } from "../model/merge-commits.js";
import { mergePull, updateBranch } from "../model/merging.js";
import { changeBase, closePull, moveHead, openPull, reopenPull, setDraft } from "../model/pulls.js";
import { moveRef } from "../model/refs.js";
import { addReview, resolveConversations } from "../model/reviews.js";
import type { Credential, MergeMethod, Pull } from "../model/types.js";
import { branchRef, subjectOf, type World } from "../model/world.js";
import { StoryConversation } from "./conversation.js";
import { type As, AUTHOR, credentialOf, MAINTAINER } from "./people.js";

export interface PullOptions {
  /** By default one new file, named after the branch. */
  files?: FileEdits;
  title?: string;
  body?: string;
  /** By default `pr-<number>`. If the branch exists, `files` are committed on top of it. */
  branch?: string;
  /** A branch, or the pull request to stack on. */
  base?: string | StoryPull;
  /** The commit to branch from. By default the base's tip. */
  from?: string;
  author?: string;
  /** From the author's fork. An author whom the story has not mentioned before then has no access. */
  fork?: boolean;
  draft?: boolean;
  /** Added by the maintainer, once it is open. */
  labels?: string[];
}

export function openStoryPull(world: World, options: PullOptions): StoryPull {
  const number = world.conversations.size + 1;
  const { branch = `pr-${number}`, title = `Change ${number}`, body, draft, fork, labels = [] } = options;
  const { author = fork ? "outsider" : AUTHOR, files = { [`${branch}.txt`]: `${title}\n` } } = options;
  const base = options.base instanceof StoryPull ? options.base.branch : (options.base ?? world.settings.defaultBranch);
  const by = fork ? world.accounts.credentialOf(author) : credentialOf(world, author);

  const existing = fork ? undefined : world.tip(branch);
  const parent = options.from ?? existing ?? found(world.tip(base), `There is no branch ${base}.`);
  const sha =
    existing && !options.files ? existing : commitEdit(world, { parent, files, message: title, author: by.actor });
  if (!fork) moveRef(world, { ref: branchRef(branch), after: sha, by });
  const origin = fork ? { owner: by.actor, sha } : undefined;
  const pull = new StoryPull(world, openPull(world, by, { title, body, draft, base, head: branch, fork: origin }));
  for (const label of labels) pull.label(label);
  return pull;
}

export class StoryPull extends StoryConversation<Pull> {
  get state(): "open" | "closed" | "merged" {
    return this.model.merge ? "merged" : this.model.state;
  }

  get head(): string {
    return this.model.headSha;
  }

  get branch(): string {
    return this.model.headBranch;
  }

  get base(): string {
    return this.model.baseBranch;
  }

  /** Adds a commit. With `force`, it replaces the branch with one commit on the base's tip. */
  push(files: FileEdits, options: As & { message?: string; force?: boolean } = {}): this {
    const { world, model } = this;
    const by = credentialOf(world, options.by ?? model.author.login);
    const tip = (model.fork ? undefined : world.tip(this.branch)) ?? this.head;
    const parent = options.force ? baseTipOf(world, model) : tip;
    const after = commitEdit(world, { parent, files, message: options.message ?? "Revise", author: by.actor });
    return this.#moveTo(after, by);
  }

  /** Replays its commits on the base's tip and force-pushes, as "Update with rebase" does. A conflict throws. */
  rebase({ by = this.model.author.login }: As = {}): this {
    const pusher = credentialOf(this.world, by);
    return this.#moveTo(writeMergeCommits(this.world, this.model, pusher, { method: "rebase" }), pusher);
  }

  #moveTo(after: string, by: Credential): this {
    const { world, model } = this;
    if (model.fork) {
      world.times.next(subjectOf(model));
      moveHead(world, model, after, by);
    } else {
      moveRef(world, { ref: branchRef(this.branch), after, by });
    }
    return this;
  }

  /** Merges the base in, as the button does. */
  updateBranch({ by = this.model.author.login }: As = {}): this {
    updateBranch(this.world, this.model, credentialOf(this.world, by));
    return this;
  }

  approve({ by = MAINTAINER }: As = {}): this {
    addReview(this.world, this.model, credentialOf(this.world, by), { state: "APPROVED" });
    return this;
  }

  requestChanges({ by = MAINTAINER, body }: As & { body?: string } = {}): this {
    addReview(this.world, this.model, credentialOf(this.world, by), { state: "CHANGES_REQUESTED", body });
    return this;
  }

  /** A review's comment on a line. On a line that has an open conversation, it is a reply. */
  startConversation({ by = MAINTAINER, path = "README.md", line = 1, body = "Why?" } = {}): this {
    const { author, submittedAt } = addReview(this.world, this.model, credentialOf(this.world, by), {
      state: "COMMENTED",
    });
    const threads = (this.model.threads ??= []);
    const comment = { author, body, createdAt: submittedAt };
    const open = threads.find((each) => each.path === path && each.line === line && !each.isResolved);
    if (open) open.comments.push(comment);
    else threads.push({ path, line, isResolved: false, comments: [comment] });
    return this;
  }

  resolveConversations(): this {
    resolveConversations(this.world, this.model);
    return this;
  }

  retarget(base: string, { by = this.model.author.login }: As = {}): this {
    changeBase(this.world, this.model, base, credentialOf(this.world, by));
    return this;
  }

  setDraft(draft: boolean, { by = this.model.author.login }: As = {}): this {
    setDraft(this.world, this.model, draft, credentialOf(this.world, by));
    return this;
  }

  close({ by = MAINTAINER }: As = {}): this {
    closePull(this.world, this.model, credentialOf(this.world, by));
    return this;
  }

  reopen({ by = MAINTAINER }: As = {}): this {
    reopenPull(this.world, this.model, credentialOf(this.world, by));
    return this;
  }

  /** Merges it by hand. Protection applies. */
  merge({ by = MAINTAINER, method = "squash" }: As & { method?: MergeMethod } = {}): this {
    mergePull(this.world, this.model, credentialOf(this.world, by), { method });
    return this;
  }

  deleteFork(): this {
    found(this.model.fork, `#${this.number} is not from a fork.`).deleted = true;
    return this;
  }
}
