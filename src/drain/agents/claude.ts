// Claude Code, as its Agent SDK describes the events of `--output-format stream-json`.
import { readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import * as z from "zod";
import { SECOND } from "../../runtime/clock.js";
import { parseJson } from "../../runtime/json.js";
import { reportSchema } from "../worker/report.js";
import type { Account, Preset } from "./agent.js";

/** Without the last two, it would run a command outside the sandbox if that is missing or in its way. */
const SETTINGS = {
  sandbox: { enabled: true, autoAllowBashIfSandboxed: true, failIfUnavailable: true, allowUnsandboxedCommands: false },
};

/** These come with the status 400, as a bad request does. */
const OUT_OF_FUNDS = /credit balance is too low|API usage limits/i;

const result = z.object({
  type: z.literal("result"),
  is_error: z.boolean(),
  result: z.string().optional(),
  errors: z.array(z.string()).default([]),
  api_error_status: z.number().nullish(),
  api_error: z.string().nullish(),
  startup_failure_reason: z.string().optional(),
  num_turns: z.number().optional(),
  total_cost_usd: z.number().optional(),
  usage: z.looseObject({}).optional(),
});
const event = z.discriminatedUnion("type", [
  result,
  z.object({
    type: z.literal("assistant"),
    message: z.object({
      content: z.array(
        z.object({ text: z.string().optional(), name: z.string().optional(), input: z.unknown().optional() }),
      ),
    }),
  }),
  z.object({
    type: z.literal("rate_limit_event"),
    rate_limit_info: z.object({ status: z.string(), resetsAt: z.number().max(1e10).nonnegative().optional() }),
  }),
]);

export const claude: Preset = {
  isPreset: true,
  modelFor,
  async command(tier, folder) {
    const settings = join(folder, "settings.json");
    await writeFile(settings, JSON.stringify(SETTINGS));
    return `claude --print --verbose --output-format stream-json --model ${modelFor(tier)} --permission-mode acceptEdits --settings "${settings}"`;
  },
  hear: (line, account) => heed(parseJson(line), account) ?? (line.startsWith("{") ? [] : [line]),
  /** The action's `execution_file` is a JSON list of the same events. */
  async readTranscript(file) {
    const account: Account = {};
    for (const each of z.array(z.unknown()).parse(JSON.parse(await readFile(file, "utf8")))) heed(each, account);
    return account;
  },
};

/** `init --agent codex` writes that tier, which names no model. */
function modelFor(tier: string): string {
  return tier === "codex" ? "sonnet" : tier;
}

function heed(given: unknown, account: Account): string[] | undefined {
  const heard = event.safeParse(given).data;
  switch (heard?.type) {
    case undefined:
      return undefined;
    case "assistant":
      return heard.message.content.flatMap(
        ({ text, name, input }) => text ?? (name ? `${name} ${JSON.stringify(input)}` : []),
      );
    case "rate_limit_event": {
      const { status, resetsAt } = heard.rate_limit_info;
      if (status === "rejected" && resetsAt) account.retry_at = new Date(resetsAt * SECOND).toISOString();
      return [];
    }
    case "result":
      Object.assign(account, accountOf(heard));
      return heard.errors;
  }
}

function accountOf(end: z.output<typeof result>): Account {
  const { usage } = reportSchema.parse({ usage: { ...end.usage, turns: end.num_turns, cost_usd: end.total_cost_usd } });
  if (!end.is_error) return { outcome: "success", body: end.result, usage };
  const status = end.api_error_status ?? 0;
  const fault = [end.result ?? [], end.errors].flat().join("\n");
  if (end.startup_failure_reason ?? status === 401) return { setupFault: fault, usage };
  const isProviders =
    status === 429 || status >= 500 || end.api_error === "connection_failed" || OUT_OF_FUNDS.test(fault);
  return { outcome: isProviders ? "retry-later" : "failure", fault, usage };
}
