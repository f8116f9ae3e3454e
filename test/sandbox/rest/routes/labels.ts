import { z } from "zod";
import { found, Refusal } from "../../model/errors.js";
import { addLabel, ensureLabel, removeLabel, replaceLabels } from "../../model/issues.js";
import type { Issue, Pull } from "../../model/types.js";
import type { RestRequest } from "../request.js";
import { created, NO_CONTENT, route } from "../route.js";
import { labelShape } from "../shapes/issues.js";
import { itemOf, labelNames, READ_EITHER, WRITE_EITHER } from "./issues.js";

const namesInput = z.union([labelNames, z.object({ labels: labelNames }).transform(({ labels }) => labels)]);
/** [10.6] */
const looksInput = z.object({
  color: z
    .string()
    .regex(/^[0-9a-f]{6}$/i)
    .optional(),
  description: z.string().max(100).optional(),
});

const labelOf = ({ world, param }: RestRequest) => found(world.labels.get(param("name").toLowerCase()));

function changeLabels(request: RestRequest, change: (item: Issue | Pull) => void): object {
  const item = itemOf(request, "write");
  change(item);
  return item.labels.map((label) => labelShape(request.world, label));
}

export const labelRoutes = [
  route("GET /labels", READ_EITHER, ({ world, page }) =>
    page([...world.labels.values()], (label) => labelShape(world, label)),
  ),

  route("POST /labels", WRITE_EITHER, ({ world, input }) => {
    const { name, ...looks } = input(looksInput.extend({ name: z.string().min(1) }));
    if (world.labels.has(name.toLowerCase())) {
      throw new Refusal(422, "Validation Failed", {
        errors: [{ resource: "Label", code: "already_exists", field: "name" }],
      });
    }
    return created(labelShape(world, Object.assign(ensureLabel(world, name), looks)));
  }),

  route("GET /labels/{name}", READ_EITHER, (request) => labelShape(request.world, labelOf(request))),

  route("PATCH /labels/{name}", WRITE_EITHER, (request) => {
    const { world, input } = request;
    const label = labelOf(request);
    const { new_name: name = label.name, ...looks } = input(looksInput.extend({ new_name: z.string().optional() }));
    world.labels.delete(label.name.toLowerCase());
    world.labels.set(name.toLowerCase(), Object.assign(label, looks, { name }));
    return labelShape(world, label);
  }),

  route("DELETE /labels/{name}", WRITE_EITHER, (request) => {
    const label = labelOf(request);
    for (const item of request.world.conversations.values())
      item.labels = item.labels.filter((other) => other !== label);
    request.world.labels.delete(label.name.toLowerCase());
    return NO_CONTENT;
  }),

  route("GET /issues/{issue_number}/labels", READ_EITHER, (request) =>
    request.page(itemOf(request, "read").labels, (label) => labelShape(request.world, label)),
  ),

  route("POST /issues/{issue_number}/labels", WRITE_EITHER, (request) =>
    changeLabels(request, (item) => {
      for (const name of request.input(namesInput)) addLabel(request.world, item, name, request.by);
    }),
  ),

  route("PUT /issues/{issue_number}/labels", WRITE_EITHER, (request) =>
    changeLabels(request, (item) => replaceLabels(request.world, item, request.input(namesInput), request.by)),
  ),

  route("DELETE /issues/{issue_number}/labels", WRITE_EITHER, (request) => {
    replaceLabels(request.world, itemOf(request, "write"), [], request.by);
    return NO_CONTENT;
  }),

  route("DELETE /issues/{issue_number}/labels/{name}", WRITE_EITHER, (request) =>
    changeLabels(request, (item) => removeLabel(request.world, item, request.param("name"), request.by)),
  ),
];
