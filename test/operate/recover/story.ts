import { recoverAction } from "../../../src/operate/recover/commands.js";
import type { Outcome, RawInputs } from "../../../src/runtime/command.js";
import type { Client, Sandbox } from "../../sandbox/index.js";

/** Runs recovery operations as `recover.yml` would for a maintainer. */
export function recoveryOn(github: Sandbox) {
  const dispatched = (actor = "maintainer") => {
    const client = github.startJob({ workflow: "recover.yml" });
    client.env.GITHUB_ACTOR = actor;
    return client;
  };
  const ask = async (operation: string, inputs: RawInputs = {}, client: Client = dispatched()) => {
    const run = recoverAction.commands.find((each) => each.operation === operation)!.prepare(inputs);
    const outcome = await client.perform((services) => run({ ...services, connect: async () => services }));
    return { ...(outcome as Outcome), client };
  };
  /** Does it for real, having seen that by default it only says what it would do. */
  const recover = async (operation: string, inputs: RawInputs = {}) => {
    const { client, summary } = await ask(operation, inputs);
    if (client.writes.length > 0 || !summary?.includes("This was a dry run"))
      throw new Error(`${operation} is no dry run.`);
    return ask(operation, { ...inputs, "dry-run": "false" });
  };
  return { ask, recover, dispatched };
}
