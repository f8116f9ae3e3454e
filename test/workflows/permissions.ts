import type { TokenOptions } from "../sandbox/story/sandbox.js";

const SCOPES = ["actions", "checks", "contents", "issues", "pull-requests", "statuses"];

/** act knows nothing of permissions, so the sandbox's token is given those of a job's `permissions`, and no other. */
export function only(asked: Record<string, string>): TokenOptions["permissions"] {
  return Object.fromEntries(SCOPES.map((scope) => [scope.replace("-", "_"), asked[scope] ?? "none"]));
}
