# An agent can tamper with every later step of its own job. So it runs, with the verify command, in a job that can only
# read, and hands a git bundle to a job that publishes and runs none of it.
name: Worker
run-name: Work on issue ${{ inputs.issue }}

on:
  workflow_dispatch:
    inputs:
      issue: { description: The issue's number, required: true }
      claim: { description: The drain's claim on it, required: true }

permissions: {}

jobs:
  bind:
    runs-on: ubuntu-latest
    permissions:
      actions: read
      checks: read # See whether the base has failed.
      contents: write # Bind the claim.
      issues: write
      pull-requests: read
      statuses: read
    outputs:
      ticket: ${{ steps.start.outputs.ticket }}
    steps:
      - id: start
        uses: OWNER/signalbox/actions/start-task@v1
        with:
          issue: ${{ inputs.issue }}
          claim: ${{ inputs.claim }}
          bind-only: true

  work:
    needs: bind
    runs-on: ubuntu-latest
    cache-mode: read # What runs here must not plant a cache that a workflow with secrets would restore.
    permissions:
      contents: read
      issues: read
      pull-requests: read
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false

      - id: start
        uses: OWNER/signalbox/actions/start-task@v1
        with:
          ticket: ${{ needs.bind.outputs.ticket }}
          agent: claude

      # ---- Your agent goes here. It reads the task file, and changes files in the worktree. ----
      - id: agent
        timeout-minutes: 60
        uses: anthropics/claude-code-action/base-action@24dcd50c0568f0fc9e9211213a4fd2d9eb15c4e0 # v1.0.200
        env:
          CLAUDE_WORKING_DIR: ${{ steps.start.outputs.path }}
          NODE_VERSION: "24" # The action installs Node, which the agent's commands and `worktree.verify` then use.
        with:
          anthropic_api_key: ${{ secrets.ANTHROPIC_API_KEY }}
          prompt_file: ${{ steps.start.outputs.task-file }}
          claude_args: --model ${{ steps.start.outputs.model }} --max-turns 100 --allowedTools Read,Glob,Grep,Edit,Write,Bash
      # ---- End of your agent. ----

      - id: finish
        if: always()
        uses: OWNER/signalbox/actions/finish-task@v1
        with:
          ticket: ${{ needs.bind.outputs.ticket }}
          outcome: ${{ steps.agent.outcome }}
          agent: claude
          transcript: ${{ steps.agent.outputs.execution_file }}
          pack-only: true
          secrets: ${{ secrets.ANTHROPIC_API_KEY }} # To be masked in what the agent says.

      - if: always() && steps.finish.outputs.folder != ''
        uses: actions/upload-artifact@v7
        with:
          name: work
          path: ${{ steps.finish.outputs.folder }}

  publish:
    needs: [bind, work]
    if: always() && needs.bind.outputs.ticket != ''
    runs-on: ubuntu-latest
    permissions:
      actions: write # Start CI, and wake the drain and the train.
      checks: read
      contents: write
      issues: write
      pull-requests: write # Also allow Actions to create pull requests, in the repository's settings.
      statuses: write # Show a dispatched run's result to branch protection.
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false

      - uses: actions/download-artifact@v8
        continue-on-error: true # A lost runner leaves none, and its claim must still be ended.
        with:
          name: work
          path: ${{ runner.temp }}/work

      - id: finish
        if: always()
        uses: OWNER/signalbox/actions/finish-task@v1
        with:
          ticket: ${{ needs.bind.outputs.ticket }}
          packed: ${{ runner.temp }}/work
