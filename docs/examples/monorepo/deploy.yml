name: Deploy

on:
  push:
    branches: [main]
  # The train's merges start no `push` workflow. It dispatches this instead, once for each batch.
  workflow_dispatch:
    inputs:
      before:
        description: The base before the batch.
      after:
        description: The commit that passed CI.

permissions: {}

concurrency: deploy

jobs:
  deploy:
    runs-on: ubuntu-latest
    permissions:
      actions: read # See whether the lock's holder is still running.
      contents: write # Write the lock.
    steps:
      # Nothing lands in this zone until the job ends. Other zones go on.
      - uses: OWNER/signalbox/actions/merge-train-lock@v1
        with:
          zones: apps/api
          wait: 10m
      - uses: actions/checkout@v7
        with:
          ref: ${{ inputs.after || github.sha }}
          persist-credentials: false
      - run: npm ci && npm run deploy

  wake-train:
    needs: deploy
    if: always()
    runs-on: ubuntu-latest
    permissions:
      actions: write
      contents: read
    steps:
      - uses: OWNER/signalbox/actions/wake-train@v1
