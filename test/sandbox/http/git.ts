import { spawn } from "node:child_process";
import { buffer } from "node:stream/consumers";
import { type DiskBackend, GIT_ENVIRONMENT } from "../git/disk.js";
import { readPush, receivePush } from "../git/receive-pack.js";
import { Refusal } from "../model/errors.js";
import { authoriseGit } from "../model/refs.js";
import { REPOSITORY } from "../model/world.js";
import { gitCall } from "../traffic/gateway.js";
import type { Services } from "../traffic/services.js";
import { type ApiRequest, tokenOf } from "./messages.js";

export type GitRequest = Omit<ApiRequest, "text"> & { body: Buffer };

export interface RawReply {
  status: number;
  headers: Record<string, string>;
  body: Buffer | string | undefined;
}

const GIT_PATH = /^\/([^/]+\/[^/]+?)(?:\.git)?\/(info\/refs|git-upload-pack|git-receive-pack)$/;

export const isGitRequest = (url: URL): boolean => GIT_PATH.test(url.pathname);

export async function answerGit(services: Services, backend: DiskBackend, request: GitRequest): Promise<RawReply> {
  try {
    return await exchange(services, backend, request);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    const headers = { "content-type": "text/plain", "www-authenticate": 'Basic realm="GitHub"' };
    return { status: error.status, headers, body: error.message };
  }
}

/** One git command makes several requests. The gateway sees only one: a fetch's first, and a push's last. */
async function exchange({ world, gateway }: Services, backend: DiskBackend, request: GitRequest): Promise<RawReply> {
  const [, repository = "", endpoint = ""] = GIT_PATH.exec(request.url.pathname) ?? [];
  const token = tokenOf(request.headers.authorization);
  const isPush = (request.url.searchParams.get("service") ?? endpoint) === "git-receive-pack";
  gateway.requireAlive(token);
  if (repository.toLowerCase() !== REPOSITORY) throw new Refusal(404, "Repository not found.");
  const by = authoriseGit(world, token, isPush ? "write" : "read");

  const serve = () => runHttpBackend(backend, endpoint, request);
  if (endpoint === "info/refs" && !isPush) return gateway.pass(gitCall("fetch", "", token), serve);
  if (endpoint !== "git-receive-pack") return serve();

  const push = readPush(request.body);
  const call = gitCall("push", push.commands.map(({ ref }) => ref).join(" "), token);
  // Before a large push, git sends an empty one to try its credentials.
  const body = push.commands.length === 0 ? "" : await gateway.pass(call, () => receivePush(world, backend, by, push));
  return { status: 200, headers: { "content-type": "application/x-git-receive-pack-result" }, body };
}

async function runHttpBackend(backend: DiskBackend, endpoint: string, request: GitRequest): Promise<RawReply> {
  const child = spawn("git", ["http-backend"], {
    stdio: ["pipe", "pipe", "ignore"],
    env: {
      ...GIT_ENVIRONMENT,
      GIT_PROJECT_ROOT: backend.directory,
      GIT_HTTP_EXPORT_ALL: "1",
      GIT_PROTOCOL: request.headers["git-protocol"],
      PATH_INFO: `/${endpoint}`,
      QUERY_STRING: request.url.search.slice(1),
      REQUEST_METHOD: request.method,
      CONTENT_TYPE: request.headers["content-type"],
    },
  });
  child.on("error", (error) => child.stdout.destroy(error));
  // It answers some requests without reading them, which breaks the pipe.
  child.stdin.on("error", () => undefined).end(request.body);
  const output = await buffer(child.stdout);
  const headEnd = output.indexOf("\r\n\r\n");
  const lines = output.toString("latin1", 0, headEnd).split("\r\n");
  const { Status = "200", ...headers } = Object.fromEntries(lines.map((line) => line.split(": ") as [string, string]));
  return { status: parseInt(Status), headers, body: output.subarray(headEnd + 4) };
}
