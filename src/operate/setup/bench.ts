// Throwaway refs and pull requests. They share no history or file with the repository, so its workflows are not on them.
import { randomUUID } from "node:crypto";
import { createCommit } from "../../github/git-data.js";
import { editProposal, listOpenProposals, openProposal, type Proposal } from "../../github/proposals.js";
import { readPulls, type Pull } from "../../github/pulls.js";
import { listBranches, readRepository, type MergeMethod } from "../../github/repository.js";
import { PROBE_BRANCHES } from "../../reap/sweep.js";
import { MINUTE, SECOND } from "../../runtime/clock.js";
import { ifForeseen, SignalboxError } from "../../runtime/errors.js";
import { code } from "../../runtime/text.js";
import type { Services } from "../../services/services.js";
import { refOf } from "../../store/document.js";

/** As long as the train itself waits for GitHub to show something. */
const PATIENCE = 2 * MINUTE;
const POLL = 2 * SECOND;

export class Bench {
  readonly #id = randomUUID().slice(0, 8);
  readonly #folder = `${PROBE_BRANCHES}${this.#id}/`;
  readonly #files = new Map<string, Record<string, string>>();
  /** Outside `refs/heads/`, like those of the store. */
  readonly customRef = refOf("doctor", this.#id);

  constructor(
    readonly services: Services,
    private readonly cancelled: AbortSignal,
  ) {}

  heedCancellation(): void {
    if (this.cancelled.aborted) throw new SignalboxError("It was cancelled.");
  }

  /** A commit that adds one file to its parent, or has only that. */
  async commit(parent?: string): Promise<string> {
    const files = { ...this.#files.get(parent ?? ""), [`${this.#files.size}.txt`]: `${this.#id}\n` };
    const message = "Signalbox doctor [skip ci]";
    const sha = await createCommit(this.services.github, { files, parents: parent ? [parent] : [], message });
    this.#files.set(sha, files);
    return sha;
  }

  /** Pushes with git, as the train does, and returns the branch's whole name. */
  async push(name: string, to: string | undefined, expected?: string): Promise<string> {
    const { clone } = this.services;
    if (to) await clone.fetch([to]);
    const outcome = await clone.push({ ref: `refs/heads/${this.#folder}${name}`, to, expected });
    if (outcome.kind === "pushed") return this.#folder + name;
    throw new SignalboxError(
      `A throwaway branch could not be pushed: ${code(outcome.kind === "refused" ? outcome.message : "it has moved")}.`,
    );
  }

  /** From `<name>` to `<name>-base`, which is one commit behind it. */
  async open(name: string): Promise<Proposal & { root: string }> {
    const root = await this.commit();
    const [base, head] = [await this.push(`${name}-base`, root), await this.push(name, await this.commit(root))];
    const text = {
      title: "Signalbox doctor: a throwaway test",
      body: "This touches none of your branches, and closes by itself.",
    };
    return { ...(await openProposal(this.services.github, { base, head, draft: false, ...text })), root };
  }

  async mergeMethod(): Promise<MergeMethod> {
    return (await readRepository(this.services.github)).mergeMethods[0] ?? "squash";
  }

  async eventually(isSo: () => Promise<boolean>): Promise<boolean> {
    const { clock } = this.services;
    const deadline = clock.now() + PATIENCE;
    while (!(await isSo())) {
      if (clock.now() > deadline) return false;
      this.heedCancellation();
      await clock.sleep(POLL);
    }
    return true;
  }

  pullBecomes({ number }: Proposal, isSo: (pull: Pull) => boolean): Promise<boolean> {
    return this.eventually(async () => [...(await readPulls(this.services.github, [number])).values()].some(isSo));
  }

  /** Goes by what GitHub has, since a request whose reply was lost may have made something too. */
  async clear(): Promise<void> {
    const { github, clone, store, log } = this.services;
    const warn = ifForeseen(({ why }) => {
      log.warn(`Something of ${code(this.#folder)} or ${code(this.customRef)} may be left, and can be deleted. ${why}`);
      return undefined;
    });
    const remove = async (ref: string, expected: string): Promise<void> => {
      const outcome = await clone.push({ ref, to: undefined, expected });
      if (outcome.kind === "refused") throw new SignalboxError(`GitHub refused: ${code(outcome.message)}.`);
    };
    for (const { number, branch } of (await listOpenProposals(github).catch(warn)) ?? []) {
      if (branch?.startsWith(this.#folder)) await editProposal(github, number, { state: "closed" }).catch(warn);
    }
    for (const { name, tip } of (await listBranches(github, this.#folder).catch(warn)) ?? [])
      await remove(`refs/heads/${name}`, tip).catch(warn);
    const custom = await store.inspect(this.customRef).catch(warn);
    if (custom) await remove(this.customRef, custom.sha).catch(warn);
  }
}
