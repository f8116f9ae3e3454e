// The remote `origin`, as the user's own repository reaches it.
import { gitFailure, type CallOptions, type Checkout } from "../git/checkout.js";
import { credentialsFor, failureOf, pushArguments, pushOutcomeOf } from "../git/private-repository.js";
import type { GitResult } from "../git/process.js";
import type { PushOutcome, RefUpdate } from "../git/types.js";
import type { GitHub } from "../github/client.js";
import { SECOND, type Clock } from "../runtime/clock.js";

/** Worktrees share their remote-tracking refs, so peers that fetch at once get in each other's way. */
const CONTENDED = /cannot lock ref|unable to update local ref|shallow\.lock|shallow file has changed/;
const FETCH_ATTEMPTS = 6;
const FETCH_FLAGS = ["--quiet", "--no-tags", "--no-prune", "--no-write-fetch-head", "--no-recurse-submodules"];

export class Origin {
  readonly #fetched = new Map<string, Promise<string | undefined>>();

  constructor(
    private readonly git: Checkout,
    private readonly url: string,
    private readonly clock: Clock,
    private readonly github: () => Promise<GitHub | undefined>,
    private readonly tokens: NodeJS.ProcessEnv = {},
  ) {}

  /** Nothing, if the remote has no commits. */
  async defaultBranch(): Promise<string | undefined> {
    return /^ref: refs\/heads\/(.+)\tHEAD$/m.exec(await this.#run(["ls-remote", "--symref", "origin", "HEAD"]))?.[1];
  }

  /** The tips of the branches whose names start so. */
  async branches(prefix: string): Promise<Map<string, string>> {
    const listing = await this.#run(["ls-remote", "--heads", "origin", `refs/heads/${prefix}*`]);
    return new Map([...listing.matchAll(/^(\w+)\trefs\/heads\/(.+)$/gm)].map(([, sha = "", name = ""]) => [name, sha]));
  }

  /** Returns the branch's tip as the remote has it now, or nothing if there is no such branch. */
  fetch(branch: string, deepen?: number): Promise<string | undefined> {
    const tip = this.#fetch(branch, deepen);
    this.#fetched.set(branch, tip);
    return tip;
  }

  /** The same, but content with a fetch that this command has made already. */
  fetchOnce(branch: string): Promise<string | undefined> {
    return this.#fetched.get(branch) ?? this.fetch(branch);
  }

  /** Fetches a commit that may be on no branch, such as a squashed pull request's head. Says whether it is here now. */
  async obtain(commit: string): Promise<boolean> {
    if (await this.git.commitOf(commit)) return true;
    return (await this.attempt(["fetch", ...FETCH_FLAGS, "origin", commit])).status === 0;
  }

  async #fetch(branch: string, deepen?: number): Promise<string | undefined> {
    const tracking = `refs/remotes/origin/${branch}`;
    const args = [
      "fetch",
      ...FETCH_FLAGS,
      ...(deepen ? [`--deepen=${deepen}`] : []),
      "origin",
      `+refs/heads/${branch}:${tracking}`,
    ];
    for (let attempt = 1; ; attempt++) {
      const result = await this.attempt(args);
      if (result.status === 0) return this.git.commitOf(tracking);
      if (result.stderr.includes("couldn't find remote ref")) return undefined;
      if (!CONTENDED.test(result.stderr) || attempt >= FETCH_ATTEMPTS) throw failureOf("fetch", result);
      await this.clock.sleep(attempt * 0.2 * SECOND * this.clock.random());
    }
  }

  /** Hooks run only `from` a worktree, for work that is published: Git LFS uploads its files in one. */
  async push(update: RefUpdate, from?: Checkout): Promise<PushOutcome> {
    const args = pushArguments(update);
    const result = await (from ?? this.git).attempt(args, {
      ...(await this.#credentials()),
      hooks: from !== undefined,
    });
    const wasStoppedHere =
      result.status !== 0 && result.stderr.includes("failed to push") && !/^!\t/m.test(result.stdout);
    if (from && wasStoppedHere) throw gitFailure(args, { ...result, stderr: `${result.stderr}\n${result.stdout}` });
    return pushOutcomeOf(result);
  }

  async attempt(args: readonly string[], options?: CallOptions): Promise<GitResult> {
    return this.git.attempt(args, { ...options, ...(await this.#credentials()) });
  }

  async #run(args: readonly string[]): Promise<string> {
    const result = await this.attempt(args);
    if (result.status !== 0) throw failureOf(args[0] ?? "", result);
    return result.stdout;
  }

  /** The token goes only to its own server. For any other address, or with none, that is left to the user's credential helper. */
  async #credentials(): Promise<CallOptions> {
    const github = /^https?:\/\/[^@]*$/.test(this.url) ? await this.github() : undefined;
    const server = github?.endpoint.serverUrl;
    if (!server || !this.url.startsWith(`${server}/`)) return { env: this.tokens };
    return { config: await credentialsFor({ url: this.url, token: github.token }) };
  }
}
