// Codex, as its SDK describes the events of `codex exec --json`. They tell of tokens, and of no cost.
import * as z from "zod";
import { parseJson } from "../../runtime/json.js";
import type { Account, Agent } from "./agent.js";

/** The default tier is among them, and Codex then uses its own default. */
const OTHERS_MODELS = /^(sonnet|opus|haiku)$/;
/** A failure has only its words. */
const PROVIDERS_FAULT = /usage limit|rate.?limit|quota|\b(429|50[0234])\b|stream disconnected|high demand|at capacity/i;
const NOT_SIGNED_IN = /\b401\b/;

const tokens = z.int().nonnegative().default(0);
const event = z.discriminatedUnion("type", [
  z.object({
    type: z.literal("item.completed"),
    item: z.object({ type: z.string(), text: z.string().optional(), command: z.string().optional() }),
  }),
  z.object({
    type: z.literal("turn.completed"),
    usage: z.object({ input_tokens: tokens, cached_input_tokens: tokens, output_tokens: tokens }),
  }),
  z.object({ type: z.literal("turn.failed"), error: z.object({ message: z.string() }) }),
  z.object({ type: z.literal("error"), message: z.string() }),
]);

export const codex: Agent = {
  readsInput: true,
  command: (model) =>
    Promise.resolve(
      `codex exec --json --sandbox workspace-write${OTHERS_MODELS.test(model) ? "" : ` --model ${model}`} -`,
    ),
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
      case "turn.completed": {
        const { input_tokens: all, cached_input_tokens: cached, output_tokens } = heard.usage;
        account.usage = { input_tokens: Math.max(0, all - cached), cache_read_input_tokens: cached, output_tokens };
        return [];
      }
      case "turn.failed":
        Object.assign(account, failureFor(heard.error.message));
        return [heard.error.message];
      case "error":
        return [heard.message];
    }
  },
};

function failureFor(fault: string): Account {
  if (NOT_SIGNED_IN.test(fault)) return { setupFault: fault };
  return { outcome: PROVIDERS_FAULT.test(fault) ? "retry-later" : "failure", fault };
}
