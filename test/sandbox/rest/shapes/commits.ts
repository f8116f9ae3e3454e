import type { CommitObject, Signature } from "../../git/objects.js";
import type { ChangedFile } from "../../model/comparison.js";
import { nodeId } from "../../model/node-ids.js";
import type { World } from "../../model/world.js";
import { isoTime } from "../../time/timestamps.js";
import { userShape } from "./accounts.js";

const UNSIGNED = { verified: false, reason: "unsigned", signature: null, payload: null, verified_at: null };
const SIGNED = { ...UNSIGNED, verified: true, reason: "valid" };

const signatureShape = ({ name, email, date }: Signature) => ({ name, email, date: isoTime(date) });

function pointerShape(world: World, sha: string) {
  return { sha, url: `${world.restUrl}/commits/${sha}`, html_url: `${world.webUrl}/commit/${sha}` };
}

export function gitCommitShape(world: World, commit: CommitObject) {
  return {
    ...pointerShape(world, commit.sha),
    url: `${world.restUrl}/git/commits/${commit.sha}`,
    node_id: nodeId("Commit", commit.sha),
    author: signatureShape(commit.author),
    committer: signatureShape(commit.committer),
    message: commit.message,
    tree: { sha: commit.tree, url: `${world.restUrl}/git/trees/${commit.tree}` },
    parents: commit.parents.map((sha) => pointerShape(world, sha)),
    verification: world.signedCommits.has(commit.sha) ? SIGNED : UNSIGNED,
  };
}

export function commitShape(world: World, commit: CommitObject) {
  const { url, author, committer, message, tree, verification, parents, node_id } = gitCommitShape(world, commit);
  const accountOf = ({ name }: Signature) => {
    const actor = world.accounts.find(name);
    return actor ? userShape(world, actor) : null;
  };
  return {
    ...pointerShape(world, commit.sha),
    node_id,
    comments_url: `${world.restUrl}/commits/${commit.sha}/comments`,
    commit: { url, author, committer, message, tree, verification, comment_count: 0 },
    author: accountOf(commit.author),
    committer: accountOf(commit.committer),
    parents,
  };
}

/** As runs and suites embed it. */
export function headCommitShape(world: World, sha: string) {
  const { tree, message, author, committer } = world.objects.commit(sha);
  return {
    id: sha,
    tree_id: tree,
    message,
    timestamp: isoTime(committer.date),
    author: { name: author.name, email: author.email },
    committer: { name: committer.name, email: committer.email },
  };
}

export function changedFileShape(world: World, commit: string, file: ChangedFile) {
  const path = encodeURIComponent(file.path);
  return {
    sha: file.sha,
    filename: file.path,
    previous_filename: file.previousPath,
    status: file.status,
    additions: file.additions,
    deletions: file.deletions,
    changes: file.additions + file.deletions,
    blob_url: `${world.webUrl}/blob/${commit}/${path}`,
    raw_url: `${world.webUrl}/raw/${commit}/${path}`,
    contents_url: `${world.restUrl}/contents/${path}?ref=${commit}`,
  };
}
