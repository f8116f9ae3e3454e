#!/usr/bin/env bash
# Runs the workflow tests on Node 24. Arguments go to vitest.
# act contacts a public address at start-up and no flag stops it, so the tests run where there is only loopback.
set -euo pipefail
cd "$(dirname "$0")/.."

bash scripts/install-tools.sh
export PATH="$PWD/.tools/bin:$PATH:/usr/sbin:/sbin"

if ! unshare -rn true; then
  cat >&2 <<'MESSAGE'
The workflow tests run only in a network namespace of their own, and `unshare -rn` could not create one.
They need Linux with unprivileged user namespaces. Ubuntu 24.04 restricts those; its administrator can allow them with:
  sudo sysctl -w kernel.apparmor_restrict_unprivileged_userns=0
MESSAGE
  exit 1
fi

exec unshare -rn bash -c 'ip link set lo up && exec "$@"' bash \
  node_modules/.bin/vitest run --config test/workflows/vitest.config.ts "$@"
