import { vi } from "vitest";

/** Runs `work`, and returns what it wrote to the terminal. */
export async function capture<T>(work: () => Promise<T>): Promise<{ value: T; stdout: string; stderr: string }> {
  const written = { stdout: "", stderr: "" };
  const spies = (["stdout", "stderr"] as const).map((stream) =>
    vi.spyOn(process[stream], "write").mockImplementation((chunk) => {
      written[stream] += String(chunk);
      return true;
    }),
  );
  try {
    return { value: await work(), ...written };
  } finally {
    for (const spy of spies) spy.mockRestore();
  }
}
