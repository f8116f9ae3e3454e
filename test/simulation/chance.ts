// All that is left to chance in a day follows from its seed.
import crypto, { createHash } from "node:crypto";
import { lstatSync, promises, readFileSync } from "node:fs";
import { syncBuiltinESMExports } from "node:module";

export class Dice {
  #state: number;

  constructor(seed: number) {
    this.#state = createHash("sha256").update(String(seed)).digest().readUInt32BE();
  }

  /** From 0 up to, but not including, `limit`. */
  below(limit: number): number {
    this.#state = (Math.imul(this.#state, 1664525) + 1013904223) >>> 0;
    return Math.floor((this.#state / 2 ** 32) * limit);
  }

  chance(probability: number): boolean {
    return this.below(2 ** 20) < probability * 2 ** 20;
  }

  pick<T>(items: readonly T[]): T {
    return items[this.below(items.length)]!;
  }
}

/**
 * The product has two other sources of chance: its ids, and how long the disk takes, which a virtual clock does not wait
 * for. So meanwhile ids are counted and files are read at once, in the whole process.
 */
export async function repeatably<T>(work: () => Promise<T>): Promise<T> {
  const real = { randomUUID: crypto.randomUUID, lstat: promises.lstat, readFile: promises.readFile };
  const use = ({ randomUUID, ...disk }: Record<keyof typeof real, unknown>) => {
    Object.assign(crypto, { randomUUID });
    Object.assign(promises, disk);
    syncBuiltinESMExports();
  };
  let ids = 0;
  use({
    randomUUID: () => `00000000-0000-4000-8000-${String(++ids).padStart(12, "0")}`,
    lstat: async (...given: Parameters<typeof lstatSync>) => lstatSync(...given),
    readFile: async (...given: Parameters<typeof readFileSync>) => readFileSync(...given),
  });
  try {
    return await work();
  } finally {
    use(real);
  }
}
