// The one comment that the train keeps on a pull request. It is written when something is wrong, and edited from then on.
import { createHash } from "node:crypto";
import { upsertComment } from "../github/comments.js";
import type { Pull } from "../github/pulls.js";
import { formatDuration } from "../runtime/duration.js";
import { sentence, type Reason } from "../runtime/reason.js";
import { code } from "../runtime/text.js";
import type { Passenger } from "./survey.js";
import type { Train } from "./train.js";

/** When the whole train stops, telling everyone in a long queue would use up the hour's requests. */
const TOLD_OF_A_HALT = 20;

export async function updateNotices(train: Train, passengers: readonly Passenger[], halt?: Reason): Promise<void> {
  const { state } = train.ledger;
  const hasNotice = (pr: number): boolean => state.notices.some((notice) => notice.pr === pr);
  for (const [place, passenger] of passengers.entries()) {
    const pr = passenger.pull.number;
    const trouble = troubleOf(train, passenger, place < TOLD_OF_A_HALT || hasNotice(pr) ? halt : undefined);
    const text = trouble ?? (hasNotice(pr) && `**Queued for ${code(train.base)}.** Nothing needs doing.`);
    if (text) await train.report.attempt(`tell #${pr}`, () => tell(train, pr, text, true));
  }

  const isAccountedFor = (pr: number): boolean =>
    passengers.some(({ pull }) => pull.number === pr) ||
    state.departures.some((each) => each.pr === pr && !each.tidied);
  const gone = `**No longer in the merge queue.** It was closed or merged by hand, it lost the label, or its base no longer leads to ${code(train.base)} through open pull requests.`;
  for (const { pr } of state.notices.filter((notice) => notice.open && !isAccountedFor(notice.pr))) {
    await train.report.attempt(`tell #${pr}`, () => tell(train, pr, gone, false));
    // One try is enough: the pull request may be gone, and nothing depends on this.
    for (const notice of state.notices) if (notice.pr === pr) notice.open = false;
  }
}

export function tellEjected(train: Train, pr: number, { why, fix }: Reason): Promise<void> {
  const again = `To queue it afresh, add the label ${code(train.config.labels.queue)} again.`;
  return tell(
    train,
    pr,
    `**Ejected from the merge queue.** ${why}\n\n${sentence({ why: fix ?? "", fix: again }).trim()}`,
    false,
  );
}

/** One that is still open is about to lose its label, so it is always told why. */
export async function tellLanded(train: Train, pull: Pull, head: string, commit: string): Promise<void> {
  const { base, config, ledger } = train;
  const say = (more: string): Promise<void> =>
    tell(train, pull.number, `**Landed on ${code(base)}** as ${commit}.${more}`, false);
  if (pull.state === "OPEN" && pull.head === head)
    await say(" GitHub failed to mark it as merged, so close it by hand.");
  else if (pull.state === "OPEN")
    await say(` What was pushed since has not. To queue that, add the label ${code(config.labels.queue)} again.`);
  else if (ledger.state.notices.some(({ pr }) => pr === pull.number)) await say("");
}

function troubleOf({ config }: Train, { standing, grant }: Passenger, halt: Reason | undefined): string | undefined {
  const keepsPlace = grant ? "It keeps its place, and rides as soon as that clears." : "It is not queued until then.";
  const list = (reasons: readonly Reason[]): string => reasons.map((reason) => `- ${sentence(reason)}`).join("\n");
  if (standing.kind === "blocked") {
    const deadline = `After ${formatDuration(config.train["max-wait"])} it is ejected. A push takes it out of the queue: add the label ${code(config.labels.queue)} again afterwards.`;
    return `**Blocked in the merge queue.**\n\n${list(standing.reasons)}\n\n${keepsPlace} ${deadline}`;
  }
  const reasons = standing.kind === "held" ? standing.reasons : halt && [halt];
  return reasons && `**Waiting for the merge queue.**\n\n${list(reasons)}\n\n${keepsPlace}`;
}

async function tell({ github, ledger: { state } }: Train, pr: number, text: string, open: boolean): Promise<void> {
  const digest = createHash("sha256").update(text).digest("hex").slice(0, 12);
  if (state.notices.some((notice) => notice.pr === pr && notice.digest === digest)) return;
  await upsertComment(github, pr, "train", text);
  state.notices = [...state.notices.filter((notice) => notice.pr !== pr), { pr, digest, open }];
}
