// Programs that go first on the PATH, and note how they were started.
import { execFileSync } from "node:child_process";
import { readdir, readFile, writeFile } from "node:fs/promises";
import { delimiter, join } from "node:path";
import { temporaryFolder } from "../scripts/temporary-folder.js";

export interface Call {
  program: string;
  args: string[];
  /** As the shell's `export -p` prints it. */
  env: string;
}

/** `git` goes on to the real one, and `tripwire` and `probe` do nothing more. `more` gives other programs' scripts. */
export async function spies(more: Record<string, string> = {}) {
  const [bin, notes] = [await temporaryFolder({}), await temporaryFolder({})];
  const git = execFileSync("sh", ["-c", "command -v git"], { encoding: "utf8" }).trim();
  for (const [name, rest] of Object.entries({ git: `exec '${git}' "$@"`, tripwire: "", probe: "", ...more })) {
    const note = `{ printf '%s\\0' ${name} "$@"; export -p; } > '${notes}'/$$`;
    await writeFile(join(bin, name), `#!/bin/sh\n${note}\n${rest}\n`, { mode: 0o755 });
  }
  const calls = async (): Promise<Call[]> => {
    const texts = await Promise.all((await readdir(notes)).map((name) => readFile(join(notes, name), "utf8")));
    return texts
      .map((text) => text.split("\0"))
      .map(([program = "", ...args]) => ({ program, env: args.pop()!, args }));
  };
  return { bin, PATH: bin + delimiter + process.env.PATH!, calls };
}
