const NOT_PROSE = /<!--[\s\S]*?(?:-->|(?![\s\S]))|^ {0,3}(`{3,}|~{3,})[\s\S]*?(?:^ {0,3}\1|(?![\s\S]))/gm;
/** Bullets, item numbers, tick boxes, headings and emphasis may come first. */
const DECLARATION = /^(?:[\s*_+#-]|\d\.|\[[ x]\]){0,16}depends[\s-]on(?![a-z])[\s*_:]*(.*)/i;
const LIST_ITEM = /^\s*(?:[*+-]|\d+\.)\s/;
const REFERENCE = /(?:\b([\w.-]{1,100}\/[\w.-]{1,100})(?:#|\/pull\/|\/issues\/)|#)([1-9]\d{0,8})\b/g;

/**
 * The numbers on lines such as `Depends on: #12, #14`, or in a list beneath a bare `Depends on:`. A link to this
 * repository counts; templates and code do not.
 */
export function dependenciesOf(body: string, repository: string): number[] {
  const lines = body.replace(/\r\n?/g, "\n").replace(NOT_PROSE, "").split("\n");
  const declared: string[] = [];
  let isInList = false;
  for (const line of lines.filter((each) => each.trim())) {
    const rest = DECLARATION.exec(line)?.[1];
    isInList = rest === undefined ? isInList && LIST_ITEM.test(line) : rest === "" && !LIST_ITEM.test(line);
    declared.push(rest ?? (isInList ? line : ""));
  }
  const numbers = [...declared.join("\n").matchAll(REFERENCE)]
    .filter(([, owner = repository]) => owner.toLowerCase() === repository.toLowerCase())
    .map(([, , number]) => Number(number));
  return [...new Set(numbers)];
}
