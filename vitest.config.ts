import { defineConfig, type ViteUserConfig } from "vitest/config";

/** A suite's own options, added to those that all of them need. */
export function suite(options: ViteUserConfig["test"]): ViteUserConfig {
  return {
    // Vite would warn of each file of the package below, whose source maps name sources that it does not ship.
    logLevel: "error",
    test: {
      setupFiles: ["test/sandbox/no-problems.ts"],
      testTimeout: 120_000,
      tags: [{ name: "slow", description: "A slow test in a file of quick ones. `npm test` leaves it out." }],
      // Node refuses this package's import of a JSON file, which has no attribute.
      server: { deps: { inline: ["@actions/workflow-parser"] } },
      ...options,
    },
  };
}

/** These spend their time in real git or other processes, or play a whole story again for each of its writes. */
const SLOW = [
  "test/{publish,systems,worktree}/**/*.test.ts",
  "test/drain/worker{,-*}.test.ts",
  "test/{lock,telemetry}/processes.test.ts",
  "test/reap/{killed,reap,rescue}.test.ts",
  "test/safety/planted-code.test.ts",
  "test/scripts/{release,validate-workflows}.test.ts",
  "test/train/crashes.test.ts",
];

/**
 * Other files share a process, so that modules load, and GitHub's schemas are built, once for each core. These slow ones
 * call `vi.mock`, or look for leaks that the action host's masker would hide if another file had taught it the secret.
 */
const ISOLATED = [
  "test/operate/setup/init-app.test.ts",
  "test/reap/{nothing-lost,only-copy}.test.ts",
  "test/safety/{hostile-checkout,tokens}.test.ts",
  "test/trial/safeguards.test.ts",
];

/** To start git is to fork, which takes longer the larger the heap. By default most of that is empty or garbage. */
const SMALL_HEAP = ["--max-semi-space-size=4", "--heap-growing-percent=25"];

/** Their fixture adds a hook when it is loaded, so each of them must load it anew. */
const FACTS = "test/sandbox/facts/*.test.ts";

export default defineConfig({
  test: {
    // The default leaves a core idle, which on two cores is half of them.
    maxWorkers: "100%",
    projects: [
      suite({
        name: "quick",
        include: ["test/**/*.test.ts"],
        exclude: ["test/{workflows,tools}/**", FACTS, ...SLOW, ...ISOLATED],
        isolate: false,
      }),
      suite({ name: "quick-facts", include: [FACTS] }),
      suite({ name: "slow", include: SLOW, isolate: false, execArgv: SMALL_HEAP }),
      suite({ name: "slow-isolated", include: ISOLATED, execArgv: SMALL_HEAP }),
    ],
  },
});
