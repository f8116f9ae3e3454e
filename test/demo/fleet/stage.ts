// The shop on a served sandbox, set up by the shipped `init`, with a backlog of ready issues.
import { mkdir, readFile } from "node:fs/promises";
import { delimiter, join } from "node:path";
import { parse, stringify } from "yaml";
import { runCli } from "../../bundles/runner.js";
import { job, serveSandbox, type ServedSandbox } from "../../sandbox/index.js";
import { BARE, commit, git, write } from "../../worktree/checkout.js";
import { SHOP } from "../shop.js";
import { exampleFiles, testsPass } from "../stage.js";
import { type Chore, LINT_ERROR, OBJECTION, ROUTES } from "./backlog.js";

const CI = ".github/workflows/ci.yml";
const CONFIG = ".github/signalbox.yml";

/** The clone and the agent go in `folder`. */
export async function stageFleet(folder: string, backlog: Chore[], agent = "claude") {
  const files = { ...SHOP, [ROUTES]: "/\n", [CI]: (await exampleFiles("smallest"))[CI]! };
  const github = await serveSandbox({ files });
  // The budget is Enterprise Cloud's [6.1]. On the smallest, the train would pace its polls to make that last an hour.
  Object.assign(github.settings, {
    actionsCanOpenPulls: true,
    mergeabilityDelay: 0,
    successiveSeconds: false,
    actionsBudget: 15_000,
  });

  const [main, bin] = [join(folder, "shop"), join(folder, "bin")];
  await write(bin, {
    "agent.mjs": await readFile(join(import.meta.dirname, "agent.mjs")),
    "backlog.json": JSON.stringify(backlog),
    claude: `#!/bin/sh\nexec node "${bin}/agent.mjs" "$@"\n`,
  });
  const token = github.token({ by: "dev" });
  const server = { GITHUB_SERVER_URL: github.url, GITHUB_API_URL: github.apiUrl, GH_TOKEN: token };
  const env = { ...BARE, ...server, USER: "dev", PATH: `${bin}${delimiter}${BARE.PATH}` };
  const asDev = ["-c", `http.extraHeader=Authorization: Basic ${btoa(`x:${token}`)}`];
  const clone = async (into: string, ...flags: string[]) => {
    await mkdir(into, { recursive: true });
    await git(into, [...asDev, "clone", "--quiet", ...flags, github.gitUrl, "."]);
    return into;
  };
  await clone(main);

  const init = await runCli(["init", "--with", "drain", "--agent", agent], env, main);
  if (init.status !== 0) throw new Error(`init failed:\n${init.stdout}${init.stderr}`);
  const config = parse(await readFile(join(main, CONFIG), "utf8"));
  // These titles name no package, so they would be taken one at a time.
  const drain = { ...config.drain, "one-per-zone": false };
  const ours = { drain, worktree: { verify: "node test.js", "max-open-prs": 20 }, guard: { autonomy: "auto_merge" } };
  await commit(main, { [CONFIG]: stringify({ ...config, ...ours }) }, "Set up Signalbox");
  await git(main, [...asDev, "push", "--quiet", "origin", "main"]);
  playCi(github);

  const issues = new Map<string, ReturnType<ServedSandbox["openIssue"]>>();
  for (const { title, after } of backlog) {
    const body = after ? `Depends on: #${issues.get(after)!.number}` : "Please add this, with a test.";
    issues.set(title, github.openIssue({ title, body }).label("ready"));
  }
  /** Whether no worker has more to do on it. */
  const hasEnded = (issue: { number: number; state: string; labels: string[] }) =>
    issue.state === "closed" ||
    issue.labels.some((label) => !["ready", "in-progress", "has-pr"].includes(label)) ||
    (issue.labels.includes("has-pr") && awaitsMaintainer(github, issue.number));
  return { github, main, bin, env, clone, issues, isOver: () => [...issues.values()].every(hasEnded) };
}

/** CI also lints, which `worktree.verify` does not. A maintainer reads the greeting as soon as its CI runs. */
function playCi(github: ServedSandbox): void {
  github.ci.workflow("merge-train-signal.yml", () => job("signalbox-signal"));
  github.ci.workflow("ci.yml", async ({ files, branch }) => {
    const pull = pullsOf(github).find((each) => each.branch === branch);
    const path = "apps/web/hello.js";
    if (pull && files[path]?.includes('"Hi') && pull.model.reviews.length === 0)
      pull.startConversation({ path, body: OBJECTION }).requestChanges();
    const noisy = Object.keys(files).find((each) => each.endsWith(".js") && files[each]!.includes("console.log"));
    return noisy ? job("test", false, { log: `${noisy}:1 error ${LINT_ERROR}` }) : job("test", await testsPass(files));
  });
}

function awaitsMaintainer(github: ServedSandbox, issue: number): boolean {
  const pull = pullsOf(github).find(({ branch }) => branch.startsWith(`agents/${issue}/`));
  const isRepaired = pull?.comments.some((comment) => comment.includes("`maintainer` requested changes"));
  return isRepaired === true;
}

export function pullsOf(github: ServedSandbox) {
  return github.world.pulls().map(({ number }) => github.pull(number));
}
