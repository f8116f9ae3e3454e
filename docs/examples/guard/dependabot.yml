# Merges Dependabot's patch and minor updates once CI is green. The rule itself is in signalbox.yml.
name: Merge Dependabot's updates

on:
  # This runs the default branch's copy of the workflow, with a token that may write. `pull_request` would do neither.
  workflow_run: # zizmor: ignore[dangerous-triggers] Nothing is checked out, and no pull request's code runs.
    workflows: [CI]
    types: [completed]
    branches: [dependabot/**]

permissions: {}

jobs:
  merge:
    if: toJSON(github.event.workflow_run.pull_requests) != '[]'
    runs-on: ubuntu-latest
    permissions:
      actions: read
      checks: read
      contents: write
      issues: write
      pull-requests: write
      statuses: read
    steps:
      - id: merge
        uses: OWNER/signalbox/actions/gate-and-merge@v1
        with:
          then: merge
