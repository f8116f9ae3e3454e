# Records an automated reviewer's verdict, and queues the pull request if that lets it through.
name: Record a review

on:
  workflow_dispatch:
    inputs:
      pr: { description: The pull request, required: true }
      sha: { description: The head that was reviewed, required: true }
      verdict: { type: choice, options: [pass, flag, block, skipped, error], required: true }
      reviewer: { description: A specialist. Leave it empty for the general reviewer }

permissions: {}

jobs:
  record:
    runs-on: ubuntu-latest
    permissions:
      actions: write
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
          verdict: ${{ inputs.verdict }}
          reviewer: ${{ inputs.reviewer }}
          then: enqueue
      - if: steps.guard.outputs.outcome == 'enqueued'
        uses: OWNER/signalbox/actions/wake-train@v1
