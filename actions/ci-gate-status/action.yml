# Written by `npm run generate` from the definitions in src/. Change those, not this.
name: Signalbox ci-gate-status
description: Say whether CI has really passed on a pull request or a commit.
inputs:
  pr:
    description: The pull request to judge. With neither this nor `ref`, whatever started the workflow.
  ref:
    description: The branch, tag or commit to judge.
  checks:
    description: The checks that count, as names or globs. With none, those that the branch requires count, or else all of them.
  optional-checks:
    description: Checks that must pass if they run, but may be skipped or absent.
  grace:
    description: "How long after a push a check may take to appear before it counts as missing. Default: `5m`."
  wait:
    description: "How long to wait for a state that is final. Default: `0s`."
  fail-on:
    description: "The states that fail the step, or `none`. Default: `failed, pending, gate-missing, gate-unattributed, unknown`."
  repair:
    description: "For `gate-missing`, dispatch `ci-workflow` once per head. For `gate-unattributed`, publish that run's
      result as a commit status. Default: `false`."
  ci-workflow:
    description: "The workflows that `repair` may dispatch and publish, by file name. Default: `train.ci-workflow` in
      `.github/signalbox.yml`."
  dry-run:
    description: "Say what would be done, and change nothing. Default: `false`."
  job-id:
    description: The check run of the job that asks, which is never waited for. An action finds it by itself.
    default: ${{ job.check_run_id }}
  token:
    description: "The token to act with. Default: the workflow's own."
    default: ${{ github.token }}
  app-id:
    description: A GitHub App's id or client id. The action then mints and renews its own tokens.
  app-private-key:
    description: That App's private key.
outputs:
  state:
    description: One of `green`, `failed`, `pending`, `gate-missing`, `gate-unattributed`, `unknown`.
  reason:
    description: Why, and what to do about it, as Markdown.
  sha:
    description: The commit that was judged.
  signal:
    description: "Where the pull request stands: one of `merged`, `closed`, `none`, `red`, `queued`, `pending`,
      `review-required`, `passing`, `passing-unarmed`."
  result:
    description: Everything that the command found, as the JSON that the CLI prints with `--json`.
runs:
  using: node24
  main: ../../dist/ci-gate-status/index.js
