import { DAY, HOUR, MINUTE, SECOND } from "./clock.js";

const UNITS = { d: DAY, h: HOUR, m: MINUTE, s: SECOND } as const;
const PART = /(\d+(?:\.\d+)?)\s*([dhms])\s*/gi;
/** Anything longer is a slip, and added to today could give a time that no date can hold. */
const LONGEST = 36_500 * DAY;

/** Reads `90s`, `45m`, `2h`, `1h30m` or `0` as milliseconds. Any other bare number could mean anything. */
export function parseDuration(text: string): number | undefined {
  if (text === "0") return 0;
  if (text === "" || text.replace(PART, "") !== "") return undefined;
  const parts = [...text.toLowerCase().matchAll(PART)];
  const total = Math.round(
    parts.reduce((sum, [, amount, unit]) => sum + Number(amount) * UNITS[unit as keyof typeof UNITS], 0),
  );
  return total <= LONGEST ? total : undefined;
}

/** The two largest units, as in `1h30m`. */
export function formatDuration(duration: number): string {
  let rest = Math.max(0, Math.round(duration / SECOND) * SECOND);
  const parts = Object.entries(UNITS).flatMap(([unit, size]) => {
    const amount = Math.floor(rest / size);
    rest -= amount * size;
    return amount > 0 ? [`${amount}${unit}`] : [];
  });
  return parts.slice(0, 2).join("") || "0s";
}

export function formatTime(time: number): string {
  return `${new Date(time).toISOString().slice(0, 16).replace("T", " ")} UTC`;
}
