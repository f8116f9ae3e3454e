# One check to require in branch protection. It passes once everything else on the pull request has passed, whichever
# workflows its paths happened to start.
name: All green

on:
  pull_request:

permissions: {}

jobs:
  all-green:
    runs-on: ubuntu-latest
    permissions:
      actions: read
      checks: read
      contents: read
      pull-requests: read
      statuses: read
    steps:
      - uses: OWNER/signalbox/actions/ci-gate-status@v1
        with:
          wait: 1h
