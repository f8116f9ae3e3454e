// Once armed, auto-merge asks only branch protection. So it may be armed only where protection asks what the gate does.
import type { Config } from "../config/schema.js";
import { evidenceOf, isNamed } from "../gate/evidence.js";
import { relevantTo } from "../gate/judge.js";
import type { Reason } from "../runtime/reason.js";
import { code, codeSeries } from "../runtime/text.js";
import type { Facts, Judgement } from "./decide.js";

export function whyNotArm(
  { pull, rules, checks }: Facts,
  { findings }: Judgement,
  gate: Config["gate"],
): Reason | undefined {
  if (!rules || !checks) return { why: "The branch's rules or the checks could not be read." };
  const base = code(pull.base);
  const required = rules.checks.map(({ name }) => name);
  const instead = "or use `then: enqueue` or `then: merge`, which wait for green themselves.";
  if (required.length === 0) {
    return { why: `${base} requires no checks, so auto-merge would not wait for CI.`, fix: `Require one, ${instead}` };
  }
  const unenforced = gate.checks.filter((name) => !required.includes(name));
  if (unenforced.length > 0) {
    return {
      why: `${base} does not require ${codeSeries(unenforced)}.`,
      fix: `Require that by its exact name, ${instead}`,
    };
  }
  if (!findings.some(({ leftToGitHub }) => leftToGitHub === "ci")) return undefined;

  // A job that has not started may yet be skipped because another failed, and GitHub would count that as a pass.
  const { results } = evidenceOf(relevantTo(pull, checks));
  const unstarted = required.filter((name) => !results.some((result) => isNamed(result, name)));
  const unrequired = gate["optional-checks"].filter((name) => !required.includes(name));
  if (unstarted.length + unrequired.length === 0) return undefined;
  return {
    why: `GitHub would not stop the merge if ${codeSeries([...unstarted, ...unrequired], "or")} went wrong now.`,
    fix: "Run the guard again when CI has finished.",
  };
}
