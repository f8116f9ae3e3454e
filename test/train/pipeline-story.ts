// A repository whose CI is a pipeline: a quick job, a matrix, a slow job, and a gate that is the only required check.
import { CANDIDATE_BRANCHES } from "../../src/github/candidates.js";
import { MINUTE, SECOND } from "../../src/runtime/clock.js";
import type { RawInputs } from "../../src/runtime/command.js";
import type { Job } from "../sandbox/ci/judges.js";
import type { RunCheckout } from "../sandbox/ci/runner.js";
import { job, type StoryPull } from "../sandbox/index.js";
import { story } from "./story.js";

export const WAYS = ["dispatch", "pull request"] as const;

const MINUTES = { lint: 2, "unit (linux)": 5, "unit (macos)": 6, e2e: 10 };
const running = (script: string) => ({ "runs-on": "ubuntu-latest", steps: [{ run: script }] });

interface Options {
  /** Changes to the jobs in the workflow file, by id. */
  file?: Record<string, object>;
  /** Changes to how a job turns out. */
  twist?: (name: string, run: RunCheckout & { isCandidate: boolean }) => Partial<Job> | false | undefined;
}

/** The file `lint.fails` fails that job anywhere, and `lint.breaks` only on top of the base's latest commit. */
export function pipelineStory(way: (typeof WAYS)[number], { file = {}, twist }: Options = {}) {
  const base = story();
  const { github } = base;
  const jobs = {
    lint: { ...running("npm run lint"), ...file.lint },
    unit: { ...running("npm test"), strategy: { "fail-fast": false, matrix: { os: ["linux", "macos"] } } },
    e2e: { ...running("npm run e2e"), ...file.e2e },
    gate: { ...running("./check-results"), needs: ["lint", "unit", "e2e"], if: "always()" },
  };
  const judge = (checkout: RunCheckout): Job[] => {
    const isCandidate = checkout.run.branch.startsWith(CANDIDATE_BRANCHES);
    const tests = Object.entries(MINUTES).map(([name, minutes]) => {
      const [id] = name.split(" ");
      const fails = `${id}.fails` in checkout.files || (isCandidate && `${id}.breaks` in checkout.files);
      return job(name, !fails, { duration: minutes * MINUTE, ...twist?.(name, { ...checkout, isCandidate }) });
    });
    return [
      ...tests,
      job("gate", true, {
        needs: tests.filter(({ tolerated }) => !tolerated),
        always: true,
        gate: true,
        duration: 5 * SECOND,
      }),
    ];
  };
  github.ci.workflow("ci.yml", judge, { on: ["pull_request", "workflow_dispatch"], jobs });
  const before = github.tip();
  github.push({ "NEWS.md": "The latest commit\n" });
  github.protect({ source: "ruleset", checks: ["gate"] });
  const start = github.clock.now();

  return {
    ...base,
    queueBehind: (files?: Record<string, string>, more = {}) => base.queue(files, { from: before, ...more }),
    train: (inputs: RawInputs = {}) =>
      way === "dispatch"
        ? base.train(inputs)
        : base.train({ "ci-workflow": "", ...inputs }, github.startJob({ by: "train[bot]" })),
    candidateRuns: () =>
      github.ci.runs({ workflow: "ci.yml" }).filter(({ branch }) => branch.startsWith(CANDIDATE_BRANCHES)),
    /** In whole minutes since the story began. */
    minuteOf: (time: number) => Math.floor((time - start) / MINUTE),
    mergedAt: (pull: StoryPull) => pull.model.merge && Math.floor((pull.model.merge.at - start) / MINUTE),
  };
}
