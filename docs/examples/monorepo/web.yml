name: Web

on:
  pull_request:
    paths: [apps/web/**, packages/**, package*.json, .github/workflows/web.yml]
  # Path filters do not apply to a dispatch, so the job `affected-web` does the same for candidates.
  workflow_dispatch:
    inputs:
      base-sha:
        description: What the candidate was built on. Without it, everything is tested.

permissions:
  contents: read

jobs:
  # It always runs, which also matters because a run that skips every job is not green.
  affected-web:
    runs-on: ubuntu-latest
    outputs:
      affected: ${{ steps.diff.outputs.affected }}
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: true # For the fetch below. This job runs none of the checked-out code.
      - id: diff
        env:
          BASE: ${{ inputs.base-sha }}
        run: |
          if [ -n "$BASE" ] && git fetch --depth 1 origin "$BASE" &&
            git diff --quiet "$BASE" HEAD -- apps/web packages 'package*.json' .github/workflows/web.yml
          then echo affected=false
          else echo affected=true
          fi >> "$GITHUB_OUTPUT"

  test-web:
    needs: affected-web
    if: needs.affected-web.outputs.affected == 'true'
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - run: npm ci && npm test --workspace apps/web

  # A job of its own, so that the code under test never runs with this permission.
  wake-train:
    needs: [affected-web, test-web]
    if: always() && startsWith(github.ref_name, 'signalbox/train/')
    runs-on: ubuntu-latest
    permissions:
      actions: write
      contents: read
    steps:
      - uses: OWNER/signalbox/actions/wake-train@v1
