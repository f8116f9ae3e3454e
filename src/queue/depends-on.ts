const NOT_PROSE = /<!--[\s\S]*?(?:-->|$)|^ {0,3}(`{3,}|~{3,})[\s\S]*?(?:^ {0,3}\1|(?![\s\S]))/gm;
const DECLARATION = /^[\s*_+-]{0,12}(?:\[[ x]\]\s)?depends[ -]on\b[\s*_:]*(.*)/i;

/** The numbers on lines such as `Depends on: #12, #14`. A link to this repository counts; templates and code do not. */
export function dependenciesOf(body: string, repository: string): number[] {
  const lines = body.replace(/\r\n?/g, "\n").replace(NOT_PROSE, "").split("\n");
  const numbers = lines.flatMap((line) => {
    const list = DECLARATION.exec(line)?.[1] ?? "";
    const references = list.matchAll(
      /(?:\b([\w.-]{1,100}\/[\w.-]{1,100})(?:#|\/pull\/|\/issues\/)|#)([1-9]\d{0,8})\b/g,
    );
    return [...references]
      .filter(([, owner = repository]) => owner.toLowerCase() === repository.toLowerCase())
      .map(([, , number]) => Number(number));
  });
  return [...new Set(numbers)];
}
