import type { Repository } from "../../github/repository.js";
import { SetupError } from "../../runtime/errors.js";
import type { Services } from "../../services/services.js";
import type { BaseBranch } from "../model/base-branch.js";

/** The branch to land on, which is the default one unless another is given. */
export async function readBaseBranch(services: Services, base?: string): Promise<BaseBranch> {
  return baseBranchOf(await services.repository(), base);
}

export function baseBranchOf(repository: Repository, base?: string): BaseBranch {
  const { defaultBranch } = repository;
  if (!defaultBranch) throw new SetupError("The repository has no commits.", "Push its first one.");
  return { ...repository, defaultBranch, base: base ?? defaultBranch };
}
