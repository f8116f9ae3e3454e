import { defineConfig } from "vitest/config";

// These need programs that npm cannot supply, so they are no part of `npm test`.
export default defineConfig({
  test: {
    include: ["test/tools/**/*.test.ts"],
    setupFiles: ["test/sandbox/no-problems.ts"],
    testTimeout: 120_000,
    hookTimeout: 60_000,
  },
});
