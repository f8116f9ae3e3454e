import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { parse } from "yaml";
import { write } from "../../worktree/checkout.js";
import { AGENT_ACTIONS } from "./agent-actions.js";
import { CI, story } from "./story.js";

describe.each([
  ["claude", "ANTHROPIC_API_KEY", ".claude"],
  ["codex", "OPENAI_API_KEY", ".agents"],
] as const)("with the agent %s", (agent, secret, folder) => {
  const skill = `${folder}/skills/signalbox/SKILL.md`;

  test("the worker and the reviewer use only what its action declares, and one secret, and the doctor passes them", async () => {
    const { github, run, file, read, findingsOncePushed } = await story();
    github.settings.actionsCanOpenPulls = true;
    const { result, text } = await run({ with: "drain", agent });
    expect([result.findings, await findingsOncePushed()]).toEqual([[], []]);
    expect(text).toContain(`\`gh secret set ${secret}\``);
    expect(parse((await read())[".github/signalbox.yml"]!).drain["review-workflow"]).toBe("review.yml");

    const { uses, inputs, outputs } = AGENT_ACTIONS[agent];
    for (const [name, job] of Object.entries({ "worker.yml": "work", "review.yml": "review" })) {
      const source = (await file(name))!;
      const { steps, permissions } = parse(source).jobs[job];
      const step = steps.find(({ id }: { id?: string }) => id === "agent");
      expect([step.uses, new Set(Object.values(permissions))]).toEqual([uses, new Set(["read"])]);
      expect(inputs).toEqual(expect.arrayContaining(Object.keys(step.with)));
      expect(outputs).toEqual(expect.arrayContaining(source.match(/(?<=steps\.agent\.outputs\.)[\w-]+/g)!));
      expect(new Set(source.match(/(?<=\{\{ secrets\.)\w+/g))).toEqual(new Set([secret]));
    }
  });

  test("the skill is written where that agent looks, and is never overwritten", async () => {
    const { run, path } = await story();
    await run({ agent });
    expect(await readFile(join(path, skill), "utf8")).toBe(await readFile("skills/signalbox/SKILL.md", "utf8"));
    await write(path, { [skill]: "mine" });
    expect((await run({ agent })).text).toContain("The drain keeps the worker that it has.");
    expect(await readFile(join(path, skill), "utf8")).toBe("mine");
  });
});

test("beside a configuration file that is there, the workflows name the reviewer and the CI", async () => {
  const mine = { ".github/signalbox.yml": "guard: { autonomy: auto_merge }\n" };
  const { run, read, file } = await story({ ...CI, ...mine });
  expect((await run({ agent: "codex" })).text).toContain("set `drain.review-workflow: review.yml`");
  expect(await read()).toMatchObject(mine);
  const told = { "ci-workflow": "ci.yml" };
  expect(parse((await file("drain.yml"))!).jobs.drain.with).toMatchObject({ ...told, "review-workflow": "review.yml" });
  expect(parse((await file("worker.yml"))!).jobs.publish.steps.at(-1).with).toMatchObject(told);
});

test("an agent that has no preset is refused", async () => {
  await expect((await story()).run({ agent: "hal" })).rejects.toThrow("It must be `claude` or `codex`.");
});
