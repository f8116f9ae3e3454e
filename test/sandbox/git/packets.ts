// Git's wire format: each line follows its own length, and `0000` ends a section.

export const FLUSH = "0000";

export function packet(text: string): string {
  return (Buffer.byteLength(text) + 4).toString(16).padStart(4, "0") + text;
}

export function readPackets(bytes: Buffer): { lines: string[]; rest: Buffer } {
  const lines: string[] = [];
  let start = 0;
  for (;;) {
    const length = parseInt(bytes.toString("latin1", start, start + 4), 16);
    if (!(length >= 4)) return { lines, rest: bytes.subarray(start + 4) };
    lines.push(bytes.toString("utf8", start + 4, start + length).replace(/\n$/, ""));
    start += length;
  }
}
