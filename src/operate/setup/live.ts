// Tries, on the real GitHub, the behaviour that docs/github-facts.md has only from users' reports.
import { assertForeseen } from "../../runtime/errors.js";
import { series } from "../../runtime/text.js";
import type { Services } from "../../services/services.js";
import { Bench } from "./bench.js";
import { PROBES, UNTRIED } from "./probes.js";

export interface Trial {
  /** Their numbers in docs/github-facts.md. */
  facts: readonly string[];
  claim: string;
  outcome: "held" | "failed" | "untried";
  /** What was seen instead, or what stood in the way. */
  detail?: string;
}

const WORDS = { held: "Held", failed: "Did NOT hold", untried: "Not tried" };

export async function tryFacts(services: Services): Promise<Trial[]> {
  const cancelled = services.heedCancellation();
  const bench = new Bench(services, cancelled);
  const trials: Trial[] = [];
  try {
    for (const { probe, ...about } of PROBES) {
      try {
        bench.heedCancellation();
        services.log.info(`Trying whether ${about.claim}.`);
        trials.push({ ...about, outcome: (await probe(bench)) ? "held" : "failed" });
      } catch (error) {
        assertForeseen(error);
        trials.push({ ...about, outcome: "untried", detail: error.why });
      }
    }
  } finally {
    await bench.clear();
  }
  return [...trials, ...UNTRIED.map((each): Trial => ({ ...each, outcome: "untried" }))];
}

export function describeTrials(trials: readonly Trial[]): string {
  const lines = trials.map(
    ({ facts, claim, outcome, detail }) =>
      `- ${WORDS[outcome]}: ${claim} [${series(facts)}].${detail ? ` ${detail}` : ""}`,
  );
  const advice = trials.some(({ outcome }) => outcome === "failed")
    ? ["Signalbox relies on what did not hold, so please report this."]
    : [];
  return ["GitHub's behaviour, by the numbers of docs/github-facts.md:", ...lines, ...advice].join("\n");
}
