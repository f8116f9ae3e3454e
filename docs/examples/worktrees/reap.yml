# Clears merged agent branches. On a runner that keeps its clone between jobs, it also clears that clone's worktrees.
name: Reap

on:
  schedule:
    - cron: "41 3 * * *"
  workflow_dispatch:

permissions: {}

jobs:
  reap:
    runs-on: ubuntu-latest
    permissions:
      actions: read # See whether a worktree's owner is still running.
      contents: write # Delete merged branches.
      pull-requests: read # With `close-abandoned`, write.
    steps:
      # On a runner that keeps its clone, leave this out and give `path`: a checkout cleans without saving.
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: OWNER/signalbox/actions/reap-worktrees@v1
        with:
          orphans: true
          dry-run: false
