name: Signalbox finish-task
description: >-
  Verify a worker's work, submit or rescue it, end its claim, record its telemetry, get CI going, and wake the drain
  and the train. Run it with `if: always()`.
inputs:
  ticket:
    description: The `ticket` of `start-task`. With an empty one nothing is done, since the claim was never this job's.
  outcome:
    description: "How the agent ended: `success`, `failure`, `cancelled` or `retry-later`. Any other is a failure. Default: `success`."
  retry-at:
    description: "With `retry-later`, when the provider's limit ends, as in `2026-01-05T15:00:00Z`. Default: in 30 minutes."
  title:
    description: "The pull request's title. Default: the issue's."
  body:
    description: The agent's summary of its work.
  usage:
    description: What the agent used, as a JSON object of token counts, `turns`, `tool_uses` and `cost_usd`.
  agent:
    description: "`claude` or `codex`, if the agent is one of those two."
  transcript:
    description: With `agent`, the `execution_file` or `codex-home` of its action. That tells the usage, and whether its provider stopped it.
  secrets:
    description: The secrets that the agent had, one on each line, to be masked in its words. No command is given them.
  pack-only:
    description: "Only verify the work and leave it in `folder`, for a later job. A read-only token is then enough. Default: `false`."
  packed:
    description: In that later job, where that folder has been put. Nothing in it is checked out or run.
  wait:
    description: "How long to wait for the pull request's CI before the waking, since its end wakes nobody. Default: `30m`."
  ci-workflow:
    description: "The workflows to dispatch if `GITHUB_TOKEN` pushed. Default: `train.ci-workflow` in `.github/signalbox.yml`."
  drain-workflow:
    description: "The workflow that runs the drain, or `none`. Default: `drain.yml`."
  train-workflow:
    description: "The workflow that runs the train, or `none`. Default: `merge-train.yml`."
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
  folder:
    description: The folder that holds the bundle and the report.
    value: ${{ steps.pack.outputs.folder }}
  ended:
    description: "`submitted`, `draft`, `nothing`, `unpublished`, `retry-later`, `worker-failed` or `withdrawn`."
    value: ${{ steps.publish.outputs.ended }}
  pr:
    description: The pull request that holds the work, if one does.
    value: ${{ steps.publish.outputs.pr }}
  rescue:
    description: The rescue branch that holds it, if one does.
    value: ${{ steps.publish.outputs.rescue }}
  result:
    description: All of that, and the usage, as JSON.
    value: ${{ steps.publish.outputs.result }}
runs:
  using: composite
  steps:
    - id: pack
      if: always() && inputs.ticket != '' && inputs.packed == ''
      uses: $/actions/queue-drain
      with:
        operation: pack-task
        ticket: ${{ inputs.ticket }}
        outcome: ${{ inputs.outcome }}
        retry-at: ${{ inputs.retry-at }}
        title: ${{ inputs.title }}
        body: ${{ inputs.body }}
        usage: ${{ inputs.usage }}
        agent: ${{ inputs.agent }}
        transcript: ${{ inputs.transcript }}
        secrets: ${{ inputs.secrets }}
        path: ${{ inputs.path }}
        token: ${{ inputs.token }}
        app-id: ${{ inputs.app-id }}
        app-private-key: ${{ inputs.app-private-key }}

    - id: publish
      if: always() && inputs.ticket != '' && inputs.pack-only != 'true'
      uses: $/actions/queue-drain
      with:
        operation: publish-task
        ticket: ${{ inputs.ticket }}
        folder: ${{ inputs.packed }}
        path: ${{ inputs.path }}
        token: ${{ inputs.token }}
        app-id: ${{ inputs.app-id }}
        app-private-key: ${{ inputs.app-private-key }}

    # What GITHUB_TOKEN pushes starts no CI, so no grace is given. Any other token starts it by itself.
    - if: ${{ !cancelled() && steps.publish.outputs.ended == 'submitted' }}
      uses: $/actions/ci-gate-status
      # The work is published, and the drain's next pass repairs its gate too.
      continue-on-error: true
      with:
        pr: ${{ steps.publish.outputs.pr }}
        repair: ${{ inputs.token == github.token && inputs.app-id == '' }}
        grace: ${{ inputs.token == github.token && inputs.app-id == '' && '0s' || '' }}
        ci-workflow: ${{ inputs.ci-workflow }}
        wait: ${{ inputs.wait || '30m' }}
        fail-on: none
        token: ${{ inputs.token }}
        app-id: ${{ inputs.app-id }}
        app-private-key: ${{ inputs.app-private-key }}

    - if: always() && steps.publish.outputs.ended != '' && inputs.drain-workflow != 'none'
      uses: $/actions/merge-train
      with:
        operation: wake
        workflow: ${{ inputs.drain-workflow || 'drain.yml' }}
        token: ${{ inputs.token }}
        app-id: ${{ inputs.app-id }}
        app-private-key: ${{ inputs.app-private-key }}

    - if: always() && steps.publish.outputs.ended == 'submitted' && inputs.train-workflow != 'none'
      uses: $/actions/merge-train
      with:
        operation: wake
        workflow: ${{ inputs.train-workflow }}
        token: ${{ inputs.token }}
        app-id: ${{ inputs.app-id }}
        app-private-key: ${{ inputs.app-private-key }}
