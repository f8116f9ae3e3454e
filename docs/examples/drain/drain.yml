name: Drain

on:
  schedule:
    - cron: "7,37 * * * *"
  issues:
    types: [labeled]
  workflow_dispatch: # A worker or a reviewer that has finished wakes the drain with this.

permissions: {}

jobs:
  drain:
    if: github.event_name != 'issues' || github.event.label.name == 'ready'
    uses: OWNER/signalbox/.github/workflows/drain.yml@v1
    permissions:
      actions: write # Start workers, reviewers and CI, and see whether they have ended.
      checks: read
      contents: write # Keep the claims.
      issues: write
      pull-requests: read
      statuses: write # Publish the result of CI that had to be dispatched.
