# This file goes in .github/, and the others in .github/workflows/.
train:
  ci-workflow: [web.yml, api.yml]
  # An outside CI posts this status. It must be set to build the branches signalbox/train/**.
  checks: [security/scan]
  after-merge: [deploy.yml]
  # One pass each time: CI calls the train back, so no runner sits waiting.
  watch: 0s

gate:
  checks: [security/scan]
  # A path filter may keep these from running on a pull request. If they run, they must pass.
  optional-checks: [test-web, test-api]

zones:
  packages: [apps/*, packages/*]
