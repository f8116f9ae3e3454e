import type { Surface, Terms } from "./surface.js";

function breaksOfItem(before: Terms | undefined, now: Terms | undefined): string[] {
  if (!now) return ["was removed"];
  // With no list of values, it takes any.
  const refused = before?.values?.filter((value) => now.values?.includes(value) === false) ?? [];
  const hasOtherDefault = before?.default !== undefined && before.default !== now.default;
  return [
    ...(now.required && !before?.required ? ["is now required"] : []),
    ...(hasOtherDefault ? [`no longer has the default \`${before.default}\``] : []),
    ...refused.map((value) => `no longer takes \`${value}\``),
  ];
}

/** A sentence for each way in which a user of `before` could stop working. */
export function breaksBetween(before: Surface, now: Surface): string[] {
  return Object.entries(before).flatMap(([part, promised]) => {
    const items = now[part];
    if (!items) return [`${part} was removed.`];
    return Object.keys({ ...promised, ...items }).flatMap((item) =>
      breaksOfItem(promised[item], items[item]).map((change) => `${part}: the ${item} ${change}.`),
    );
  });
}
