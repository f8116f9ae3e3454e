import * as z from "zod";

interface Sighting {
  field: z.core.$ZodType;
  key: string;
  path: string;
  isPresent: boolean;
}

function sightings(values: unknown[], schema: z.core.$ZodType, path: string): Sighting[] {
  if (schema instanceof z.ZodArray) return sightings(values.flat(), schema.element, `${path}[]`);
  if (schema instanceof z.ZodOptional || schema instanceof z.ZodDefault || schema instanceof z.ZodCatch) {
    return sightings(values, schema.unwrap(), path);
  }
  if (!(schema instanceof z.ZodObject)) return [];
  return Object.entries<z.core.$ZodType>(schema.shape).flatMap(([key, field]) => {
    const found = values.map((value) => (value as Record<string, unknown>)[key]).filter((each) => each !== undefined);
    const own = { field, key, path: `${path}.${key}`, isPresent: found.length > 0 };
    return [own, ...sightings(found, field, own.path)];
  });
}

/** The paths of the schema's fields that no value has. For a part that is used in several places, one is enough. */
export function fieldsLackedBy(values: unknown[], schema: z.ZodType): string[] {
  const all = sightings(values, schema, "");
  const isShown = ({ field, key }: Sighting) =>
    all.some((each) => each.isPresent && each.field === field && each.key === key);
  return all.filter((each) => !isShown(each)).map(({ path }) => path);
}
