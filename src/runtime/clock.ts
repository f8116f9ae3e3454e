import { setTimeout } from "node:timers/promises";

/** Time and chance, injected so that simulations are quick and repeatable. All times are in milliseconds. */
export interface Clock {
  now(): number;
  sleep(duration: number): Promise<void>;
  /** A number from 0 up to, but not including, 1. For jitter only. */
  random(): number;
}

export const systemClock: Clock = {
  now: () => Date.now(),
  sleep: (duration) => setTimeout(duration),
  random: () => Math.random(),
};

export const SECOND = 1000;
export const MINUTE = 60 * SECOND;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;
