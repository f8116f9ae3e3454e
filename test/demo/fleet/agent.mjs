// A scripted agent. It speaks as Claude Code does in a terminal, or as the official action of Claude Code or of Codex.
// Its moves are in backlog.json beside it.
import { spawnSync } from "node:child_process";
import { appendFileSync, existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";

const { env } = process;
const QUOTA_SECONDS = 5;

function write(path, text) {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, text);
}

function act(brief, canCommit) {
  if (brief.startsWith("# Review")) {
    const answer = /^\+.*TODO/m.test(brief) ? ["flag", "It has a TODO"] : ["pass", "It does the task,\nand is tested"];
    return { verdict: { verdict: answer[0], note: answer[1] } };
  }
  const backlog = JSON.parse(readFileSync(join(import.meta.dirname, "backlog.json"), "utf8"));
  const { moves } = backlog.find(({ title }) => brief.includes(`\n${title}\n`));
  const { needs, files = {}, end, said = "Done, with a test." } = moves.findLast(({ cue = "" }) => brief.includes(cue));
  if (needs && !existsSync(needs)) return { said: "I did not find the earlier work." };

  const git = (...args) => spawnSync("git", ["-c", "user.name=Agent", "-c", "user.email=agent@example.com", ...args]);
  const merges = canCommit && brief.includes("`git merge origin/main`");
  if (merges) git("merge", "--no-edit", "origin/main");
  for (const [path, text] of Object.entries(files)) write(path, text);
  if (merges) git("commit", "--all", "--message", "Repair");
  if (end === "crash") process.kill(process.pid, "SIGKILL");
  process.exitCode = end ? 1 : 0;
  return { isStopped: end === "quota", said };
}

function claudeEvents({ isStopped, said }) {
  const usage = { num_turns: 2, total_cost_usd: 0.25, usage: { input_tokens: 900, output_tokens: 100 } };
  if (!isStopped) return [{ type: "result", subtype: "success", is_error: false, result: said, ...usage }];
  const resetsAt = Math.ceil(Date.now() / 1000) + QUOTA_SECONDS;
  return [
    { type: "rate_limit_event", rate_limit_info: { status: "rejected", resetsAt } },
    { type: "result", subtype: "success", is_error: true, api_error_status: 429, ...usage },
  ];
}

const setOutput = (name, value) => appendFileSync(env.GITHUB_OUTPUT, `${name}=${value}\n`);

const VOICES = {
  "--print"() {
    for (const event of claudeEvents(act(readFileSync(0, "utf8"), true))) console.log(JSON.stringify(event));
  },
  "claude-action"() {
    process.chdir(env.CLAUDE_WORKING_DIR ?? ".");
    const inputs = JSON.parse(env.INPUTS);
    const done = act(readFileSync(inputs.prompt_file, "utf8"), true);
    const file = join(env.RUNNER_TEMP, "claude-execution-output.json");
    write(file, JSON.stringify(claudeEvents(done), null, 2));
    setOutput("execution_file", file);
    if (done.verdict) setOutput("structured_output", JSON.stringify(done.verdict));
  },
  "codex-action"() {
    const inputs = JSON.parse(env.INPUTS);
    if (inputs.model) throw new Error(`There is no model ${inputs.model}.`);
    process.chdir(inputs["working-directory"] || ".");
    const { verdict, said } = act(readFileSync(inputs["prompt-file"], "utf8"), false);
    const payload = { type: "token_count", info: { total_token_usage: { input_tokens: 900, output_tokens: 100 } } };
    if (inputs["codex-home"]) write(join(inputs["codex-home"], "sessions/rollout.jsonl"), JSON.stringify({ payload }));
    setOutput("final-message", verdict ? JSON.stringify(verdict) : said);
  },
};

VOICES[process.argv[2]]();
