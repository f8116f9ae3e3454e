name: Housekeeping

on:
  schedule:
    - cron: "41 3 * * *"
  workflow_dispatch:

permissions: {}

jobs:
  housekeeping:
    uses: OWNER/signalbox/.github/workflows/housekeeping.yml@v1
    permissions:
      actions: read
      checks: read
      contents: write # Delete branches, and keep the telemetry.
      issues: read
      pull-requests: read
      statuses: read
