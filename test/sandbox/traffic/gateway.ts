import type { Clock } from "../../../src/runtime/clock.js";
import { Refusal } from "../model/errors.js";

export interface Call {
  kind: "rest" | "graphql" | "git-fetch" | "git-push";
  method: string;
  /** `PUT /pulls/{pull_number}/merge`, `query`, `mutation enqueuePullRequest`, `git fetch` or `git push`. */
  route: string;
  /** The path and query, the GraphQL fields, or the refs or commits that git asked for. */
  target: string;
  /** The JSON that was sent, if any. */
  body?: unknown;
  token: string | undefined;
  write: boolean;
}

export interface LoggedCall extends Call {
  at: number;
  /** What it took from the hourly budget: nothing for git, a 304, or a call that was stopped on the way. */
  cost: number;
  counted: boolean;
  /** What the server made of it, whether or not the reply arrived. Absent if it never got there. */
  status?: number;
}

/** A route, a pattern for `route target`, fields that must all be equal, or a test. */
export type CallMatcher = string | RegExp | Partial<Omit<Call, "body">> | ((call: Call) => boolean);

export interface Fault {
  before?(call: LoggedCall): unknown;
  after?(call: LoggedCall): unknown;
  /** Gives the answer to send in place of the one that the call has just got. */
  replace?<T>(call: LoggedCall, answer: T): T;
}

export interface Occurrences {
  /** How many matching calls to affect. By default one. */
  times?: number;
  /** How many to let through first. */
  skip?: number;
}

/** No answer came. The caller cannot tell whether its request took effect. */
export class ConnectionLost extends Error {}

export function gitCall(command: "fetch" | "push", target: string, token: string | undefined): Call {
  return { kind: `git-${command}`, method: "POST", route: `git ${command}`, target, token, write: command === "push" };
}

export function matchesCall(matcher: CallMatcher, call: Call): boolean {
  if (typeof matcher === "string") return call.route === matcher;
  if (typeof matcher === "function") return matcher(call);
  if (matcher instanceof RegExp) return matcher.test(`${call.route} ${call.target}`);
  return Object.entries(matcher).every(([field, value]) => call[field as keyof Call] === value);
}

/** Every request passes through here, to be logged and to meet the faults that a story has laid for it. */
export class Gateway {
  readonly log: LoggedCall[] = [];
  readonly deadTokens = new Set<string | undefined>();
  readonly #traps = new Set<{ matcher: CallMatcher; fault: Fault; skip: number; times: number }>();

  constructor(private readonly clock: Clock) {}

  /** Returns a function that removes the fault. */
  inject(matcher: CallMatcher, fault: Fault, { times = 1, skip = 0 }: Occurrences = {}): () => void {
    const trap = { matcher, fault, times, skip };
    this.#traps.add(trap);
    return () => void this.#traps.delete(trap);
  }

  clear(): void {
    this.#traps.clear();
  }

  requireAlive(token: string | undefined): void {
    if (this.deadTokens.has(token)) throw new ConnectionLost("The process that held this token was killed.");
  }

  /** Throws a `Refusal` or `ConnectionLost` if a fault says so. */
  async pass<T>(call: Call, perform: (entry: LoggedCall) => T | Promise<T>): Promise<T> {
    this.requireAlive(call.token);
    const entry: LoggedCall = { ...call, at: this.clock.now(), cost: 0, counted: false };
    this.log.push(entry);
    const faults = this.#spring(call);
    try {
      for (const fault of faults) await fault.before?.(entry);
      this.requireAlive(call.token);
      // What is laid for after the call happens even if the call is refused.
      const [outcome] = await Promise.allSettled([(async () => perform(entry))()]);
      if (outcome.status === "fulfilled") entry.status ??= 200;
      for (const fault of faults) await fault.after?.(entry);
      this.requireAlive(call.token);
      if (outcome.status === "rejected") throw outcome.reason;
      return faults.reduce<T>((answer, fault) => fault.replace?.(entry, answer) ?? answer, outcome.value);
    } catch (error) {
      if (error instanceof Refusal) entry.status ??= error.status;
      throw error;
    }
  }

  #spring(call: Call): Fault[] {
    const faults: Fault[] = [];
    for (const trap of this.#traps) {
      if (!matchesCall(trap.matcher, call) || trap.skip-- > 0) continue;
      faults.push(trap.fault);
      if (--trap.times <= 0) this.#traps.delete(trap);
    }
    return faults;
  }
}
