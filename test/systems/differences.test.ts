// What differs on macOS and Windows, as far as it can be brought about on any system.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { lstat, readFile, realpath } from "node:fs/promises";
import { delimiter, join, posix, relative, win32 } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { usesByLsof } from "../../src/liveness/occupants.js";
import { IS_WINDOWS, programPath } from "../../src/runtime/programs.js";
import { isWithin } from "../../src/worktree/trees.js";
import { temporaryFolder } from "../scripts/temporary-folder.js";
import { endingJob } from "../worktree/outgoing-story.js";
import { git, write } from "../worktree/checkout.js";

test.each([
  ["C:\\app\\trees\\1", "C:\\app", true],
  ["c:\\APP\\trees", "C:/app", true],
  ["C:\\application", "C:\\app", false],
  ["D:\\app\\trees", "C:\\app", false],
  ["\\\\server\\share\\app", "C:\\app", false],
  ["/app/..trees", "/app", true],
  ["/application", "/app", false],
])("%s is within %s: %s", (path, folder, expected) => {
  expect(isWithin(path, folder, path.startsWith("/") ? posix : win32)).toBe(expected);
});

test("on Windows a program is never taken from a folder that depends on the working directory", async () => {
  const [work, tools] = [await temporaryFolder({ "git.exe": "" }), await temporaryFolder({ "git.exe": "" })];
  // From one drive to another there is no relative path.
  const nearby = IS_WINDOWS ? "." : relative(".", work);
  expect(programPath("git", ["", nearby, join(tools, "none"), `"${tools}"`].join(delimiter), true)).toBe(
    join(tools, "git.exe"),
  );
});

test.skipIf(IS_WINDOWS)("`lsof` finds a process in a folder whose name is not ASCII", async ({ skip }) => {
  const cwd = join(await realpath(await temporaryFolder({ "Zoë's 仕事/file": "" })), "Zoë's 仕事");
  const child = spawn(process.execPath, ["-e", "process.stdin.resume()"], { cwd });
  onTestFinished(() => void child.kill());
  await once(child, "spawn");

  const uses = await usesByLsof();
  skip(!uses && process.platform !== "darwin", "This machine has no lsof.");
  expect(uses).toContainEqual([child.pid, cwd]);
});

test("on a disk with no executable bit and no links, a rescue keeps both kinds of file as git has them", async () => {
  const { path, end, elsewhere } = await endingJob({}, async (main) => {
    for (const key of ["core.fileMode", "core.symlinks"]) await git(main, ["config", key, "false"]);
  });
  await write(path, { "build.sh": "make\n", latest: "app.txt" });
  for (const [mode, file] of Object.entries({ 100755: "build.sh", 120000: "latest" })) {
    const blob = await git(path, ["hash-object", "-w", file]);
    await git(path, ["update-index", "--add", "--cacheinfo", `${mode},${blob},${file}`]);
  }
  await git(path, ["commit", "--quiet", "--message", "Add a script and a link"]);
  await write(path, { "build.sh": "make all\n", latest: "build.sh" });

  await end();

  const rescues = await git(path, [
    "for-each-ref",
    "--format=%(refname)",
    "refs/signalbox/rescues",
    "refs/remotes/origin/signalbox",
  ]);
  expect(rescues.split("\n")).toHaveLength(2);
  for (const rescue of rescues.split("\n")) {
    expect(await git(path, ["ls-tree", "--format=%(objectmode)", rescue, "build.sh", "latest"])).toBe("100755\n120000");
  }
  const link = join(await elsewhere(), "latest");
  expect([(await lstat(link)).isFile(), await readFile(link, "utf8")]).toEqual([true, "build.sh"]);
});
