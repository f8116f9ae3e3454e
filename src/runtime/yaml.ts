// The bounds on YAML. The library recurses on nesting, and can take the whole process down when it runs out of stack.
import { CST, Lexer, parse, Parser } from "yaml";

const DEEPEST = 50;
const MOST_ALIASES = 1000;

/** The first place at which the text passes a bound, found without building anything from it. */
export function excessIn(source: string): { offset: number; message: string } | undefined {
  const parser = new Parser();
  let [aliases, previous] = [0, ""];
  for (const lexeme of new Lexer().lex(source)) {
    const { offset } = parser;
    Array.from(parser.next(lexeme));
    if (previous !== CST.SCALAR && CST.tokenType(lexeme) === "alias") aliases++;
    previous = lexeme;
    if (aliases > MOST_ALIASES) return { offset, message: "there are more than 1,000 aliases. Write the values out." };
    if (parser.stack.filter(({ type }) => /-(map|seq|collection)$/.test(type)).length > DEEPEST) {
      return { offset, message: `this is nested more than ${DEEPEST} deep. Check its brackets and its indentation.` };
    }
  }
  return undefined;
}

/** For a file that anyone may have written, such as a pull request's workflow. Throws if it cannot be read. */
export function parseYaml(source: string): unknown {
  const excess = excessIn(source);
  if (excess) throw new Error(excess.message);
  // Looking for a repeated key compares every pair.
  return parse(source, { logLevel: "error", uniqueKeys: false });
}
