import * as z from "zod";
import type { GitHub } from "./client.js";

export const ACTIONS_BOT = "github-actions[bot]";

/** The login that the token acts as. For an App or `GITHUB_TOKEN`, that is its bot [10.7]. */
export async function readViewer(github: GitHub): Promise<string> {
  const query = { what: "read whose token it is", needs: "contents: read", query: "query { viewer { login } }" };
  const { viewer } = await github.query(
    { ...query, variables: {} },
    z.object({ viewer: z.object({ login: z.string() }) }),
  );
  return viewer.login;
}
