import { type FieldNode, type SelectionSetNode, valueFromASTUntyped } from "graphql";
import { fieldsOf, type Operation } from "./schema.js";

export interface Cost {
  points: number;
  nodes: number;
  /** Why GitHub would refuse to run the query at all. */
  objection: { type: string; message: string } | undefined;
}

const LARGEST_PAGE = 100;
const MOST_NODES = 500_000;

/** [6.5] Worked out from the query alone, as if every page were full. */
export function costOf(operation: Operation, variables: Record<string, unknown>): Cost {
  let [fetches, nodes] = [0, 0];
  let objection: Cost["objection"];

  const pageSizeOf = (field: FieldNode): number | undefined => {
    const bounds = (field.arguments ?? []).filter(({ name }) => name.value === "first" || name.value === "last");
    const size = bounds
      .map(({ value }) => valueFromASTUntyped(value, variables))
      .find((value) => typeof value === "number");
    const name = field.name.value;
    const lists = fieldsOf(operation, field.selectionSet).some((inner) => /^(nodes|edges)$/.test(inner.name.value));
    if (size === undefined && lists) {
      const message = `You must provide a \`first\` or \`last\` value to properly paginate the \`${name}\` connection.`;
      objection ??= { type: "MISSING_PAGINATION_BOUNDARIES", message };
    } else if (size !== undefined && size > LARGEST_PAGE) {
      const message = `Requesting ${size} records on the \`${name}\` connection exceeds the limit of 100 records.`;
      objection ??= { type: "EXCESSIVE_PAGINATION", message };
    }
    return size;
  };
  const visit = (selectionSet: SelectionSetNode | undefined, parents: number): void => {
    for (const field of fieldsOf(operation, selectionSet).filter((each) => each.selectionSet)) {
      const size = pageSizeOf(field);
      if (size !== undefined) {
        fetches += parents;
        nodes += parents * size;
      }
      visit(field.selectionSet, parents * (size ?? 1));
    }
  };
  visit(operation.definition.selectionSet, 1);

  if (nodes > MOST_NODES) {
    const message = `This query requests up to ${nodes} possible nodes which exceeds the maximum limit of 500,000.`;
    objection ??= { type: "MAX_NODE_LIMIT_EXCEEDED", message };
  }
  return { points: Math.max(1, Math.round(fetches / 100)), nodes, objection };
}
