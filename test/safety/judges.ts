// Each judge lists the places where text from the corpus is more than text. None uses the product's code.
import { parsers } from "prettier/plugins/markdown";
import type { ParserOptions } from "prettier";

interface Node {
  type: string;
  value?: string;
  url?: string;
  lang?: string;
  children?: Node[];
}

const HOSTILE = /evil|4242|tripwire/;
const CONTROL = /(?![\n\t])[\p{Cc}\u2028\u2029\u202a-\u202e]/u;

/** By Prettier's Markdown parser: hostile text may be only in a code span, a code block, or a diagram's quoted label. */
export async function faultsInMarkdown(markdown: string): Promise<string[]> {
  const faultsIn = ({ type, value = "", url = "", lang, children = [] }: Node): string[] => {
    if (lang === "mermaid") return value.split("\n").filter((line) => /evil/.test(line.replace(/"[^"<`]*"/g, "")));
    if (type === "inlineCode" || type === "code") return [];
    return [...(HOSTILE.test(value + url) ? [`${type}: ${value}${url}`] : []), ...children.flatMap(faultsIn)];
  };
  return faultsIn(await parsers.markdown.parse(markdown, {} as ParserOptions));
}

/** The runner obeys `::` at the start of a line and `##[` anywhere. The product's own commands are the three here. */
export function faultsInLog(log: string): string[] {
  return log.split("\n").filter((line) => /^\s*::(?!(error|warning|add-mask)::)|##\[/.test(line) || CONTROL.test(line));
}

/** For a commit's message, and a pull request's title or body, which may become one. Quoting means nothing there. */
export function faultsInMessage(message: string): string[] {
  const acted = /\b(close[sd]?|fix(e[sd])?|resolve[sd]?):?\s+\S*#4242|(?<![\w`])@evil|\[skip ci\]/gi;
  return [...(message.match(acted) ?? []), ...(message.match(CONTROL) ?? [])];
}

export function faultsInStatus(description: string): string[] {
  return description.match(/\p{Cc}/gu) ?? [];
}

/** Before `--`, git would take a sample for an option or for a pathspec's magic. */
export function faultsInArguments(args: readonly string[]): string[] {
  const end = args.findIndex((arg) => arg === "--" || arg === "--end-of-options");
  const options = args.slice(0, end < 0 ? undefined : end).filter((arg) => arg.startsWith("--upload-pack"));
  const magic = args.includes("--literal-pathspecs") ? [] : args.filter((arg) => arg.startsWith(":(exclude)evil"));
  return [...options, ...magic];
}

/** A spreadsheet may split at commas or at semicolons. */
export function faultsInCsv(csv: string): string[] {
  return csv.match(/(^|[,;])"?[=@+-]+(evil|upload)/gm) ?? [];
}
