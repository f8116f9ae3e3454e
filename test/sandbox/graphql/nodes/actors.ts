import { nodeId } from "../../model/node-ids.js";
import type { Actor } from "../../model/types.js";
import { OWNER } from "../../model/world.js";
import type { Node, View } from "../resolver.js";

/** Unlike REST, GraphQL leaves `[bot]` off a bot's login. */
export function actorNode({ id, login, app }: Actor): Node {
  return {
    __typename: app ? "Bot" : "User",
    id: nodeId("User", id),
    databaseId: id,
    login: app?.slug ?? login,
    name: null,
  };
}

export function ownerNode({ world }: View): Node {
  return { ...actorNode(world.accounts.actor(OWNER)), __typename: "Organization" };
}
