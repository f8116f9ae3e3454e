// Repairs the gates of queued pull requests, whose required checks may never start by themselves.
import { judge, withGrace } from "../gate/judge.js";
import { questionFor } from "../gate/question.js";
import { planRepair, type RepairPlan } from "../gate/repair-plan.js";
import { repair } from "../gate/repair.js";
import { branchOf } from "../gate/subject.js";
import { missingTrust } from "../queue/holds.js";
import type { Passenger, Survey } from "./survey.js";
import type { Train } from "./train.js";

export function repairFor(train: Train, { rules }: Survey, { pull, grant, standing }: Passenger): RepairPlan {
  const { config, clock } = train;
  const checks = train.headChecks.of(pull.head);
  const question = questionFor(config.gate, rules, pull);
  const isStaying = pull.base === train.base && standing.kind !== "leaves" && standing.kind !== "restack";
  // Where no check is required it rides as it is, on the candidate's CI.
  if (!config.train.repair || !grant || !checks || !isStaying || question.required.length === 0)
    return { kind: "none" };

  const verdict = withGrace(judge(checks, question), clock.now() - (grant.restack?.at ?? grant.at), config.gate.grace);
  const facts = { checks, question, verdict, branch: branchOf(pull), distrust: missingTrust(pull, config) };
  return planRepair(facts, config.train["ci-workflow"]);
}

/** Says whether a result was published, so that the queue must be read again. */
export async function repairAll(train: Train, found: Survey): Promise<boolean> {
  let hasPublished = false;
  for (const passenger of found.passengers) {
    const plan = repairFor(train, found, passenger);
    if (plan.kind === "none") continue;
    const { pull, standing } = passenger;
    await train.report.attempt(`repair the gate of #${pull.number}`, async () => {
      const done = await repair(train, pull.head, plan, false);
      if (!done) return;
      if (done.kind !== "refused") train.headChecks.expectChange(pull.head);
      if (done.kind === "published") {
        train.log.info(`#${pull.number}: ${done.why}`);
        hasPublished = true;
      } else if (standing.kind === "blocked") {
        // If the gate was all that it waited for, the train now has a reason to stay, and nobody needs telling.
        const isOnItsWay = done.kind === "dispatched" && standing.reasons.length === 1;
        const reasons = [...(isOnItsWay ? [] : standing.reasons), { why: done.why }];
        passenger.standing = { kind: isOnItsWay ? "pending" : "blocked", reasons };
      }
    });
  }
  return hasPublished;
}
