import { expect, it } from "vitest";
import { readOperation } from "./schema.js";

const askingFor = (teamField: string) =>
  readOperation(`{ node(id: "U_1") { ... on User { name } ... on Team { ${teamField} } } }`, undefined);

it("lets fields of one name differ in nullability, as gh needs, but not in type", () => {
  expect(askingFor("name")).not.toHaveProperty("errors");
  expect(askingFor("name: databaseId")).toMatchObject({ errors: [{ message: expect.stringContaining("conflict") }] });
});
