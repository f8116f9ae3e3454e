// A repository of the user's, or one of its worktrees. Their configuration and credentials apply, but no hooks unless asked.
import { devNull } from "node:os";
import { systemClock } from "../runtime/clock.js";
import { inheritedEnv } from "../runtime/environment.js";
import { SignalboxError } from "../runtime/errors.js";
import { code } from "../runtime/text.js";
import { wordsOf, type Setting } from "./private-repository.js";
import { IDENTITY, runGit, type GitResult } from "./process.js";
import { GitRefFiles } from "./ref-files.js";
import type { RefFiles } from "./types.js";

export interface CallOptions {
  input?: string | Buffer;
  config?: readonly Setting[];
  env?: NodeJS.ProcessEnv;
  hooks?: boolean;
  limit?: number;
  /** It is not run again, as it would be after a missing object has been downloaded. */
  once?: boolean;
}

export interface Configured {
  /** In lower case, apart from a subsection's name. */
  key: string;
  value: string;
  file: string;
  /** It is the repository's or a worktree's, and not the user's or the machine's. */
  isOwn: boolean;
}

const LACKING = /^fatal: could not fetch (\w+) from promisor remote$/m;

/** While a peer adds or removes a worktree, git fails in whatever reads them all, such as a fetch or the check of a bundle. */
const HALF_MADE = /^fatal: (bad object worktrees\/.+\/HEAD$|failed to read .*worktrees\/.+\/commondir)/m;
const WAITS_FOR_PEER = [50, 100, 200, 400, 800];

const QUIET: Setting[] = [
  ["core.fsmonitor", "false"],
  ["core.ignoreStat", "false"],
  ["gc.auto", "0"],
  ["maintenance.auto", "false"],
];

export class Checkout {
  readonly #env: NodeJS.ProcessEnv;

  /** With `gitDir`, git cannot wander up to an enclosing repository if this one has lost its `.git` file. */
  constructor(
    readonly path: string,
    env: NodeJS.ProcessEnv,
    private readonly gitDir?: string,
    /** Downloads an object that a partial clone lacks, and says whether it could. Git has no token to do that with. */
    private readonly supply?: (object: string) => Promise<boolean>,
  ) {
    // Looking must change nothing: a refreshed index would make an idle worktree look busy.
    this.#env = { ...inheritedEnv(env), GIT_OPTIONAL_LOCKS: "0", GIT_EDITOR: "true", GIT_MERGE_AUTOEDIT: "no" };
  }

  /** Another worktree of this repository. */
  at(path: string, gitDir?: string): Checkout {
    return new Checkout(path, this.#env, gitDir, this.supply);
  }

  async attempt(args: readonly string[], options: CallOptions = {}): Promise<GitResult> {
    const supplied = new Set<string>();
    const waits = options.once ? [] : [...WAITS_FOR_PEER];
    for (;;) {
      const result = await this.#attemptOnce(args, options);
      const wait = result.status !== 0 && HALF_MADE.test(result.stderr) && waits.shift();
      if (wait) {
        await systemClock.sleep(wait);
        continue;
      }
      const lacking = result.status !== 0 && !options.once && LACKING.exec(result.stderr)?.[1];
      if (!lacking || supplied.has(lacking) || !(await this.supply?.(lacking))) return result;
      supplied.add(lacking);
    }
  }

  #attemptOnce(args: readonly string[], { input, config = [], env, hooks, limit }: CallOptions): Promise<GitResult> {
    const place = this.gitDir ? [`--git-dir=${this.gitDir}`, `--work-tree=${this.path}`] : [];
    const settings: Setting[] = [...QUIET, ...(hooks ? [] : [["core.hooksPath", devNull] as const]), ...config];
    return runGit({
      cwd: this.path,
      args: [...place, ...args],
      input,
      config: settings,
      ...(limit !== undefined && { limit }),
      env: { ...this.#env, ...env },
    });
  }

  /** The output of a command that must succeed. */
  async run(args: readonly string[], options?: CallOptions): Promise<string> {
    const result = await this.attempt(args, options);
    if (result.status !== 0) throw gitFailure(args, result);
    return result.stdout;
  }

  /** The same, as it came. */
  async bytes(args: readonly string[], options?: CallOptions): Promise<Buffer> {
    const result = await this.attempt(args, options);
    if (result.status !== 0) throw gitFailure(args, result);
    return result.bytes;
  }

  async line(args: readonly string[], options?: CallOptions): Promise<string> {
    return (await this.run(args, options)).trim();
  }

  /** The items of a command's output, which `-z` among the arguments ends with a zero byte and not a line break. */
  async list(args: readonly string[], options?: CallOptions): Promise<string[]> {
    return (await this.run(args, options)).split(args.includes("-z") ? "\0" : "\n").filter(Boolean);
  }

  /** The answer to a question for which git's exit status 1 means "there is none". */
  async ask(args: readonly string[]): Promise<string | undefined> {
    const result = await this.attempt(args);
    if (result.status > 1) throw gitFailure(args, result);
    return result.status === 0 ? result.stdout.trim() : undefined;
  }

  /** The settings whose keys match, in the order in which git reads them. */
  async settings(pattern: string): Promise<Configured[]> {
    const found = await this.ask(["config", "-z", "--show-scope", "--show-origin", "--get-regexp", pattern]);
    return [...(found ?? "").matchAll(/(\w+)\0[^:]*:([^\0]*)\0([^\n\0]+)\n?([^\0]*)\0/g)].map(
      ([, scope, file = "", key = "", value = ""]) => ({
        key,
        value,
        file,
        isOwn: scope === "local" || scope === "worktree",
      }),
    );
  }

  commitOf(revision: string): Promise<string | undefined> {
    return this.ask(["rev-parse", "--quiet", "--verify", "--end-of-options", `${revision}^{commit}`]);
  }

  async contains(whole: string, part: string): Promise<boolean> {
    return (await this.ask(["merge-base", "--is-ancestor", part, whole])) !== undefined;
  }

  /** For a command that makes commits. They are the user's if git knows who that is, and otherwise Signalbox's. */
  async asAuthor(): Promise<CallOptions> {
    const asked = ["GIT_AUTHOR_IDENT", "GIT_COMMITTER_IDENT"].map((name) =>
      this.attempt(["var", name], { config: [["user.useConfigOnly", "true"]] }),
    );
    return (await Promise.all(asked)).every(({ status }) => status === 0) ? {} : { env: IDENTITY };
  }

  /** The store's primitive on this repository's own refs. */
  refFiles(): RefFiles {
    return new GitRefFiles({
      run: (args, options) => this.run(args, { ...options, env: IDENTITY }),
      refresh: () => Promise.resolve(),
      update: async ({ ref, to = "", expected = "" }) => {
        const args = ["update-ref", ref, to, expected];
        const result = await this.attempt(args);
        if (result.status !== 0 && !result.stderr.includes("cannot lock ref")) throw gitFailure(args, result);
        return { kind: result.status === 0 ? "pushed" : "stale" };
      },
    });
  }
}

export function gitFailure([command = ""]: readonly string[], { stderr, stdout }: GitResult): SignalboxError {
  return new SignalboxError(`git ${command} failed: ${code(wordsOf(stderr || stdout))}.`);
}
