// What must always hold. It is judged from what happens on GitHub, and never by asking the product's own rules.
import { type Lease, lockDocument } from "../../src/lock/leases.js";
import { isAncestor } from "../sandbox/git/history.js";
import { diffTrees } from "../sandbox/git/trees.js";
import type { Client } from "../sandbox/index.js";
import type { RefChange, WorkflowRun } from "../sandbox/model/types.js";
import { branchOf } from "../sandbox/model/world.js";
import { Freezes } from "./freezes.js";
import { Labels } from "./labels.js";
import { Landings } from "./landings.js";
import { QueueStatuses } from "./queue-statuses.js";
import { IMPATIENT, isCandidate, isLabelled, LABEL, type Stage, ZONE_LOCK, ZONES } from "./stage.js";
import { BOUNDS, type Weather } from "./weather.js";

const CONDUCTOR = "conductor/main";

export class Invariants {
  readonly statuses: QueueStatuses;
  readonly #freezes: Freezes;
  readonly #labels: Labels;
  readonly #landings: Landings;
  readonly #mergedHeads = new Set<string>();
  /** What a person rebases had reached its branch. */
  readonly #replacedByPeople = new Set<string>();
  readonly #working = new Set<number>();
  /** By lock and id, the leases whose holders have not given them up. */
  readonly #leases = new Map([CONDUCTOR, ZONE_LOCK].map((name) => [name, new Map<string, Lease>()]));
  #isTipTheTrains = false;

  constructor(
    private readonly stage: Stage,
    private readonly weather: Weather,
  ) {
    const { github } = stage;
    const { events } = github.world;
    this.#labels = new Labels(stage);
    this.#landings = new Landings(stage, weather);
    this.#freezes = new Freezes(stage, this.#landings);
    this.statuses = new QueueStatuses(stage, weather, this.#labels, this.#landings);
    events.prependListener("ref", (change) => {
      const isProducts = stage.isProduct(change.by.actor);
      const branch = branchOf(change.ref);
      if (branch === "main") this.#isTipTheTrains = isProducts;
      if (branch === "main" && (isProducts || change.by.actor.login === IMPATIENT)) this.#checkAdmission(change);
      if (branch && !isProducts && change.before) this.#replacedByPeople.add(change.before);
      if (!isProducts) return;
      if (!branch) this.#checkLeases(change.ref);
      else if (branch === "main") this.#checkLanding(change);
      else this.#checkBranchKeepsItsWork(branch, change);
    });
    events.on("pull", ({ action, pull }) => {
      if (isCandidate(pull.headBranch) && action === "opened")
        stage.count("candidate's pull request", `#${pull.number}`);
    });
    events.on("check", ({ sha }) => {
      if (github.ci.statuses(sha)["signalbox/train"] === "success") stage.requireTested(sha, "was marked as passed");
    });
  }

  /** A train that has ended without failing is at rest, unless another is at work. */
  checkAtRest(run: WorkflowRun, startedAt: number): void {
    const { github } = this.stage;
    const isOtherAtWork = this.#heldOn(CONDUCTOR).some(({ owner }) => owner.run?.id !== run.id);
    const hasSaidSo = ["pending", "failure"].includes(github.ci.statuses("main")["signalbox/train"] ?? "");
    if (this.#isTipTheTrains && !isOtherAtWork && !hasSaidSo)
      this.stage.requireTested(github.tip(), "was left in silence");
    this.statuses.checkAfterCompleteRun(startedAt);
  }

  get isBaseUntested(): boolean {
    const { github } = this.stage;
    return this.#isTipTheTrains && !github.ci.passed(github.tree(), "ci.yml");
  }

  async whileWorking(issue: number, work: Promise<void>): Promise<void> {
    if (this.#working.has(issue)) this.stage.violate("one-worker", `#${issue} has two workers.`);
    this.#working.add(issue);
    await work;
    this.#working.delete(issue);
  }

  /** If GitHub would not take the work, it is still in the run's artifact, and the worker must say so. */
  checkHandedOver(client: Client, head: string, said: string): void {
    const { refs, objects } = this.stage.github.world;
    const isKept = [...refs].some(([ref, tip]) => /^refs\/(heads|pull)\//.test(ref) && isAncestor(objects, head, tip));
    if (isKept || this.#replacedByPeople.has(head) || (this.weather.hasStruck(client) && said.includes("artifact")))
      return;
    this.stage.violate("nothing-lost", `A worker's commit ${head} is on no branch. ${said}`);
  }

  #checkLanding({ before, after, merged, by }: RefChange): void {
    const { stage } = this;
    const { github } = stage;
    const { world } = github;
    const paths = diffTrees(world.objects, before!, after!).map(({ path }) => path);
    stage.count("landing", `${merged ? `#${merged.number}` : ""} ${paths.join(" ")}`);
    if (by.actor.login !== stage.bot) stage.count("quiet merge");
    if (merged && this.#mergedHeads.has(merged.headSha)) stage.violate("once", `#${merged.number} was merged again.`);
    if (merged) this.#mergedHeads.add(merged.headSha);
    else stage.requireTested(after!, "was pushed to the base");

    const isOwn = ({ owner }: Lease) => owner.run?.id === this.weather.caller?.run?.id;
    const zones = ZONES.filter((zone) => paths.some((path) => path.startsWith(zone)));
    const others = [...this.#heldOn(CONDUCTOR), ...this.#heldOn(ZONE_LOCK)].filter((lease) => !isOwn(lease));
    const rival = others.find((lease) => overlap(lease.zones, zones));
    if (rival) stage.violate("leases", `The train landed ${paths.join(", ")} under the lease ${rival.id} of another.`);
  }

  #checkAdmission(change: RefChange): void {
    const { stage } = this;
    const { github } = stage;
    const arrivals = this.#landings.arrivalsIn(change);
    for (const { pull, head } of arrivals) {
      const why = this.#labels.whyUnadmitted(pull, head);
      if (why) stage.violate("admitted", `#${pull.number} landed at ${head}, but ${why}.`);
      if (!isLabelled(pull, LABEL)) stage.count("landing with no label of its own", `#${pull.number}`);
    }
    for (const { path, after } of diffTrees(github.world.objects, change.before!, change.after!)) {
      if (after && path.startsWith("apps/") && !arrivals.some(({ head }) => path in github.files(head)))
        stage.violate("admitted", `${path} landed, but it is in no pull request that did.`);
    }
    this.#freezes.checkLanding(arrivals);
  }

  #checkBranchKeepsItsWork(branch: string, { before, after }: RefChange): void {
    const { world } = this.stage.github;
    if (!before || isCandidate(branch)) return;
    const hasLanded = world.pulls().some(({ merge, headSha }) => merge && headSha === before);
    if (!hasLanded && !(after && isAncestor(world.objects, before, after))) {
      this.stage.violate(
        "nothing-lost",
        `${branch} was ${after ? "overwritten" : "deleted"} with work that has not landed.`,
      );
    }
  }

  #checkLeases(ref: string): void {
    for (const [name, held] of this.#leases) {
      const document = lockDocument(name);
      if (document.ref !== ref) continue;
      const { leases } = this.stage.stored(document);
      for (const { id, owner } of held.values()) {
        if (owner.run?.id === this.weather.caller?.run?.id && !leases.some((lease) => lease.id === id)) held.delete(id);
      }
      for (const lease of leases) {
        const rival = !held.has(lease.id) && this.#heldOn(name).find(({ zones }) => overlap(zones, lease.zones));
        if (rival) this.stage.violate("leases", `${name} gave the lease ${lease.id} while ${rival.id} held.`);
        if (!held.has(lease.id)) this.stage.count("lease", `${name} ${lease.id}`);
        held.set(lease.id, lease);
      }
    }
  }

  /** A clock that is ahead takes a lease for expired that much sooner. */
  #heldOn(name: string): Lease[] {
    const { github, now } = this.stage;
    return [...this.#leases.get(name)!.values()].filter(
      ({ owner, expiresAt }) =>
        now < expiresAt - BOUNDS.skew &&
        !this.stage.lostRuns.has(owner.run!.id) &&
        github.world.runs.get(owner.run!.id)!.status !== "completed",
    );
  }
}

function overlap(one: Lease["zones"], other: Lease["zones"]): boolean {
  return one === "global" || other === "global" || one.some((zone) => other.includes(zone));
}
