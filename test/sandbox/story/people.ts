import type { Credential } from "../model/types.js";
import type { World } from "../model/world.js";

/** Who acts when a story does not say. */
export const AUTHOR = "dev";
export const MAINTAINER = "maintainer";
export const ADMIN = "admin";

export interface As {
  /** A login. One that ends in `[bot]` is an App's. */
  by?: string;
}

/** A person whom the story has not mentioned before joins with write access. */
export function credentialOf({ accounts }: World, login: string): Credential {
  if (!accounts.find(login) && !login.endsWith("[bot]")) accounts.setRole(login, "write");
  return accounts.credentialOf(login);
}
