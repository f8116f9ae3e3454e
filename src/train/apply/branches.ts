// The branches that candidates are tested on. One that no running candidate needs is cleared away, whoever made it.
import type { PushOutcome } from "../../git/types.js";
import { candidateBranch, CANDIDATE_BRANCHES, parseCandidateBranch } from "../../github/candidates.js";
import { readChecks } from "../../github/checks.js";
import { RefusedError } from "../../github/errors.js";
import { editProposal, listProposalsFrom } from "../../github/proposals.js";
import { listBranches } from "../../github/repository.js";
import { cancelRun } from "../../github/workflows.js";
import { UnreachableError } from "../../runtime/errors.js";
import { code } from "../../runtime/text.js";
import type { Services } from "../../services/services.js";
import type { Candidate } from "../model/state.js";

interface Known {
  sha: string;
  runIds: number[];
  isStopped: boolean;
}

export class CandidateBranches {
  readonly #known = new Map<number, Known>();

  constructor(
    private readonly services: Pick<Services, "github" | "clone" | "log">,
    private readonly base: string,
  ) {}

  /** A train that crashed may have pushed a branch and never recorded it. Gives the highest id that is in use. */
  async discover(): Promise<number> {
    for (const { name, tip } of await listBranches(this.services.github, CANDIDATE_BRANCHES)) {
      const found = parseCandidateBranch(name);
      if (found?.base === this.base && !this.#known.has(found.id)) this.#remember(found.id, tip);
    }
    return Math.max(0, ...this.#known.keys());
  }

  async push(id: number, sha: string): Promise<PushOutcome> {
    // Remembered first, because a push whose reply is lost may have made the branch.
    this.#remember(id, sha);
    const outcome = await this.services.clone.push({ ref: this.#ref(id), to: sha, expected: undefined });
    if (outcome.kind === "refused") this.#known.delete(id);
    return outcome;
  }

  get count(): number {
    return this.#known.size;
  }

  noteRun(id: number, runId: number): void {
    this.#known.get(id)?.runIds.push(runId);
  }

  /** Cancels what is still running on the other branches, whether it was dispatched or started by the push. */
  async stopAllBut(needed: readonly Candidate[], beforeCancelling?: () => Promise<void>): Promise<void> {
    const { github } = this.services;
    const idle = this.#allBut(needed).flatMap(([, known]) => (known.isStopped ? [] : [known]));
    const checks = await readChecks(
      github,
      idle.map(({ sha }) => sha),
    );
    for (const known of idle) {
      const unfinished = new Set(known.runIds);
      for (const { run, status } of checks.get(known.sha)?.suites ?? []) {
        if (run && status === "COMPLETED") unfinished.delete(run.id);
        else if (run) unfinished.add(run.id);
      }
      if (unfinished.size > 0) await beforeCancelling?.();
      for (const runId of unfinished) await this.#cancel(runId);
      known.isStopped = true;
    }
  }

  /** Deleting a branch closes its pull request [11.5]. */
  async deleteAllBut(needed: readonly Candidate[]): Promise<void> {
    const { clone, github, log } = this.services;
    const spare = this.#allBut(needed);
    const refs = spare.map(([id, { sha }]) => ({ ref: this.#ref(id), expected: sha }));
    if (spare.length > 1 && (await clone.deleteRefs(refs))) for (const [id] of spare) this.#known.delete(id);
    for (const [id, { sha }] of this.#allBut(needed)) {
      const branch = candidateBranch(this.base, id);
      const remove = (expected: string): Promise<PushOutcome> =>
        clone.push({ ref: this.#ref(id), to: undefined, expected });
      let outcome = await remove(sha);
      // A formatter in CI may have pushed to it, as it does to any pull request.
      const moved = outcome.kind === "stale" && (await clone.fetchBranch(branch));
      if (moved) outcome = await remove(moved);
      if (outcome.kind === "refused") {
        const fix = `Let the train delete the branches ${code(`${CANDIDATE_BRANCHES}**`)}.`;
        log.warn(`${code(branch)} was kept: ${code(outcome.message)}. ${fix}`);
        for (const { number, isOpen } of await listProposalsFrom(github, branch)) {
          if (isOpen) await editProposal(github, number, { state: "closed" });
        }
      }
      this.#known.delete(id);
    }
  }

  /** A run that cannot be cancelled only wastes minutes, which is no reason to hold up the queue. */
  async #cancel(runId: number): Promise<void> {
    try {
      await cancelRun(this.services.github, runId);
    } catch (error) {
      if (!(error instanceof UnreachableError || error instanceof RefusedError)) throw error;
      this.services.log.warn(`${error.why} Run ${runId} no longer matters, and is left to end by itself.`);
    }
  }

  #allBut(needed: readonly Candidate[]): [number, Known][] {
    return [...this.#known].filter(([id]) => !needed.some((candidate) => candidate.id === id));
  }

  #remember(id: number, sha: string): void {
    this.#known.set(id, { sha, runIds: [], isStopped: false });
  }

  #ref(id: number): string {
    return `refs/heads/${candidateBranch(this.base, id)}`;
  }
}
