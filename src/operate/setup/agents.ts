// What `init --agent` writes for each agent. The examples hold Claude Code, and Codex's action takes its place in them.
import { isMap, isSeq, parseDocument, visit, type Document } from "yaml";
import type { PresetName } from "../../drain/agents/presets.js";

export const AGENTS: Record<PresetName, { name: string; secret: string; skill: string }> = {
  claude: { name: "Claude Code", secret: "ANTHROPIC_API_KEY", skill: ".claude/skills/signalbox/SKILL.md" },
  codex: { name: "Codex", secret: "OPENAI_API_KEY", skill: ".agents/skills/signalbox/SKILL.md" },
};

const CODEX_HOME = "${{ runner.temp }}/codex";
const CODEX = `
uses: openai/codex-action@e0fdf01220eb9a88167c4898839d273e3f2609d1 # v1.8
with:
  openai-api-key: \${{ secrets.OPENAI_API_KEY }}
  allow-bots: true # The drain starts this run.
  prompt-file: \${{ steps.start.outputs.task-file }}
  model: \${{ steps.start.outputs.model }}`;
const CODEX_WORKER = `${CODEX}
  sandbox: workspace-write # Commands have no network, so install dependencies in \`worktree.setup\`.
  working-directory: \${{ steps.start.outputs.path }}
  codex-home: ${CODEX_HOME}`;
const CODEX_REVIEWER = `${CODEX}
  sandbox: read-only
  output-schema: >-
    {"type": "object", "required": ["verdict", "note"], "additionalProperties": false,
    "properties": {"verdict": {"type": "string", "enum": ["pass", "flag", "block"]}, "note": {"type": "string"}}}`;

export function putCodexIn(document: Document, job: "work" | "review"): void {
  const steps = document.getIn(["jobs", job, "steps"]);
  const step = (id: string): unknown =>
    isSeq(steps) ? steps.items.find((each) => isMap(each) && each.get("id") === id) : undefined;
  const [agent, finish] = [step("agent"), step("finish")];
  const { contents } = parseDocument(job === "work" ? CODEX_WORKER : CODEX_REVIEWER);
  if (!isMap(agent) || !isMap(finish) || !isMap(contents)) throw new Error(`The example's job ${job} has no agent.`);
  for (const key of ["uses", "env", "with"]) agent.delete(key);
  agent.items.push(...contents.items);
  visit(document, {
    Scalar(_, scalar) {
      if (typeof scalar.value !== "string") return;
      scalar.value = scalar.value
        .replace(/^claude$/, "codex")
        .replace(AGENTS.claude.secret, AGENTS.codex.secret)
        .replace("outputs.structured_output", "outputs.final-message");
    },
  });
  if (job === "review") return;
  finish.setIn(["with", "transcript"], CODEX_HOME);
  finish.setIn(["with", "body"], "${{ steps.agent.outputs.final-message }}");
}
