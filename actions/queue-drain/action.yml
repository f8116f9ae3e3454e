# Written by `npm run generate` from the definitions in src/. Change those, not this.
name: Signalbox queue-drain
description: Hand ready issues to workers, and follow up on their pull requests.
inputs:
  operation:
    description: "What to do: `drain`, `list`, `transition`, `heal`, `repair`, `bind-task`, `open-task`, `pack-task`,
      `publish-task`, `start-review`, `finish-review`. Default: `drain`."
  worker-workflow:
    description: "For drain, heal: The workflow to dispatch for each claimed issue, with the inputs `issue`, `claim`,
      `model` and `adapter`. With none, the caller gets a matrix."
  review-workflow:
    description: "For drain, heal: The workflow to dispatch for each verdict that a green pull request lacks, with the
      inputs `pr`, `sha` and `reviewer`."
  ci-workflow:
    description: "For drain, heal: Workflows to dispatch on each candidate, by file name. Each must have a
      `workflow_dispatch` trigger, and succeed. With neither this nor `checks`, each candidate is opened as a pull
      request."
  max-workers:
    description: "For drain, list, heal: How many workers may run at once. Default: `3`."
  max-daily-launches:
    description: "For drain, list, heal: How many workers may be started in any 24 hours. Default: `50`."
  one-per-zone:
    description: "For drain, list, heal: Work on one issue at a time in each zone. Default: `true`."
  owner:
    description: "For drain, list, heal: The name that branches and the cap on open pull requests go by. Default:
      `SIGNALBOX_OWNER`, else the user's name, or `actions` in a job."
  command:
    description: "For drain, heal: A shell command to run as each worker, in a new worktree of the checkout at `path`."
  path:
    description:
      "For drain, heal: The checkout, for `command`. Default: the working directory. For bind-task, open-task,
      pack-task, publish-task, start-review, finish-review: The checkout. Default: the working directory."
  matrix:
    description: "For drain, heal: Outside a job: claim issues and only print them, for you to start their workers.
      Default: `false`."
  dry-run:
    description: "For drain, transition, heal, repair: Say what would be done, and change nothing. Default: `false`."
  watch:
    description: "For drain: Go on making passes until it is stopped. Default: `false`."
  interval:
    description: "For drain: With `watch`, the time between passes. Default: `1m`."
  issue:
    description: "For transition: The issue. Required. For repair: The issue whose claim to adopt or release. For
      bind-task: The issue's number. Required."
  to:
    description: "For transition: The state: `ready`, `in-progress`, `has-pr`, `needs-review`, `agent-failed`,
      `agent-skip` or `stealable`. Required."
  pr:
    description: "For heal: Heal only this one, even if its attempts are used up. For start-review: The pull request. Required."
  action:
    description: "For repair: `adopt`, `release` or `reset-breaker`."
  run:
    description: "For repair: For `adopt`: the workflow run that is working on it."
  claim:
    description: "For bind-task: The claim that the drain gave this worker. Required."
  ticket:
    description: "For open-task, pack-task, publish-task: What `bind-task` gave. Required."
  agent:
    description: "For open-task, pack-task, start-review: `claude` or `codex`, if the agent is one of those two."
  outcome:
    description: "For pack-task: How the agent ended: `success`, `failure`, `cancelled` or `retry-later`. Any other is a
      failure. Default: `success`."
  retry-at:
    description: "For pack-task: With `retry-later`, when the provider's limit ends, as in `2026-01-05T15:00:00Z`.
      Default: in 30 minutes."
  title:
    description: "For pack-task: The pull request's title. Default: the issue's."
  body:
    description: "For pack-task: The agent's summary of its work."
  usage:
    description: "For pack-task: What the agent used, as a JSON object of token counts, `turns`, `tool_uses` and `cost_usd`."
  transcript:
    description: "For pack-task: With `agent`, the `execution_file` or `codex-home` of its action. That tells the usage,
      and whether its provider stopped it."
  secrets:
    description: "For pack-task, finish-review: The secrets that the agent had, one on each line, to be masked in its
      words. No command is given them."
  folder:
    description: "For pack-task, publish-task: The folder for the bundle and the report. Default: a temporary one, named
      by the ticket."
  workflow-token:
    description: "For publish-task: The job's `GITHUB_TOKEN`, which publishes the work if another token would start CI
      with secrets on it. An action finds it by itself."
    default: ${{ github.token }}
  sha:
    description: "For start-review, finish-review: The head that is reviewed. Required."
  reviewer:
    description: "For start-review: Who reviews. Default: the general reviewer."
  checkout:
    description: "For finish-review: The `path` that `start-review` gave. Required."
  verdict:
    description: "For finish-review: The reviewer's verdict: `pass`, `flag`, `block` or `skipped`."
  note:
    description: "For finish-review: A line on what the reviewer found."
  token:
    description: "The token to act with. Default: the workflow's own."
    default: ${{ github.token }}
  app-id:
    description: A GitHub App's id or client id. The action then mints and renews its own tokens.
  app-private-key:
    description: That App's private key.
outputs:
  claimed:
    description:
      "For drain, heal: What this pass started, as a JSON matrix of `{issue, claim, model}`, with `adapter` if
      the tier has one."
  ticket:
    description: "For bind-task: What the worker's later steps and jobs need. It is no secret."
  path:
    description: "For open-task, start-review: The folder to work or review in."
  task-file:
    description: "For open-task, start-review: The file that tells the agent what to do."
  branch:
    description: "For open-task: The task's branch."
  model:
    description: "For open-task: The task's model tier. It is empty if `agent` has no such model, and should use its
      default. For start-review: The reviewer's model tier. It is empty if `agent` has no such model."
  adapter:
    description: "For open-task, start-review: That tier's adapter, if it has one."
  folder:
    description: "For pack-task: The folder that holds the bundle and the report."
  ended:
    description: "For publish-task: How the job ended: `submitted`, `draft`, `nothing`, `unpublished`, `retry-later`,
      `worker-failed` or `withdrawn`."
  pr:
    description: "For publish-task: The pull request that holds the work, if one does."
  rescue:
    description: "For publish-task: The rescue branch that holds it, if one does."
  verdict:
    description: "For finish-review: The verdict to record."
  note:
    description: "For finish-review: The note to record with it."
  result:
    description: Everything that the command found, as the JSON that the CLI prints with `--json`.
runs:
  using: node24
  main: ../../dist/queue-drain/index.js
