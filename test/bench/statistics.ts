import { sum } from "../../src/runtime/numbers.js";

const sorted = (values: number[]) => values.toSorted((one, other) => one - other);

export const mean = (values: number[]) => sum(values) / values.length;
export const median = (values: number[]) => sorted(values)[Math.floor(values.length / 2)]!;
export const p95 = (values: number[]) => sorted(values)[Math.floor(0.95 * (values.length - 1))] ?? NaN;
