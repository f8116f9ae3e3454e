import { setImmediate } from "node:timers/promises";
import type { Clock } from "../../../src/runtime/clock.js";

interface Timer {
  due: number;
  fire(): void;
}

/**
 * Time that passes only while some task sleeps, and then in jumps: once every task is idle, the clock moves to the
 * next timer. Timers fire one at a time, in order, so a story always unfolds in the same way.
 */
export class VirtualClock implements Clock {
  #now: number;
  #seed: number;
  readonly #timers: Timer[] = [];
  readonly #realWork = new Set<Promise<unknown>>();
  #sleepers = 0;
  #running = false;

  constructor({ start = Date.UTC(2026, 0, 5, 9), seed = 1 }: { start?: number; seed?: number } = {}) {
    this.#now = start;
    this.#seed = seed;
  }

  // These three are bound, because callers may take them from the clock as they can from the system's.
  readonly now = (): number => this.#now;

  readonly random = (): number => {
    this.#seed = (Math.imul(this.#seed, 1664525) + 1013904223) >>> 0;
    return this.#seed / 2 ** 32;
  };

  readonly sleep = (duration: number): Promise<void> =>
    new Promise((resolve) => {
      this.#sleepers++;
      this.schedule(duration, () => {
        this.#sleepers--;
        resolve();
      });
      void this.#run();
    });

  /** Calls back when that much time has passed. Unlike `sleep`, this does not make it pass. */
  schedule(delay: number, fire: () => void): void {
    const due = this.#now + Math.max(0, delay);
    this.#timers.splice(this.#timers.findLastIndex((timer) => timer.due <= due) + 1, 0, { due, fire });
  }

  /** Stops time until real work, such as a subprocess, is done. The work must not itself sleep on this clock. */
  hold<T>(work: Promise<T>): Promise<T> {
    const release = () => this.#realWork.delete(work);
    this.#realWork.add(work);
    work.then(release, release);
    return work;
  }

  async #run(): Promise<void> {
    if (this.#running) return;
    this.#running = true;
    while (this.#sleepers > 0) {
      await this.#idle();
      const timer = this.#timers.shift();
      if (!timer) break;
      this.#now = timer.due;
      timer.fire();
    }
    this.#running = false;
  }

  /** A turn of the event loop lets every chain of promises run until it sleeps or waits for held work. */
  async #idle(): Promise<void> {
    await setImmediate();
    while (this.#realWork.size > 0) {
      await Promise.allSettled(this.#realWork);
      await setImmediate();
    }
  }
}
