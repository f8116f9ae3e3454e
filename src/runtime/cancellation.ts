/** Lets a command take a cancelled job or Ctrl-C in hand. One that does not is stopped where it stands. */
export class Cancellation {
  #controller: AbortController | undefined;

  readonly heed = (): AbortSignal => (this.#controller ??= new AbortController()).signal;

  /** Says whether the command will now end by itself. It gets one chance. */
  request(): boolean {
    if (!this.#controller || this.#controller.signal.aborted) return false;
    this.#controller.abort();
    return true;
  }
}
