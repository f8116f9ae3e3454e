# Keeps the train out of apps/api from the start of one job to the end of another.
name: Migrate and release

on: workflow_dispatch

permissions: {}

jobs:
  migrate:
    runs-on: ubuntu-latest
    permissions:
      actions: read # See whether the lock's holder is still running.
      contents: write # Write the lock.
    outputs:
      lease: ${{ steps.lock.outputs.lease }}
    steps:
      - uses: OWNER/signalbox/actions/merge-train-lock@v1
        id: lock
        with:
          zones: apps/api
          wait: 30m
          keep: true
      - run: echo "Migrating"

  release:
    needs: migrate
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      # Fails if the lease was lost between the jobs, or if this job alone is run again.
      - uses: OWNER/signalbox/actions/merge-train-lock@v1
        id: heartbeat
        with:
          operation: heartbeat
          lease: ${{ needs.migrate.outputs.lease }}
      - run: echo "Releasing"

  unlock:
    needs: [migrate, release]
    if: always() && needs.migrate.outputs.lease != ''
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: OWNER/signalbox/actions/merge-train-lock@v1
        with:
          operation: release
          lease: ${{ needs.migrate.outputs.lease }}
