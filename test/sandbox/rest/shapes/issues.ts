import { nodeId } from "../../model/node-ids.js";
import type { Actor, Comment, Issue, Label, Pull, TimelineEvent } from "../../model/types.js";
import type { World } from "../../model/world.js";
import { isoTime, optionalIsoTime } from "../../time/timestamps.js";
import { linksBelow, userShape } from "./accounts.js";

type Item = Issue | Pull;

export function labelShape(world: World, { id, name, color, description }: Label) {
  const url = `${world.restUrl}/labels/${encodeURIComponent(name)}`;
  return {
    id,
    node_id: nodeId("Label", id),
    url,
    name,
    color,
    description,
    default: false,
    archived_at: null,
    archived_by: null,
  };
}

export function authorshipShape(world: World, author: Actor) {
  return { user: userShape(world, author), author_association: world.accounts.associationOf(author) };
}

/** What an issue and a pull request show alike. */
export function conversationShape(world: World, item: Item) {
  return {
    id: item.id,
    node_id: nodeId(item.kind === "pull" ? "PullRequest" : "Issue", item.id),
    number: item.number,
    state: item.state,
    title: item.title,
    body: item.body || null,
    ...authorshipShape(world, item.author),
    labels: item.labels.map((label) => labelShape(world, label)),
    ...{ locked: false, assignee: null, assignees: [], milestone: null },
    html_url: world.urlOf(item),
    comments_url: `${world.restUrl}/issues/${item.number}/comments`,
    created_at: isoTime(item.createdAt),
    updated_at: isoTime(item.updatedAt),
    closed_at: optionalIsoTime(item.closedAt),
  };
}

export function issueShape(world: World, item: Item) {
  const url = `${world.restUrl}/issues/${item.number}`;
  const page = world.urlOf(item);
  return {
    ...conversationShape(world, item),
    ...linksBelow(url, "labels events timeline"),
    url,
    repository_url: world.restUrl,
    comments: item.comments.length,
    ...(item.kind === "issue"
      ? { state_reason: item.stateReason ?? null }
      : {
          draft: item.draft,
          pull_request: {
            url: `${world.restUrl}/pulls/${item.number}`,
            ...{ html_url: page, diff_url: `${page}.diff`, patch_url: `${page}.patch` },
            merged_at: optionalIsoTime(item.merge?.at),
          },
        }),
  };
}

export function commentShape(world: World, item: Item, comment: Comment) {
  return {
    id: comment.id,
    node_id: nodeId("IssueComment", comment.id),
    url: `${world.restUrl}/issues/comments/${comment.id}`,
    html_url: `${world.urlOf(item)}#issuecomment-${comment.id}`,
    issue_url: `${world.restUrl}/issues/${item.number}`,
    body: comment.body,
    ...authorshipShape(world, comment.author),
    created_at: isoTime(comment.createdAt),
    updated_at: isoTime(comment.updatedAt),
  };
}

export function eventShape(world: World, item: Item, event: TimelineEvent) {
  const merged = event.type === "merged" && item.kind === "pull" ? item.merge?.sha : undefined;
  const commit = event.type === "head_ref_force_pushed" ? event.to : merged;
  return {
    id: event.id,
    node_id: nodeId("Event", event.id),
    url: `${world.restUrl}/issues/events/${event.id}`,
    actor: userShape(world, event.actor),
    event: event.type === "renamed_title" ? "renamed" : event.type,
    commit_id: commit ?? null,
    commit_url: commit ? `${world.restUrl}/commits/${commit}` : null,
    created_at: isoTime(event.createdAt),
    performed_via_github_app: null,
    ...("label" in event && { label: { name: event.label.name, color: event.label.color } }),
  };
}
