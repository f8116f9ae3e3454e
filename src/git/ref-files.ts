import { randomUUID } from "node:crypto";
import type { PrivateRepository } from "./private-repository.js";
import type { PushOutcome, RefFile, RefFiles } from "./types.js";

const FILE = "document.json";

export class RemoteRefFiles implements RefFiles {
  constructor(private readonly repository: PrivateRepository) {}

  async read(ref: string): Promise<RefFile | undefined> {
    // A pattern, unlike a plain name, tells "no such ref" from "could not ask" by succeeding.
    const refspec = `+${ref}*:${ref}*`;
    await this.repository.run(["fetch", "--quiet", "--no-tags", "--prune", "origin", refspec], { online: true });
    const output = await this.repository.run(["cat-file", "--batch-command"], {
      input: `info ${ref}\ncontents ${ref}:${FILE}\n`,
    });
    const [refLine = "", fileLine = "", ...lines] = output.split("\n");
    if (refLine.endsWith(" missing")) return undefined;
    const text = /^\w+ blob \d+$/.test(fileLine) ? lines.slice(0, -1).join("\n") : "";
    return { sha: refLine.slice(0, refLine.indexOf(" ")), text };
  }

  async swap(ref: string, expected: string | undefined, text: string): Promise<PushOutcome & { sha: string }> {
    const write = async (args: string[], input: string): Promise<string> =>
      (await this.repository.run(args, { input })).trim();
    const blob = await write(["hash-object", "-w", "--stdin"], text);
    const tree = await write(["mktree"], `100644 blob ${blob}\t${FILE}\n`);
    // Pushing the value that a ref already has succeeds whatever the lease, so no two commits may be alike.
    const sha = await write(["commit-tree", tree], `Signalbox state ${randomUUID()}\n`);
    return { ...(await this.repository.push({ ref, to: sha, expected })), sha };
  }
}
