import { parseConfig } from "../config/parse.js";
import { CONFIG_PATHS, type Config } from "../config/schema.js";
import type { Clone, Git, RefFiles } from "../git/types.js";
import type { GitHub } from "../github/client.js";
import { readRepositoryWith, type Repository } from "../github/repository.js";
import type { Host } from "../runtime/command.js";
import { once } from "../runtime/once.js";
import { Store } from "../store/store.js";

/** All that a command may touch. */
export interface Services extends Host {
  github: GitHub;
  clone: Clone;
  store: Store;
  /** What the store is kept in. */
  refFiles: RefFiles;
  /** The configuration on the default branch, never a pull request's. It is read once, when first needed. */
  config(): Promise<Config>;
  /** Its settings, which are read with the configuration. */
  repository(): Promise<Repository>;
}

export function assemble(host: Host, github: GitHub, git: Git): Services {
  const read = once(() => readRepositoryWith(github, CONFIG_PATHS));
  let config: Config | undefined;
  return {
    ...host,
    github,
    clone: git.clone,
    refFiles: git.refFiles,
    store: new Store(git.refFiles, host.clock),
    config: async () => (config ??= configIn((await read("")).files())),
    repository: async () => (await read("")).repository,
  };
}

function configIn([found]: ReadonlyMap<string, string>): Config {
  return found ? parseConfig(found[1], found[0]) : parseConfig("");
}
