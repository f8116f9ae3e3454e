import type { Clock } from "../../../src/runtime/clock.js";
import { VirtualClock } from "./virtual-clock.js";

/** Background timers that work on a virtual clock or on the real one, and end with the sandbox. */
export class Scheduler {
  readonly #virtual: VirtualClock | undefined;
  #stopped = false;

  constructor(clock: Clock) {
    this.#virtual = clock instanceof VirtualClock ? clock : undefined;
  }

  /** A realistic delay where waiting is free, and none where it is not. */
  simulated(delay: number): number {
    return this.#virtual ? delay : 0;
  }

  after(delay: number, action: () => void): void {
    if (delay === Infinity) return;
    const fire = () => {
      if (!this.#stopped) action();
    };
    if (this.#virtual) this.#virtual.schedule(delay, fire);
    else setTimeout(fire, delay).unref();
  }

  hold<T>(work: Promise<T>): Promise<T> {
    return this.#virtual?.hold(work) ?? work;
  }

  stop(): void {
    this.#stopped = true;
  }
}
