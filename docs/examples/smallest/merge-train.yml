name: Merge train

on:
  workflow_run: # zizmor: ignore[dangerous-triggers] The train never runs a pull request's code.
    workflows: [Merge train signal, CI]
    types: [completed]
  schedule:
    - cron: "17 * * * *" # A safety net for lost events.
  workflow_dispatch:

permissions: {}

jobs:
  train:
    uses: OWNER/signalbox/.github/workflows/merge-train.yml@v1
    permissions:
      actions: write # Start and cancel CI.
      checks: read
      contents: write # Push candidates, merge, and keep the queue.
      issues: write # Close linked issues.
      pull-requests: write # Comment, and remove the label.
      statuses: write # Mark the tested commit.
    with:
      ci-workflow: ci.yml
