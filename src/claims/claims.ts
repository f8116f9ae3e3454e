import { describeOwner, type Liveness, type Owner } from "../liveness/owner.js";
import { DAY, type Clock } from "../runtime/clock.js";
import { formatTime } from "../runtime/duration.js";
import { code } from "../runtime/text.js";
import type { Store } from "../store/store.js";
import { BOARD, withoutClaims, type TaskClaim } from "./document.js";

export type { TaskClaim };

/** A claim that nobody released is dropped this long after it has expired. */
const KEPT_AFTER_EXPIRY = 30 * DAY;

export class Claims {
  constructor(
    private readonly store: Store,
    private readonly clock: Clock,
    private readonly livenessOf: (owner: Owner) => Promise<Liveness>,
  ) {}

  /** All that are stored, including those that no longer hold. */
  async read(): Promise<TaskClaim[]> {
    return (await this.store.read(BOARD)).claims;
  }

  async holds({ owner, expiresAt }: TaskClaim): Promise<boolean> {
    const liveness = await this.livenessOf(owner);
    return liveness === "live" || (liveness === "unknown" && expiresAt > this.clock.now());
  }

  /** Takes or renews the claim, or else returns the one in the way. Claims with the ids in `replacing` give way. */
  async take(claim: TaskClaim, replacing: readonly string[] = []): Promise<TaskClaim | undefined> {
    const givesWay = new Set([claim.id, ...replacing]);
    for (;;) {
      const rivalIn = (claims: TaskClaim[]): TaskClaim | undefined =>
        claims.find(({ task, id }) => task === claim.task && !givesWay.has(id));
      const stays = ({ task, expiresAt }: TaskClaim): boolean =>
        task !== claim.task && expiresAt + KEPT_AFTER_EXPIRY > this.clock.now();
      const { claims } = await this.store.update(BOARD, (current) =>
        rivalIn(current.claims) ? current : { ...current, claims: [...current.claims.filter(stays), claim] },
      );
      const rival = rivalIn(claims);
      if (!rival || (await this.holds(rival))) return rival;
      givesWay.add(rival.id);
    }
  }

  /** Nobody else's claim on the task is touched. */
  async release(...ids: string[]): Promise<void> {
    await this.store.update(BOARD, (board) => withoutClaims(board, ids));
  }
}

export function describeTaskClaim({ task, purpose, owner, expiresAt }: TaskClaim): string {
  const doing = purpose === "salvage" ? "salvaging" : "working on";
  return `${describeOwner(owner)} is ${doing} the task ${code(task)}, with a claim until ${formatTime(expiresAt)}`;
}
