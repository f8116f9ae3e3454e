import { Refusal } from "../model/errors.js";
import type { World } from "../model/world.js";
import { ConnectionLost } from "../traffic/gateway.js";

/** A request to the API, whether it came through a socket or through the injected `fetch`. */
export interface ApiRequest {
  method: string;
  url: URL;
  /** By lower-case name. */
  headers: Record<string, string | undefined>;
  text: string;
}

export class Reply {
  constructor(
    readonly status: number,
    readonly data?: unknown,
    readonly headers: Record<string, string> = {},
  ) {}

  with(headers: Record<string, string>): Reply {
    return new Reply(this.status, this.data, { ...this.headers, ...headers });
  }

  encode(): { headers: Record<string, string>; text: string | undefined } {
    if (this.data === undefined) return { headers: this.headers, text: undefined };
    if (typeof this.data === "string") {
      return { headers: { "content-type": "text/plain; charset=utf-8", ...this.headers }, text: this.data };
    }
    const headers = { "content-type": "application/json; charset=utf-8", ...this.headers };
    return { headers, text: JSON.stringify(this.data) };
  }
}

/** GitHub never answers 501, so a fault of the sandbox cannot be taken for one of its replies. */
export function replyToError(world: World, error: unknown): Reply {
  if (error instanceof ConnectionLost) throw error;
  if (!(error instanceof Refusal)) return new Reply(501, { message: world.reportProblem(error) });
  const { status, message, extra } = error;
  const data = { message, errors: extra.errors, documentation_url: `${world.url}/docs`, status: String(status) };
  return new Reply(status, data, extra.headers);
}

/** Git sends the token as the password, or as the user with no password. */
export function tokenOf(authorization: string | undefined): string | undefined {
  const [scheme = "", value] = authorization?.split(" ") ?? [];
  if (!value || scheme.toLowerCase() !== "basic") return value;
  const [user, password] = Buffer.from(value, "base64").toString().split(":");
  return password || user;
}

export function parseJson(text: string): unknown {
  try {
    return text === "" ? undefined : JSON.parse(text);
  } catch {
    throw new Refusal(400, "Problems parsing JSON");
  }
}
