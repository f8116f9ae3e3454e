# Publishes the rescue branch that a dead worker's job left behind.
#
# What it trusts: `setup`, `fix-up` and `verify` from .github/signalbox.yml run the rescued code, in a job whose token
# can write. Anyone who can push can make a rescue branch, and its code could take that token. So give this job no
# other secret, and start it only for work that you would let the worker's own job run.
name: Salvage

on:
  workflow_dispatch:
    inputs:
      task:
        description: The issue's number.
        required: true
      rescue:
        description: The rescue's branch, if the task has several.
      force:
        description: If the gate is red, publish a draft that carries its output.
        type: boolean

permissions: {}

jobs:
  salvage:
    runs-on: ubuntu-latest
    timeout-minutes: 125 # `setup` twice, `fix-up` and `verify`, of up to 30 minutes each.
    permissions:
      actions: read # See whether the worker's run has ended.
      contents: write # Claim the task, and push its branch.
      issues: write # Move the issue's label.
      pull-requests: write # Open the pull request, or make it a draft.
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: OWNER/signalbox/actions/agent-worktree@v1
        with:
          operation: salvage
          task: ${{ inputs.task }}
          rescue: ${{ inputs.rescue }}
          force: ${{ inputs.force }}
