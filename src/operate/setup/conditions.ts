// Which jobs a kind of run is sure to skip, by GitHub's own evaluator. What depends on anything but the event is left open.
import { data, Evaluator, Lexer, Parser, type Expr } from "@actions/expressions";
import { Grouping, Logical, Unary } from "@actions/expressions/ast";
import { truthy } from "@actions/expressions/result";
import { reachableFrom } from "../../runtime/lists.js";
import type { Job, Workflow } from "./workflow-file.js";

/** What is known of the context `github`. */
export interface Occasion {
  [key: string]: string | null | Occasion;
}

const CONTEXTS = ["github", "needs", "inputs", "vars", "env", "secrets", "strategy", "matrix"];
const STATUS_FUNCTIONS = ["always", "success", "failure", "cancelled"].map((name) => ({
  name,
  minArgs: 0,
  maxArgs: 0,
}));

type Event = "pull_request" | "merge_group" | "push" | "workflow_dispatch";

/** A run for an event on a branch. A pull request's own fields are left open. */
export function occasionOf(event: Event, branch: string, repository = "owner/name"): Occasion {
  const common = { event_name: event, repository, repository_owner: repository.replace(/\/.*/, "") };
  if (event === "pull_request") return { ...common, ref: "refs/pull/1/merge" };
  if (event === "merge_group") return { ...common, event: { pull_request: null } };
  const nothing = { pull_request: null, number: null, action: null, merge_group: null };
  return { ...common, ref: `refs/heads/${branch}`, ref_name: branch, head_ref: "", base_ref: "", event: nothing };
}

export function skippedOn(occasion: Occasion, { jobs }: Workflow): Job[] {
  const context = new Known({ github: occasion });
  const skipped = jobs.filter((job) => job.if !== undefined && truthOf(job.if, context) === false);
  return [...reachableFrom(skipped, ({ id }) => jobs.filter((job) => job.needs.includes(id) && !goesOn(job)))];
}

/** Whether it may run although a job that it needs has failed or was skipped. */
export function goesOn(job: Job): boolean {
  return /\b(always|cancelled|failure)\(/.test(job.if ?? "");
}

function truthOf(condition: string, context: Known): boolean | undefined {
  const evaluate = (part: Expr): boolean | undefined => {
    if (part instanceof Grouping) return evaluate(part.group);
    if (part instanceof Unary) {
      const value = evaluate(part.expr);
      return value === undefined ? undefined : !value;
    }
    if (!(part instanceof Logical)) return unlessUnknown(() => truthy(new Evaluator(part, context).evaluate()));
    const [values, deciding] = [part.args.map(evaluate), part.operator.lexeme === "||"];
    return values.includes(deciding) ? deciding : values.includes(undefined) ? undefined : !deciding;
  };
  const source = condition.trim().replace(/^\$\{\{([^]*)\}\}$/, "$1");
  return unlessUnknown(() => evaluate(new Parser(new Lexer(source).lex().tokens, CONTEXTS, STATUS_FUNCTIONS).parse()));
}

function unlessUnknown(evaluate: () => boolean | undefined): boolean | undefined {
  try {
    return evaluate();
  } catch {
    return undefined;
  }
}

/** GitHub gives null for what is not there. Here that means only that we do not know it. */
class Known extends data.Dictionary {
  constructor(private readonly facts: Occasion) {
    super();
  }

  override get(key: string): data.ExpressionData {
    const value = this.facts[key.toLowerCase()];
    if (value === undefined) throw new Error(`${key} is not known.`);
    return value === null ? new data.Null() : typeof value === "string" ? new data.StringData(value) : new Known(value);
  }
}
