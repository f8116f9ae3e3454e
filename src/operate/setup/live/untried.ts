import type { Claim } from "./trial.js";

const group = (facts: string, claim: string): Claim => ({ facts: facts.split(" "), claim });

/** The other reported facts that Signalbox relies on. */
export const UNTRIED: readonly Claim[] = [
  group("13.1 13.2 13.3", "how Git LFS stores and checks files, since an uploaded one cannot be deleted"),
  group(
    "1.3 1.4 1.5 1.6 1.7 1.14 1.16 1.17 2.7 2.11 2.15 2.17 2.20 2.21 7.2 7.8 7.11 7.12 11.1 11.3 11.4 11.7 14.15 14.22 14.23 16.1 16.2 16.3 16.4 16.5 16.6 16.7 16.8 16.9",
    "which events start workflows and how runs show, since that would run yours",
  ),
  group(
    "2.2 2.3 3.4 3.6 3.11 3.12 3.15 4.10 4.14 4.16 4.20 4.21 4.23 4.24 4.25 5.8 5.14 5.20 14.24",
    "what protection takes and tells, since that would need rules on a branch",
  ),
  group(
    "1.11 1.12 1.13 2.10 2.19 3.16 4.22 6.2 6.13 12.4 14.8 14.13 14.18",
    "what a token is refused, since that would need other tokens or use up this one's limits",
  ),
  group(
    "4.6 4.15 5.17 5.18 6.7 10.3 10.5 10.6 10.8 10.9 10.10 12.2 14.14 14.19 14.21",
    "stacks, issues, labels, forks, Apps, merge messages and size limits, since that would leave traces or touch what is yours",
  ),
  group("5.21 15.1 15.2 15.3 15.6", "what Dependabot and Renovate do, since those act when they choose"),
  group("4.19 14.6 14.20", "other unusual merges, since each would leave one more pull request"),
  group(
    "1.21 6.9 6.11 14.1 14.4 14.5 14.7 14.9 14.10 14.11 14.12 14.16 14.17",
    "how GitHub fails now and then, since that cannot be brought about",
  ),
];
