import { z } from "zod";
import { Reply } from "../http/messages.js";
import { Refusal } from "../model/errors.js";
import type { Credential } from "../model/types.js";
import type { World } from "../model/world.js";
import type { RateLimits } from "../traffic/rate-limits.js";

/** What a route's handler is given. Its functions are meant to be taken off it. */
export interface RestRequest {
  world: World;
  limits: RateLimits;
  by: Credential;
  accept: string;
  param(name: string): string;
  query(name: string): string | undefined;
  /** Whether the value gets through the query's filter of that name, if it has one. */
  wants(name: string, ...values: unknown[]): boolean;
  input<T>(schema: z.ZodType<T>): T;
  /** One page of a list, with its `Link` header. */
  page<T>(items: readonly T[], shape: (item: T) => unknown, wrap?: (shown: unknown[]) => object): Reply;
}

export function readingOf(url: URL, params: Record<string, string>, body: unknown) {
  const query = (name: string) => url.searchParams.get(name) ?? undefined;
  return {
    query,
    param: (name) => decodeURIComponent(params[name] ?? ""),
    wants: (name, ...values) => !query(name) || values.some((value) => String(value) === query(name)),
    input(schema) {
      const parsed = schema.safeParse(body ?? {});
      if (!parsed.success) throw new Refusal(422, `Invalid request.\n\n${z.prettifyError(parsed.error)}`);
      return parsed.data;
    },
    page(items, shape, wrap = (shown) => shown) {
      const size = Math.min(100, Number(query("per_page")) || 30);
      const number = Number(query("page")) || 1;
      const link = linkHeader(url, number, Math.ceil(items.length / size));
      const shown = items.slice((number - 1) * size, number * size).map((item) => shape(item));
      return new Reply(200, wrap(shown), link ? { link } : {});
    },
  } satisfies Partial<RestRequest>;
}

function linkHeader(url: URL, current: number, last: number): string {
  const pages = {
    ...(current < last && { next: current + 1, last }),
    ...(current > 1 && { prev: current - 1, first: 1 }),
  };
  const links = Object.entries(pages).map(([relation, page]) => {
    const target = new URL(url);
    target.searchParams.set("page", String(page));
    return `<${target.href}>; rel="${relation}"`;
  });
  return links.join(", ");
}

/** For the lists that come inside an object, beside their total. */
export function counted(key: string, all: readonly unknown[]): (shown: unknown[]) => object {
  return (shown) => ({ total_count: all.length, [key]: shown });
}
