// Saves a stranded worktree, commits what is in it, and has the gate judge that commit.
import { SignalboxError, UsageError } from "../runtime/errors.js";
import { withoutSecrets } from "../runtime/text.js";
import { makeReady } from "../worktree/creation.js";
import { saveRescue } from "../worktree/rescue.js";
import type { OurTree } from "../worktree/trees.js";
import { runUserCommand, type Ran } from "../worktree/user-command.js";
import type { Workshop } from "../worktree/workshop.js";
import { committedHead } from "./branch.js";
import { requireCommittable, trailerFor } from "./salvage-source.js";
import { verifyCommit } from "./scratch.js";

export interface Judged {
  head: string;
  /** The rescue that holds the work as it was found. */
  rescue: string;
  /** The first command that failed, with no secret in its words. */
  red: { failure: string; tail: string } | undefined;
}

const SECRET_NAME = /TOKEN|SECRET|PASSWORD|PASSWD|CREDENTIAL|(^|[_-])KEY$/i;

export async function judge(workshop: Workshop, tree: OurTree, cancelled: AbortSignal): Promise<Judged> {
  const { "fix-up": fixUp, verify } = workshop.config.worktree;
  const { id: rescue } = await saveRescue(workshop, tree);
  const { task, restoredFrom } = tree.record;
  const failed = async (run: () => Promise<Ran | undefined>): Promise<Ran | undefined> => {
    cancelled.throwIfAborted();
    const ran = await run();
    cancelled.throwIfAborted();
    return ran?.failure ? ran : undefined;
  };

  let red: Ran | undefined;
  if (fixUp)
    red = await failed(async () => (await setUp(workshop, tree)) ?? runUserCommand(workshop, fixUp, tree.path));
  // A worktree was checked before the task was claimed, but a rescue could not be, and the fix-up may have changed it.
  if (fixUp ?? restoredFrom) await requireCommittable(workshop, tree);
  cancelled.throwIfAborted();
  const message = `Salvage the work on task ${task}\n\n${trailerFor(restoredFrom ?? rescue)}\n`;
  const head = await committedHead(workshop, tree, message);
  if (verify) red ??= await failed(() => verifyCommit(workshop, head, verify, `salvage-${task}`));
  if (!red?.failure) return { head, rescue, red: undefined };

  return { head, rescue, red: await redacted(workshop, { failure: red.failure, tail: red.tail }) };
}

/** A failed command's words, fit to be published. */
export async function redacted(workshop: Workshop, red: NonNullable<Judged["red"]>): Promise<typeof red> {
  const named = Object.entries(workshop.env).flatMap(([name, value = ""]) => (SECRET_NAME.test(name) ? [value] : []));
  const secrets = [await (await workshop.hosted()).github.token(), ...named];
  return { failure: withoutSecrets(red.failure, secrets), tail: withoutSecrets(red.tail, secrets) };
}

/** The stranded work may be what breaks the set-up, and that must not keep `force` from publishing it. */
async function setUp(workshop: Workshop, tree: OurTree): Promise<Ran | undefined> {
  // The last thing that a failed set-up logs is its output, which must be cleared of secrets before anyone sees it.
  let tail = "";
  try {
    await makeReady({ ...workshop, log: { ...workshop.log, info: (line) => (tail = line) } }, tree);
    return undefined;
  } catch (error) {
    if (!(error instanceof SignalboxError) || error instanceof UsageError) throw error;
    return { failure: error.why, tail };
  }
}
