// Refs and commits by way of the API, for objects that no clone of ours has.
import * as z from "zod";
import type { GitHub } from "./client.js";
import { ignoring } from "./errors.js";
import { sha } from "./graphql.js";

const NEEDS = "contents: write";
const made = z.object({ sha }).transform((object) => object.sha);

/** Says whether it was made. It is not if there is one of that name already [5.1]. */
export async function createRef(github: GitHub, ref: string, at: string): Promise<boolean> {
  const call = { what: "create a ref", needs: NEEDS, route: "POST git/refs", params: { ref, sha: at } };
  return (await github.write(call, z.object({})).catch(ignoring(422))) !== undefined;
}

/** Says whether the object is now kept under that name. A repeat changes nothing. */
export async function keepAs(github: GitHub, ref: string, at: string): Promise<boolean> {
  if (await createRef(github, ref, at)) return true;
  const call = {
    what: "read a ref",
    needs: NEEDS,
    route: "GET git/ref/{ref}",
    params: { ref: ref.replace("refs/", "") },
  };
  return (await github.read(call, z.object({ object: made })).catch(ignoring(404)))?.object === at;
}

/** `files` are all that it has. */
export async function createCommit(
  github: GitHub,
  { files, ...params }: { files: Record<string, string>; parents: string[]; message: string },
): Promise<string> {
  const call = { what: "make a commit", needs: NEEDS };
  const entries = Object.entries(files).map(([path, content]) => ({ path, content, mode: "100644", type: "blob" }));
  const tree = await github.write({ ...call, route: "POST git/trees", params: { tree: entries } }, made);
  return github.write({ ...call, route: "POST git/commits", params: { ...params, tree } }, made);
}
