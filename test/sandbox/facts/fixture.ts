import { beforeEach } from "vitest";
import { createSandbox, type Sandbox } from "../index.js";
import { restAs } from "../raw-api.js";

export const ACTIONS = { by: "github-actions[bot]" };

/** A fresh sandbox for each test of the importing file, and REST with its `GITHUB_TOKEN`. */
export let sandbox: Sandbox;
export let rest: ReturnType<typeof restAs>;

beforeEach(() => {
  sandbox = createSandbox();
  rest = restAs(sandbox);
});

/** The status of a squash merge by `GITHUB_TOKEN`, and GitHub's words. */
export async function merge(pull: { number: number }, body: object = {}): Promise<string> {
  const { status, data } = await rest(`PUT pulls/${pull.number}/merge`, { merge_method: "squash", ...body });
  return `${status} ${data.message}`;
}
