name: Signalbox wake-train
description: >-
  Call the merge train back from CI's last job, so that no runner has to wait for CI. Name that job `wake-train`, and
  give it the permissions `actions: write` and `contents: read`. It never fails the job.
inputs:
  workflow:
    description: "The workflow that runs the train. Default: `merge-train.yml`."
  token:
    description: "The token to act with. Default: the workflow's own."
    default: ${{ github.token }}
runs:
  using: composite
  steps:
    - uses: $/actions/merge-train
      # Whatever goes wrong here says nothing about the code under test.
      continue-on-error: true
      with:
        operation: wake
        workflow: ${{ inputs.workflow }}
        token: ${{ inputs.token }}
