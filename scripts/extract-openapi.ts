// Extracts the successful replies of the sandbox's routes from GitHub's OpenAPI description (MIT licence).
// Run it after adding a route. The package takes 400 MB, so it is installed outside the checkout:
//
//   npm install --prefix "$folder" @octokit/openapi@24.0.0
//   npx tsx scripts/extract-openapi.ts "$folder/node_modules/@octokit/openapi/generated/api.github.com.json"
import { readFileSync, writeFileSync } from "node:fs";
import { ROUTES } from "../test/sandbox/rest/routes.js";
import { EXTRACT, replyName } from "../test/sandbox/rest/validation.js";
import { isMain } from "./is-main.js";

interface Schema {
  $ref?: string;
  type?: string;
  nullable?: boolean;
  enum?: unknown[];
  format?: string;
  required?: string[];
  properties?: Record<string, Schema>;
  additionalProperties?: Schema | boolean;
  items?: Schema;
  allOf?: Schema[];
  anyOf?: Schema[];
  oneOf?: Schema[];
}

interface Response {
  $ref?: string;
  content?: Record<string, { schema?: Schema }>;
}

interface Description {
  paths: Record<string, Record<string, { responses: Record<string, Response> }>>;
  components: { schemas: Record<string, Schema>; responses: Record<string, Response> };
}

const nameIn = (reference: string): string => reference.slice(reference.lastIndexOf("/") + 1);

/** Keeps only what validates, and spells `nullable` as JSON Schema does. */
export function compact(schema: Schema, refer: (name: string) => void): Schema {
  const { $ref, type, nullable, format, required, properties, additionalProperties: others, items } = schema;
  const inner = (each: Schema) => compact(each, refer);
  if ($ref) refer(nameIn($ref));
  const kept = {
    ...{ $ref: $ref && nameIn($ref), type, format, required, enum: schema.enum, items: items && inner(items) },
    properties: properties && Object.fromEntries(Object.entries(properties).map(([name, each]) => [name, inner(each)])),
    additionalProperties: typeof others === "object" ? inner(others) : others,
    allOf: schema.allOf?.map(inner),
    // GitHub's alternatives overlap, so even its own replies can match more than one.
    anyOf: (schema.anyOf ?? schema.oneOf)?.map(inner),
  };
  return nullable ? { anyOf: [{ type: "null" }, kept] } : kept;
}

/** Mends the places where the description rules out what GitHub really sends. */
function correct({ components }: Description): void {
  // An installation's account is a user or an enterprise, not both at once.
  const account = components.schemas.installation?.properties?.account;
  if (account?.allOf) Object.assign(account, { anyOf: account.allOf, allOf: undefined });
  // Once a fork is deleted, its pull requests have `head.repo: null`.
  for (const name of ["pull-request", "pull-request-simple"]) {
    const repository = components.schemas[name]?.properties?.head?.properties?.repo;
    if (repository) repository.nullable = true;
  }
}

function extract({ paths, components }: Description): Map<string, Schema> {
  const schemas = new Map<string, Schema>();
  const refer = (name: string): void => {
    if (schemas.has(name)) return;
    // Claimed first, because schemas refer to each other in circles.
    schemas.set(name, {});
    schemas.set(name, compact(components.schemas[name] ?? {}, refer));
  };
  for (const route of ROUTES) {
    const operation = paths[route.path]?.[route.method.toLowerCase()];
    if (!operation) throw new Error(`GitHub has no route ${route.method} ${route.path}.`);
    for (const [status, listed] of Object.entries(operation.responses).filter(([code]) => code.startsWith("2"))) {
      const response = listed.$ref ? components.responses[nameIn(listed.$ref)] : listed;
      const schema = response?.content?.["application/json"]?.schema ?? { type: "null" };
      schemas.set(replyName(route, status), compact(schema, refer));
    }
  }
  return schemas;
}

if (isMain(import.meta.url)) {
  const [source] = process.argv.slice(2);
  if (!source) throw new Error("Give the path of api.github.com.json.");
  const description = JSON.parse(readFileSync(source, "utf8")) as Description;
  correct(description);
  const lines = [...extract(description)].map((entry) => `${JSON.stringify(entry)}\n`);
  writeFileSync(EXTRACT, lines.sort().join(""));
}
