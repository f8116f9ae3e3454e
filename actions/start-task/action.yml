name: Signalbox start-task
description: >-
  Bind the drain's claim to this job, open the task's worktree, and write the task to a file. It fails if another worker
  has the claim or the task no longer stands, so that no agent runs.
inputs:
  issue:
    description: The issue's number, from the drain.
  claim:
    description: The claim, from the drain.
  bind-only:
    description: "Only bind the claim, and leave the work to a later job. That needs no checkout. Default: `false`."
  ticket:
    description: In that later job, the `ticket` of the first, instead of `issue` and `claim`. A read-only token is then enough.
  agent:
    description: "`claude` or `codex`, if the agent is one of those two."
  path:
    description: "The checkout. Default: the working directory."
  token:
    description: "The token to act with. Default: the workflow's own."
    default: ${{ github.token }}
  app-id:
    description: A GitHub App's id or client id, to act as that App.
  app-private-key:
    description: That App's private key.
outputs:
  ticket:
    description: What `finish-task` needs. It is empty if the claim was not bound.
    value: ${{ inputs.ticket || steps.bind.outputs.ticket }}
  path:
    description: The worktree's folder.
    value: ${{ steps.open.outputs.path }}
  task-file:
    description: The file that tells the agent what to do.
    value: ${{ steps.open.outputs.task-file }}
  branch:
    description: The task's branch.
    value: ${{ steps.open.outputs.branch }}
  model:
    description: The task's model tier. It is empty if `agent` has no such model, and should use its default.
    value: ${{ steps.open.outputs.model }}
  adapter:
    description: That tier's adapter, if it has one.
    value: ${{ steps.open.outputs.adapter }}
runs:
  using: composite
  steps:
    - id: bind
      if: inputs.ticket == ''
      uses: $/actions/queue-drain
      with:
        operation: bind-task
        issue: ${{ inputs.issue }}
        claim: ${{ inputs.claim }}
        token: ${{ inputs.token }}
        app-id: ${{ inputs.app-id }}
        app-private-key: ${{ inputs.app-private-key }}

    - id: open
      if: inputs.bind-only != 'true'
      uses: $/actions/queue-drain
      with:
        operation: open-task
        ticket: ${{ inputs.ticket || steps.bind.outputs.ticket }}
        agent: ${{ inputs.agent }}
        path: ${{ inputs.path }}
        token: ${{ inputs.token }}
        app-id: ${{ inputs.app-id }}
        app-private-key: ${{ inputs.app-private-key }}
