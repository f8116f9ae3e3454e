# The reviewer reads in a job that cannot write. Another job records its verdict, on the head that the drain asked about.
name: Review
run-name: Review pull request ${{ inputs.pr }}

on:
  workflow_dispatch:
    inputs:
      pr: { description: The pull request, required: true }
      sha: { description: The head to review, required: true }
      reviewer: { description: A specialist. Leave it empty for the general reviewer }

permissions: {}

jobs:
  review:
    runs-on: ubuntu-latest
    cache-mode: read # What runs here must not plant a cache that a workflow with secrets would restore.
    permissions:
      actions: read
      checks: read
      contents: read
      issues: read
      pull-requests: read
      statuses: read
    outputs:
      verdict: ${{ steps.finish.outputs.verdict }}
      note: ${{ steps.finish.outputs.note }}
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false

      - id: start
        uses: OWNER/signalbox/actions/queue-drain@v1
        with:
          operation: start-review
          pr: ${{ inputs.pr }}
          sha: ${{ inputs.sha }}
          reviewer: ${{ inputs.reviewer }}
          agent: claude

      # ---- Your agent goes here. It reads the task file, and gives a verdict and a note. ----
      # It starts in the default branch's checkout, so that it takes no settings or hooks from the pull request.
      - id: agent
        timeout-minutes: 20
        uses: anthropics/claude-code-action/base-action@24dcd50c0568f0fc9e9211213a4fd2d9eb15c4e0 # v1.0.200
        with:
          anthropic_api_key: ${{ secrets.ANTHROPIC_API_KEY }}
          prompt_file: ${{ steps.start.outputs.task-file }}
          claude_args: |
            --model ${{ steps.start.outputs.model }} --max-turns 30
            --tools Read,Glob,Grep --add-dir "${{ steps.start.outputs.path }}"
            --json-schema '{"type": "object", "required": ["verdict", "note"],
              "properties": {"verdict": {"enum": ["pass", "flag", "block"]}, "note": {"type": "string"}}}'
      # ---- End of your agent. ----

      - id: finish
        if: always() && steps.start.outcome == 'success'
        uses: OWNER/signalbox/actions/queue-drain@v1
        with:
          operation: finish-review
          checkout: ${{ steps.start.outputs.path }}
          sha: ${{ inputs.sha }}
          verdict: ${{ fromJSON(steps.agent.outputs.structured_output || '{}').verdict }}
          note: ${{ fromJSON(steps.agent.outputs.structured_output || '{}').note }}
          secrets: ${{ secrets.ANTHROPIC_API_KEY }} # To be masked in what the agent says.

  record:
    needs: review
    if: always()
    runs-on: ubuntu-latest
    permissions:
      actions: write # Wake the train or the drain.
      checks: read
      contents: write
      issues: read
      pull-requests: write
      statuses: write
    steps:
      - id: guard
        uses: OWNER/signalbox/actions/auto-merge-guard@v1
        with:
          pr: ${{ inputs.pr }}
          sha: ${{ inputs.sha }}
          reviewer: ${{ inputs.reviewer }}
          verdict: ${{ needs.review.outputs.verdict || 'error' }}
          note: ${{ needs.review.outputs.note }}

      # The train lands what was queued, and the drain sends what was flagged back to a worker.
      - uses: OWNER/signalbox/actions/wake-train@v1
        with:
          workflow: ${{ steps.guard.outputs.outcome == 'enqueued' && 'merge-train.yml' || 'drain.yml' }}
