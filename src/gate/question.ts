import type { Config } from "../config/schema.js";
import type { BranchRules } from "../github/rules.js";
import type { Question } from "./judge.js";

/** The checks that count: those the settings name, else those the branch requires, else all. */
export function questionFor(
  settings: Config["gate"],
  rules: BranchRules | undefined,
  pull?: Question["pull"],
): Question {
  const required = settings.checks.length > 0 ? settings.checks.map((name) => ({ name })) : (rules?.checks ?? []);
  return { required, optional: settings["optional-checks"], pull };
}
