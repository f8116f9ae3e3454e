// Rows in a file that a team tracks in git.
import { isUtf8 } from "node:buffer";
import { createReadStream } from "node:fs";
import { appendFile, chmod, mkdir, readFile, realpath, rename, stat, writeFile } from "node:fs/promises";
import { dirname } from "node:path";
import { buffer } from "node:stream/consumers";
import { ifFileFails, UsageError } from "../runtime/errors.js";
import { code } from "../runtime/text.js";
import { Reader, withRows, type Changes, type Reading } from "./lines.js";
import type { RowLog } from "./log.js";
import type { Row } from "./rows.js";

const LARGEST_FILE = 250_000_000;
const PART = 1 << 20;
/** A holder that is parsing a long log cannot renew the lock meanwhile. Waiters try for longer than it takes to lapse. */
const LOCKING = { stale: 60_000, retries: { retries: 400, minTimeout: 20, maxTimeout: 300, randomize: true } };

export function fileLog(path: string): RowLog {
  return {
    read: (scrutiny) => read(path, new Reader(path, scrutiny)).catch(ifFileFails("read", path)),
    append: (rows, isDry) => (isDry ? plan(path, rows) : append(path, rows)).catch(ifFileFails("write", path)),
  };
}

async function read(path: string, reader: Reader): Promise<Reading> {
  await refuseIfUnfit(path);
  let rest = "";
  for await (const part of createReadStream(path, { encoding: "utf8", highWaterMark: PART }) as AsyncIterable<string>) {
    const end = part.lastIndexOf("\n") + 1;
    if (end > 0) reader.take(rest + part.slice(0, end));
    rest = end > 0 ? part.slice(end) : rest + part;
  }
  return reader.take(rest);
}

async function readBytes(path: string): Promise<Buffer> {
  await refuseIfUnfit(path);
  return readFile(path);
}

async function refuseIfUnfit(path: string): Promise<void> {
  const stats = await stat(path);
  if (stats.size > LARGEST_FILE) {
    throw new UsageError(`${code(path)} is larger than 250 MB.`, "Move its older rows to another file.");
  }
  // In UTF-16 every other byte of the first row is zero. What is looked at in a pipe could not be read again.
  if (stats.isFile() && (await buffer(createReadStream(path, { end: 3 }))).includes(0)) throw notUtf8(path);
}

async function plan(path: string, rows: readonly Row[]): Promise<Changes> {
  const exists = await stat(path).catch(() => undefined);
  return withRows(exists ? String(await readBytes(path)) : "", rows);
}

async function append(given: string, rows: readonly Row[]): Promise<Changes> {
  await mkdir(dirname(given), { recursive: true });
  await appendFile(given, "");
  const path = await realpath(given);
  // Loading it hooks the process's signals, which no other command should have to reckon with.
  const { default: lockfile } = await import("proper-lockfile");
  const unlock = await lockfile.lock(path, LOCKING);
  try {
    const bytes = await readBytes(path);
    const before = String(bytes);
    const { text, ...changes } = withRows(before, rows);
    if (changes.filled === 0) await appendFile(path, text.slice(before.length));
    else if (isUtf8(bytes)) await replace(path, text);
    else throw notUtf8(given);
    return changes;
  } finally {
    await unlock();
  }
}

/** A crash leaves the old file or the new one, never half of either. */
async function replace(path: string, text: string): Promise<void> {
  const draft = `${path}.signalbox-draft`;
  await writeFile(draft, text, { flush: true });
  await chmod(draft, (await stat(path)).mode);
  await rename(draft, path);
}

function notUtf8(path: string): UsageError {
  return new UsageError(`${code(path)} is not UTF-8, and was left as it is.`, "Save it as UTF-8.");
}
