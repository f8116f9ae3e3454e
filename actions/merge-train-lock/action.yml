# Written by `npm run generate` from the definitions in src/. Change those, not this.
name: Signalbox merge-train-lock
description: A lock with zones, kept in the repository, that outlives no run.
inputs:
  operation:
    description: "What to do: `acquire`, `heartbeat`, `release`, `status`. Default: `acquire`."
  name:
    description: "The lock's name. The train keeps out of zones held in the default one. Default: `merge-train`."
  zones:
    description: "For acquire: The zones to take, such as `apps/web`. With neither this nor `pr`, all of them."
  pr:
    description: "For acquire: Take the zones that this pull request touches."
  ttl:
    description: "For acquire: How long the lease lasts without a heartbeat. Default: `30m`. For heartbeat: The new time
      to last. Default: as before."
  wait:
    description: "For acquire: How long to wait in line for it. Default: `0s`."
  keep:
    description: "For acquire: Keep the lease when the job ends, for a later job of the same run. Default: `false`."
  fail-if-held:
    description: "For acquire: Fail the step if the lease cannot be had. Default: `true`."
  dry-run:
    description: "For acquire, heartbeat, release: Say what would be done, and change nothing. Default: `false`."
  lease:
    description: "For heartbeat, release: The lease that `acquire` gave. Required."
  token:
    description: "The token to act with. Default: the workflow's own."
    default: ${{ github.token }}
  app-id:
    description: A GitHub App's id or client id. The action then mints and renews its own tokens.
  app-private-key:
    description: That App's private key.
outputs:
  acquired:
    description: "For acquire, heartbeat: Whether the lease is held: `true` or `false`."
  lease:
    description: "For acquire, heartbeat: The lease's id, for `heartbeat`, `release` or the train. It is not a secret."
  fence:
    description: "For acquire, heartbeat: A number that is higher for each lease of this lock, by which a resource can
      refuse a stale holder."
  holder:
    description: "For acquire, status: Who holds the lock, or is in the way."
  zones:
    description: "For acquire: The zones that were asked for, as a JSON array. `global` stands for all of them."
  result:
    description: Everything that the command found, as the JSON that the CLI prints with `--json`.
runs:
  using: node24
  main: ../../dist/merge-train-lock/index.js
  post: ../../dist/merge-train-lock/index.js
