import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["test/workflows/**/*.test.ts"],
    setupFiles: ["test/sandbox/no-problems.ts"],
    testTimeout: 600_000,
    hookTimeout: 120_000,
    // One story already keeps act, the actions and the sandbox busy at once.
    fileParallelism: false,
  },
});
