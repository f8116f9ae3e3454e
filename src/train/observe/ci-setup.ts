// Reads the base's workflows and who the train is, when they are first needed and again when they may have changed.
import type { Config } from "../../config/schema.js";
import { isWorkflowPath, readWorkflowsAndViewer } from "../../github/workflow-files.js";
import { DAY } from "../../runtime/clock.js";
import type { Services } from "../../services/services.js";
import { Catalogue, readCatalogue } from "../../workflows/catalogue.js";
import { ordinaryEvents } from "../../workflows/events.js";
import { Forecast } from "../../workflows/forecast.js";
import type { Builder } from "./builder.js";
import { planDeploys, type DeployPlan } from "../../ci/deploys.js";
import { Roles } from "../../ci/roles.js";
import { placeOf, type CiSetup, type Identity } from "../../ci/setup.js";
import type { TrainState } from "../model/state.js";

export interface KnownCi {
  setup: CiSetup;
  roles: Roles;
  deploys: DeployPlan;
  /** Some workflow tests an ordinary pull request. */
  testsPulls: boolean;
}

export interface Caller {
  base: string;
  defaultBranch: string;
  settings: Config["train"];
  hasWorkflowToken: boolean;
  /** Given to one who only looks, and so goes by the token that the train last had. */
  login?: string | undefined;
}

/** Whoever has been told of a refusal may have fixed its cause by then. */
const QUIET_MERGE_RETRY = DAY;

export class CiSetupReader {
  #catalogue = new Catalogue(new Map());
  #last: { tip: string; login: string } | undefined;
  #known: KnownCi | undefined;
  readonly #edited = new Map<string, KnownCi>();

  constructor(
    private readonly services: Pick<Services, "github" | "clone" | "clock">,
    private readonly builder: Builder,
    private readonly caller: Caller,
  ) {}

  /** It gives the same object for as long as nothing in it has changed. */
  async ofBase(tip: string, { quietMergeRefusedAt = -Infinity }: TrainState): Promise<KnownCi> {
    const { clock } = this.services;
    const last = this.#last;
    const login = last && (await this.#areUnchanged(last.tip, tip)) ? last.login : await this.#read(tip);
    this.#last = { tip, login };
    const hasWorkflowToken = this.caller.hasWorkflowToken && clock.now() - quietMergeRefusedAt > QUIET_MERGE_RETRY;
    const { catalogue, identity } = this.#known?.setup ?? {};
    const isSame = catalogue === this.#catalogue && identity?.hasWorkflowToken === hasWorkflowToken;
    return (this.#known = (isSame && this.#known) || this.#knownWith(this.#catalogue, { login, hasWorkflowToken }));
  }

  /** A candidate runs its own copies of the workflows. They are read as data, to see what it would do. */
  async ofCandidate(
    { tip, state }: { tip: string; state: TrainState },
    pulls: readonly { head: string }[],
  ): Promise<KnownCi> {
    const { builder, services } = this;
    const ofBase = await this.ofBase(tip, state);
    const edited = (await builder.pathsOf(tip, pulls)).filter(isWorkflowPath);
    const built = edited.length > 0 ? await builder.build(tip, pulls) : undefined;
    if (!built || built.misfit) return ofBase;

    let known = this.#edited.get(built.last.tree);
    if (!known) {
      const changes = new Map<string, string | undefined>();
      for (const path of edited) changes.set(path, await services.clone.readFile(built.last.sha, path));
      const catalogue = await ofBase.setup.catalogue.with(changes).withForeignCalls(services.github);
      this.#edited.set(built.last.tree, (known = this.#knownWith(catalogue, ofBase.setup.identity)));
    }
    return known;
  }

  /** The clone can tell for no points, unless some of them come from another branch. */
  async #areUnchanged(from: string, to: string): Promise<boolean> {
    const { base, defaultBranch } = this.caller;
    if (from === to) return true;
    return base === defaultBranch && !(await this.services.clone.changedPaths(from, to)).some(isWorkflowPath);
  }

  /** Gives the train's login. GitHub takes a workflow on `workflow_run` from the default branch, whatever the base. */
  async #read(tip: string): Promise<string> {
    const { github } = this.services;
    const { base, defaultBranch } = this.caller;
    const { sources, login } = await readWorkflowsAndViewer(github, tip);
    const ofDefault = base === defaultBranch ? undefined : await readCatalogue(github);
    for (const { file, on } of ofDefault?.workflows ?? []) {
      if (on.workflow_run && !on.push && !on.pull_request) sources.set(file, ofDefault?.sources.get(file) ?? "");
    }
    this.#catalogue = await this.#catalogue.reread(sources).withForeignCalls(github);
    return this.caller.login ?? login;
  }

  #knownWith(catalogue: Catalogue, identity: Identity): KnownCi {
    const { base, defaultBranch, settings } = this.caller;
    const setup = { catalogue, identity, settings, base, defaultBranch, repository: this.services.github.repository };
    const roles = new Roles(setup);
    const ordinary = new Forecast(catalogue, ordinaryEvents(placeOf(setup), ["change"]));
    return { setup, roles, deploys: planDeploys(setup), testsPulls: roles.testing(ordinary.running).length > 0 };
  }
}
