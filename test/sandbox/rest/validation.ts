import { readFileSync } from "node:fs";
import { Ajv } from "ajv";
import addFormats from "ajv-formats";
import type { Reply } from "../http/messages.js";
import type { Route } from "./route.js";

/** Written by scripts/extract-openapi.ts. Each line holds a name and a schema. */
export const EXTRACT = new URL("openapi.jsonl", import.meta.url);

export const replyName = ({ method, path }: Route, status: number | string): string => `${method} ${path} ${status}`;

let validator: Ajv | undefined;

function loadValidator(): Ajv {
  const ajv = new Ajv({
    strict: false,
    validateSchema: false,
    inlineRefs: false,
    logger: false,
    code: { optimize: false },
  });
  addFormats(ajv, ["uri", "date-time"]);
  for (const line of readFileSync(EXTRACT, "utf8").trim().split("\n")) {
    const [name, schema] = JSON.parse(line) as [string, object];
    ajv.addSchema(schema, encodeURIComponent(name));
  }
  return ajv;
}

/** Why GitHub's description of the route does not allow this successful reply, if it does not. */
export function faultIn(route: Route, { status, data }: Reply): string | undefined {
  // The description has no schema for raw media types.
  if (typeof data === "string") return undefined;
  validator ??= loadValidator();
  const name = replyName(route, status);
  const validate = validator.getSchema(encodeURIComponent(name));
  if (!validate) return `The extract of GitHub's description lacks ${name}. See scripts/extract-openapi.ts.`;
  if (validate(JSON.parse(JSON.stringify(data ?? null)))) return undefined;
  return `${name} breaks GitHub's description: ${validator.errorsText(validate.errors, { dataVar: "reply" })}`;
}
