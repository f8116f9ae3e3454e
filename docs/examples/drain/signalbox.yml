# This file goes in .github/. The others go in .github/workflows/, beside the merge train's.
drain:
  worker-workflow: worker.yml
  review-workflow: review.yml
  model-rules:
    opus: [label:hard, title:migrate]

worktree:
  verify: npm ci && npm test

guard:
  autonomy: auto_merge

train:
  ci-workflow: ci.yml
