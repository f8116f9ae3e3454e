import { GitHub as Octokit } from "@actions/github/lib/utils";
import { createAppAuth } from "@octokit/auth-app";
import * as z from "zod";
import { messageOf, SetupError, UnreachableError } from "../runtime/errors.js";
import type { Log } from "../runtime/log.js";
import { code } from "../runtime/text.js";
import type { Endpoint } from "./client.js";

const serverFault = z.object({ status: z.number().min(500) });

/** Mints tokens for this one repository, and a new one whenever the last is about to expire. */
export function appTokens(app: { id: string; key: string }, endpoint: Endpoint, log: Log): () => Promise<string> {
  const { apiUrl, owner, repo } = endpoint;
  const { request } = new Octokit({ baseUrl: apiUrl });
  const auth = createAppAuth({ appId: app.id, privateKey: app.key.replaceAll("\\n", "\n"), request });
  let installationId: number | undefined;
  let latest: string | undefined;

  const findInstallation = async (): Promise<number> => {
    const headers = { authorization: `Bearer ${(await auth({ type: "app" })).token}` };
    return (await request("GET /repos/{owner}/{repo}/installation", { owner, repo, headers })).data.id;
  };

  return async () => {
    try {
      installationId ??= await findInstallation();
      const { token } = await auth({ type: "installation", installationId, repositoryNames: [repo] });
      if (token !== latest) log.mask((latest = token));
      return token;
    } catch (error) {
      const why = `App ${code(app.id)} could not get a token for ${code(`${owner}/${repo}`)}: ${code(messageOf(error))}.`;
      if (serverFault.safeParse(error).success) throw new UnreachableError(why, "Try again.");
      throw new SetupError(why, "Check the App's id and private key, and that it is installed on the repository.");
    }
  };
}
