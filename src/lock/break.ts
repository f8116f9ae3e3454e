import { currentOwner } from "../liveness/owner.js";
import { defineCommand, dryRun, type Outcome } from "../runtime/command.js";
import { UsageError } from "../runtime/errors.js";
import { optional } from "../runtime/fields.js";
import { text } from "../runtime/kinds.js";
import { code } from "../runtime/text.js";
import type { Services } from "../services/services.js";
import { name, outputs } from "./inputs.js";
import type { Lease } from "./leases.js";
import { describeBreak, describeClaim, describeClaims, describeLeases, Lock } from "./lock.js";

type Broken = { broken: boolean; holder: string };

export const breakLease = defineCommand({
  operation: "break",
  description: "End the lease of a holder that is stuck. This does not stop the holder's work.",
  inputs: {
    name,
    holder: optional(text, "Whose lease to end: its name, or the id or address of its run, as `status` shows them."),
    lease: optional(text, "The lease to end, instead of `holder`."),
    reason: optional(text, "Why, for the lock's history."),
    "dry-run": dryRun,
  },
  outputs: { holder: outputs.holder },
  async run(inputs, services: Services): Promise<Outcome<Broken>> {
    const named = inputs.lease ?? inputs.holder;
    if (!named || (inputs.lease && inputs.holder)) {
      throw new UsageError("`break` needs the holder named.", "Give either `holder` or `lease`; `status` shows both.");
    }
    const lock = new Lock(services, inputs.name);
    const { leases } = await lock.read();
    const refuse = (why: string): Outcome<Broken> => {
      const failure = `Nothing was broken in the lock ${code(lock.name)}: ${why}`;
      return { result: { broken: false, holder: describeClaims(leases) }, text: failure, failure };
    };

    const [lease, ...others] = leases.filter((each) => namesOf(each).includes(named));
    if (!lease) return refuse(`${code(named)} does not hold it. ${describeLeases(leases) || "It is free."}`);
    if (others.length > 0) {
      return refuse(`${code(named)} has several leases, so give \`lease\`. ${describeLeases([lease, ...others])}`);
    }
    const holder = describeClaim(lease);
    if (inputs["dry-run"]) return { result: { broken: false, holder }, text: `Would break a lease: ${holder}.` };

    const record = await lock.break(lease.id, currentOwner(services.env), inputs.reason);
    if (!record) return refuse("that lease ended in the meantime.");
    const news = `In the lock ${code(lock.name)}, ${describeBreak(record)}.`;
    services.log.warn(news);
    return { result: { broken: true, holder }, text: "Stop that holder's work, if it is still going.", summary: news };
  },
});

function namesOf({ id, owner: { name, run } }: Lease): string[] {
  return [id, name, ...(run ? [String(run.id), run.url] : [])];
}
