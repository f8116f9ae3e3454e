// Codex, as its SDK describes the events of `codex exec --json`. They tell of tokens, and of no cost.
import { readdir, readFile } from "node:fs/promises";
import { join } from "node:path";
import * as z from "zod";
import { parseJson } from "../../runtime/json.js";
import type { Account, Preset } from "./agent.js";

/** These tiers, of which `sonnet` is the default, name none of its models. */
const NO_MODEL = /^(codex|sonnet|opus|haiku)$/;
/** A failure has only its words. */
const PROVIDERS_FAULT = /usage limit|rate.?limit|quota|\b(429|50[0234])\b|stream disconnected|high demand|at capacity/i;
const NOT_SIGNED_IN = /\b401\b/;

const tokens = z.int().nonnegative().default(0);
const usage = z
  .object({ input_tokens: tokens, cached_input_tokens: tokens, output_tokens: tokens })
  .transform(({ input_tokens: all, cached_input_tokens: cached, output_tokens }) => ({
    input_tokens: Math.max(0, all - cached),
    cache_read_input_tokens: cached,
    output_tokens,
  }));
const failure = z.object({ message: z.string() });
const event = z.discriminatedUnion("type", [
  z.object({
    type: z.literal("item.completed"),
    item: z.object({ type: z.string(), text: z.string().optional(), command: z.string().optional() }),
  }),
  z.object({ type: z.literal("turn.completed"), usage }),
  z.object({ type: z.literal("turn.failed"), error: failure }),
  z.object({ type: z.literal("error"), message: z.string() }),
]);

/** A line of a session's file, as Codex 0.177 writes it. That format is undocumented, but its action gives nothing else. */
const record = z.object({
  payload: z.discriminatedUnion("type", [
    z.object({ type: z.literal("token_count"), info: z.object({ total_token_usage: usage }) }),
    z.object({ type: z.literal("task_complete"), error: failure.nullish() }),
  ]),
});

export const codex: Preset = {
  isPreset: true,
  cannotCommit: true,
  modelFor: (tier) => (NO_MODEL.test(tier) ? "" : tier),
  command: (tier) =>
    Promise.resolve(`codex exec --json --sandbox workspace-write${NO_MODEL.test(tier) ? "" : ` --model ${tier}`} -`),
  hear(line, account) {
    const heard = event.safeParse(parseJson(line)).data;
    switch (heard?.type) {
      case undefined:
        return line.startsWith("{") ? [] : [line];
      case "item.completed": {
        const { type, text, command } = heard.item;
        if (type === "agent_message") account.body = text;
        return [text ?? command ?? type];
      }
      case "turn.completed":
        account.usage = heard.usage;
        return [];
      case "turn.failed":
        Object.assign(account, failureFor(heard.error.message));
        return [heard.error.message];
      case "error":
        return [heard.message];
    }
  },
  /** Files are named by their time, and any after the first are those of its helpers. */
  async readTranscript(home) {
    const sessions = join(home, "sessions");
    const [first] = (await readdir(sessions, { recursive: true })).filter((path) => path.endsWith(".jsonl")).sort();
    const account: Account = {};
    for (const line of first ? (await readFile(join(sessions, first), "utf8")).split("\n") : []) {
      const heard = record.safeParse(parseJson(line)).data?.payload;
      if (heard?.type === "token_count") account.usage = heard.info.total_token_usage;
      else if (heard?.error) Object.assign(account, failureFor(heard.error.message));
    }
    return account;
  },
};

function failureFor(fault: string): Account {
  if (NOT_SIGNED_IN.test(fault)) return { setupFault: fault };
  return { outcome: PROVIDERS_FAULT.test(fault) ? "retry-later" : "failure", fault };
}
