import type { World } from "../model/world.js";
import type { Gateway } from "./gateway.js";
import type { RateLimits } from "./rate-limits.js";

/** What each of the sandbox's front doors needs: REST, GraphQL, git over HTTP and the twin. */
export interface Services {
  world: World;
  gateway: Gateway;
  limits: RateLimits;
}
