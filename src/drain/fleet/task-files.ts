// How `logs` and `stop`, in another terminal, meet a running fleet: through files in the repository's git folder.
import { existsSync } from "node:fs";
import { appendFile, mkdir, readFile, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { identifyProcess, processHasEnded, processSchema } from "../../liveness/process.js";
import { parseJson } from "../../runtime/json.js";
import type { LocalRepo } from "../../worktree/local-repo.js";

export class TaskFiles {
  readonly #folder: string;
  #written = Promise.resolve();

  constructor(
    private readonly repo: Pick<LocalRepo, "common" | "env" | "masker">,
    private readonly issue: number,
  ) {
    this.#folder = join(repo.common, "signalbox", "tasks");
  }

  async begin(): Promise<void> {
    await mkdir(this.#folder, { recursive: true, mode: 0o700 });
    await rm(this.#path("stop"), { force: true });
    await writeFile(this.#path("running"), JSON.stringify(identifyProcess(process.pid, this.repo.env)));
  }

  /** In order, and masked. A log that cannot be written must not cost the work. */
  write(line: string): void {
    this.#written = this.#written
      .then(async () => appendFile(this.#path("log"), `${await this.repo.masker.mask(line)}\n`))
      .catch(() => undefined);
  }

  async end(): Promise<void> {
    await this.#written;
    for (const kind of ["stop", "running"]) await rm(this.#path(kind), { force: true });
  }

  /** Of all its attempts on this machine. Nothing, if there was none. */
  readLog(): Promise<string | undefined> {
    return readFile(this.#path("log"), "utf8").catch(() => undefined);
  }

  async isRunning(): Promise<boolean> {
    const text = await readFile(this.#path("running"), "utf8").catch(() => "");
    const owner = processSchema.safeParse(parseJson(text)).data;
    return owner !== undefined && !processHasEnded(owner, this.repo.env);
  }

  askToStop(): Promise<void> {
    return writeFile(this.#path("stop"), "");
  }

  get isAskedToStop(): boolean {
    return existsSync(this.#path("stop"));
  }

  #path(kind: string): string {
    return join(this.#folder, `${this.issue}.${kind}`);
  }
}
