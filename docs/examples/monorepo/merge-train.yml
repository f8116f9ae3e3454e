name: Merge train

on:
  workflow_run: # zizmor: ignore[dangerous-triggers] The train never runs a pull request's code.
    workflows: [Merge train signal, Web, API]
    types: [completed]
  status: # The outside CI has reported.
  schedule:
    - cron: "17 * * * *" # A safety net for lost events.
  workflow_dispatch:
    inputs:
      caller-run:
        description: The run that woke the train. wake-train fills this in.

permissions: {}

jobs:
  train:
    if: github.event_name != 'status' || github.event.state != 'pending'
    uses: OWNER/signalbox/.github/workflows/merge-train.yml@v1
    permissions:
      actions: write
      checks: read
      contents: write
      issues: write
      pull-requests: write
      statuses: write
    with:
      caller-run: ${{ inputs.caller-run }}
