import { z } from "zod";
import { NO_SHA } from "../../git/objects.js";
import { validationFailed } from "../../model/errors.js";
import { nodeId } from "../../model/node-ids.js";
import type { MergeMethod } from "../../model/types.js";
import { branchOf } from "../../model/world.js";
import { isoTime } from "../../time/timestamps.js";
import type { RestRequest } from "../request.js";
import { route } from "../route.js";
import { userShape } from "../shapes/accounts.js";
import { mergeSettingsShape, repositoryShape } from "../shapes/repository.js";

const settingsInput = z
  .object({
    private: z.boolean(),
    default_branch: z.string(),
    allow_merge_commit: z.boolean(),
    allow_squash_merge: z.boolean(),
    allow_rebase_merge: z.boolean(),
    allow_auto_merge: z.boolean(),
    delete_branch_on_merge: z.boolean(),
    squash_merge_commit_title: z.enum(["PR_TITLE", "COMMIT_OR_PR_TITLE"]),
    squash_merge_commit_message: z.enum(["PR_BODY", "COMMIT_MESSAGES", "BLANK"]),
    merge_commit_title: z.enum(["PR_TITLE", "MERGE_MESSAGE"]),
    merge_commit_message: z.enum(["PR_BODY", "PR_TITLE", "BLANK"]),
  })
  .partial();

function show({ world, by }: RestRequest): object {
  const [admin, push] = [
    world.accounts.allows(by, "administration:write"),
    world.accounts.allows(by, "contents:write"),
  ];
  return {
    ...repositoryShape(world),
    ...(push && mergeSettingsShape(world)),
    permissions: { admin, push, pull: true },
  };
}

function changeSettings({ world, input }: RestRequest): void {
  const { settings } = world;
  const wanted = { ...mergeSettingsShape(world), ...input(settingsInput) };
  const allowed = {
    merge: wanted.allow_merge_commit,
    squash: wanted.allow_squash_merge,
    rebase: wanted.allow_rebase_merge,
  };
  const methods = (Object.keys(allowed) as MergeMethod[]).filter((method) => allowed[method]);
  if (methods.length === 0)
    throw validationFailed("Repository", "Sorry, you need to allow at least one merge strategy.");
  if (wanted.default_branch && !world.tip(wanted.default_branch)) {
    throw validationFailed("Repository", `The branch ${wanted.default_branch} was not found.`, "default_branch");
  }
  settings.mergeMethods = methods;
  settings.private = wanted.private ?? settings.private;
  settings.defaultBranch = wanted.default_branch ?? settings.defaultBranch;
  settings.allowAutoMerge = wanted.allow_auto_merge;
  settings.deleteBranchOnMerge = wanted.delete_branch_on_merge;
  settings.squashTitle = wanted.squash_merge_commit_title;
  settings.squashMessage = wanted.squash_merge_commit_message;
  settings.mergeTitle = wanted.merge_commit_title;
  settings.mergeMessage = wanted.merge_commit_message;
  world.backend.publishDefaultBranch(settings.defaultBranch);
}

export const repositoryRoutes = [
  route("GET /", "metadata:read", show),

  route("PATCH /", "administration:write", (request) => {
    changeSettings(request);
    return show(request);
  }),

  route("GET /activity", "contents:read", ({ world, query, wants, page }) => {
    const activity = world.activity.filter(
      ({ ref, type, actor }) =>
        wants("ref", ref, branchOf(ref)) && wants("activity_type", type) && wants("actor", actor.login),
    );
    return page(query("direction") === "asc" ? activity : activity.reverse(), (each) => ({
      id: each.id,
      node_id: nodeId("Event", each.id),
      ref: each.ref,
      before: each.before ?? NO_SHA,
      after: each.after ?? NO_SHA,
      timestamp: isoTime(each.at),
      activity_type: each.type,
      actor: userShape(world, each.actor),
    }));
  }),
];
