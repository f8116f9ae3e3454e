// Most of a watch is spent waiting for CI. A pass reads the whole queue, so between passes one small query does.
import { RateLimitError } from "../../github/errors.js";
import { readPulse } from "../../github/pulse.js";
import { newsBetween } from "../../github/rollup.js";
import { SECOND } from "../../runtime/clock.js";
import { UnreachableError } from "../../runtime/errors.js";
import type { CiRules } from "../../ci/ci-verdict.js";
import { verdictOn } from "../../ci/verdict.js";
import type { Decision } from "../decide/decide.js";
import { isRunningOwnCi } from "../decide/wake.js";
import { running } from "../model/selectors.js";
import type { StagedPr } from "../model/stage.js";
import type { Candidate } from "../model/state.js";
import { readCiRules } from "../observe/members.js";
import { timeToAfford } from "./pacing.js";
import type { Train } from "./train.js";

/** The pause is a share of the time that CI has taken so far, so that a quick CI is not kept waiting. */
const PAUSE = { least: SECOND, most: 10 * SECOND, share: 0.3 };
/** Looks may spend half of the budget. Passes and landings need the rest. */
const POINTS_SET_ASIDE_PER_LOOK = 2;

/** Of those whose own CI is running. The rest are seen on the next pass. */
const MOST_HEADS = 30;

export class CiWatcher {
  #labelled: number | undefined;

  constructor(private readonly train: Train) {}

  /** Returns once there is work for a pass, and at the latest at `until`. */
  async awaitNews({ snapshot, queue }: Decision, until: number): Promise<void> {
    const { clock, log } = this.train;
    const { state } = this.train.stateStore;
    const candidates = running(state).filter(({ interim }) => !interim?.green);
    const checking = queue.filter(isRunningOwnCi).slice(0, MOST_HEADS);
    const ownStarts = checking.map(({ facts }) => facts?.setup?.ownCi?.startedAt ?? snapshot.now);
    const firstStart = Math.min(...candidates.map(({ startedAt }) => startedAt), ...ownStarts);
    const watched = new Map<Candidate, CiRules>();
    try {
      for (const each of candidates)
        watched.set(
          each,
          snapshot.ciRules.get(each.id) ??
            (await this.train.inTurn(() => readCiRules(this.train, { ...snapshot, state }, each.members))),
        );
      do {
        const wanted = Math.min(Math.max((clock.now() - firstStart) * PAUSE.share, PAUSE.least), PAUSE.most);
        const pause = Math.max(wanted, timeToAfford(this.train, POINTS_SET_ASIDE_PER_LOOK));
        await clock.sleep(Math.max(0, Math.min(pause, until - clock.now())));
      } while (clock.now() < until && !(await this.#seesNews([...watched], checking)));
    } catch (error) {
      // A pass knows how to wait out a fault, and when to give up.
      if (error instanceof UnreachableError) log.warn(`${error.why} The train tries again.`);
      else if (!(error instanceof RateLimitError)) throw error;
    }
  }

  async #seesNews(watched: [Candidate, CiRules][], checking: readonly StagedPr[]): Promise<boolean> {
    const { github, config, clock } = this.train;
    const shas = watched.map(([{ sha }]) => sha);
    const prs = checking.map(({ pull }) => pull.number);
    const { labelled, checks, digests } = await readPulse(github, config.labels.queue, shas, prs);
    const hasQueueChanged = labelled !== this.#labelled;
    this.#labelled = labelled;
    const hasAnyEnded = watched.some(([candidate, rules]) => {
      const own = checks.find(({ sha }) => sha === candidate.sha);
      return !own || verdictOn(candidate, own, rules, clock.now()).kind !== (candidate.interim ? "failing" : "running");
    });
    const hasFreeSlot = watched.length < config.train.slots;
    const mayLand = running(this.train.stateStore.state).flatMap(({ interim, members }) =>
      interim?.green ? members : [],
    );
    const tested = watched.flatMap(([{ members }]) => members);
    const hasOwnCiEnded = checking.some(({ pull: { number, checksDigest }, facts }) => {
      const news = newsBetween(checksDigest, digests.get(number) ?? "");
      const isAwaited = hasFreeSlot || mayLand.includes(number) || facts?.upToDate === "enough";
      return news !== undefined && (isAwaited || (news === "failed" && tested.includes(number)));
    });
    return hasAnyEnded || hasOwnCiEnded || (hasQueueChanged && hasFreeSlot);
  }
}
