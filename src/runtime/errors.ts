import { code } from "./text.js";

/** A failure that we foresaw. Its message gives the cause, and then the fix. */
export class SignalboxError extends Error {
  constructor(
    readonly why: string,
    readonly fix?: string,
  ) {
    super(fix ? `${why} ${fix}` : why);
    this.name = new.target.name;
  }
}

/** A bad input, flag or configuration file. */
export class UsageError extends SignalboxError {}

/** The repository, its workflows or the token are set up so that no retry can help. It is no pull request's fault. */
export class SetupError extends SignalboxError {}

/** Doing it would not be safe, or is not allowed. Nothing was changed. */
export class RefusalError extends SignalboxError {}

/** The request may or may not have reached the server. A write must be read back before it is repeated. */
export class UnreachableError extends SignalboxError {}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** A foreseen failure explains itself. Anything else is a bug of ours, and its stack helps to report it. */
export function reportOf(error: unknown): string {
  if (error instanceof SignalboxError || !(error instanceof Error)) return messageOf(error);
  return `Signalbox hit a bug; please report it.\n${error.stack ?? error.message}`;
}

/** For `catch`: explains what the system said about a file that the user named. */
export function ifFileFails(verb: "read" | "write", path: string): (error: unknown) => never {
  return (error) => {
    if (!(error instanceof Error && "code" in error)) throw error;
    throw new UsageError(
      `Could not ${verb} ${code(path)}: ${code(error.message)}.`,
      "Check the path, and who may use it.",
    );
  };
}

/** For a `catch` block: lets a bug through. */
export function assertForeseen(error: unknown): asserts error is SignalboxError {
  if (!(error instanceof SignalboxError)) throw error;
}

/** The same for `.catch`, which then deals with a failure that we foresaw. */
export function ifForeseen<T>(handle: (error: SignalboxError) => T): (error: unknown) => T {
  return (error) => {
    assertForeseen(error);
    return handle(error);
  };
}
