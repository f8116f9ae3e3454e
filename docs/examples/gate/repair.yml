# Gets a verdict for a pull request whose CI did not start, as after a push by GITHUB_TOKEN. Whatever pushed can start
# it: `gh workflow run repair.yml -f pr=12`.
name: Repair the gate

on:
  workflow_dispatch:
    inputs:
      pr:
        description: The pull request's number.
        required: true

permissions: {}

jobs:
  repair:
    runs-on: ubuntu-latest
    permissions:
      actions: write # Dispatch CI.
      checks: read
      contents: write # Record the dispatch, so that there is only one.
      pull-requests: read
      statuses: write # Publish the result.
    steps:
      - id: gate
        uses: OWNER/signalbox/actions/ci-gate-status@v1
        with:
          pr: ${{ inputs.pr }}
          repair: true
          ci-workflow: ci.yml
          wait: 1h
