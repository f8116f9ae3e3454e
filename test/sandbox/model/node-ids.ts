const PREFIXES = {
  App: "A",
  Blob: "B",
  CheckRun: "CR",
  CheckSuite: "CS",
  Commit: "C",
  Event: "E",
  Issue: "I",
  IssueComment: "IC",
  Label: "LA",
  MergeQueueEntry: "MQE",
  PullRequest: "PR",
  PullRequestReview: "PRR",
  Ref: "REF",
  Repository: "R",
  StatusContext: "SC",
  User: "U",
  Workflow: "W",
  WorkflowRun: "WFR",
};

/** The id by which both REST and GraphQL know an object. */
export function nodeId(type: keyof typeof PREFIXES, key: string | number): string {
  return `${PREFIXES[type]}_${key}`;
}
