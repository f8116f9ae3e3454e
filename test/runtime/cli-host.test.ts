import { expect, test } from "vitest";
import { runCli } from "../../src/runtime/cli-host.js";
import { capture } from "./capture.js";
import { connector, doors } from "./example-action.js";

const cli = { version: "1.2.3", description: "A test.", actions: [doors], connector };
const run = (line: string) => capture(() => runCli(cli, line.split(" ").filter(Boolean)));

test.each([
  ["door open --door a", "Tried a.\n"],
  ["door --door a", "Tried a.\n"],
  ["door-keeper close --door a", "Closed a.\n"],
  ["door --door a --json", '{"opened":["a"]}\n'],
  ["door --dry-run --door a --json", '{"opened":[]}\n'],
  ["door --dry-run false --door a --json", '{"opened":["a"]}\n'],
  ["door --door a\n::error::b", "Tried a\n: :error::b.\n"],
  ["--version", "1.2.3\n"],
  ["door open --help", expect.stringContaining("Which door. Required.")],
])("%j exits with 0 and prints only its result", async (line, stdout) => {
  expect(await run(line)).toMatchObject({ value: 0, stdout });
});

test.each([
  ["door --door a --mishap refusal", 1, "error: It is locked."],
  ["door --door a --mishap setup", 1, "error: No permission. Add it."],
  ["door --door a --mishap bug", 1, "Signalbox hit a bug; please report it.\nTypeError: Oops."],
  ["door --door a --mishap usage", 2, "error: Bad configuration."],
  ["door open", 2, "--door is missing. Which door."],
  ["door --door a --dry-run maybe", 2, "--dry-run has the value `maybe`. It must be `true` or `false`."],
  ["door open --dor a", 2, "Did you mean --door?"],
  ["dor", 2, "Did you mean door?"],
  ["door clsoe --door a", 2, "The operation has the value `clsoe`. It must be `open` or `close`."],
  ["door open a", 2, "too many arguments"],
  ["", 2, "Usage: signalbox"],
])("%j exits with %i and says why", async (line, value, complaint) => {
  expect(await run(line)).toMatchObject({ value, stderr: expect.stringContaining(complaint) });
});

test("with --json, an error is JSON too", async () => {
  const { stdout } = await run("door --door a --mishap setup --json");
  expect(JSON.parse(stdout)).toEqual({ error: "No permission. Add it." });
});

test("with --json, text is escaped so that the runner finds no command in it, and reads back the same", async () => {
  const { stdout } = await run("door --door ##[error]\u009b --json");
  expect(stdout).not.toMatch(/##\[|\u009b/);
  expect(JSON.parse(stdout)).toEqual({ opened: ["##[error]\u009b"] });
});

test("a command with no action is served at the top level", async () => {
  const alone = { ...cli, actions: [], commands: doors.commands };
  expect(await capture(() => runCli(alone, ["close", "--door", "a"]))).toMatchObject({
    value: 0,
    stdout: "Closed a.\n",
  });
});
