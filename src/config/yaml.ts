// Reads YAML as people write it, and finds the places where YAML would mean something that they did not.
import { isPair, isScalar, LineCounter, parseAllDocuments, visit, Document, type Node, type YAMLError } from "yaml";
import { code } from "../runtime/text.js";
import { excessIn } from "../runtime/yaml.js";

export interface Mistake {
  offset: number;
  message: string;
}

export interface YamlFile {
  /** As the offsets count it. */
  source: string;
  document: Document;
  mistakes: Mistake[];
  lineOf: (offset: number) => number;
}

/** A key or an item with nothing after it is not given, like an empty input. */
export function isBlank(value: unknown): boolean {
  return value === null || (typeof value === "string" && /^(|~|null)$/i.test(value.trim()));
}

export function readYaml(saved: string): YamlFile {
  // Text that was copied from a web page is indented with non-breaking spaces, which YAML takes for letters.
  const source = saved.replace(/\r\n?/g, "\n").replaceAll("\u00a0", " ");
  const excess = excessIn(source);
  if (excess) {
    const lineOf = (end: number): number => source.slice(0, end).split("\n").length;
    return { source, document: new Document(), mistakes: [excess], lineOf };
  }
  const lineCounter = new LineCounter();
  // The failsafe schema leaves every value as text, so a setting reads exactly as the input of the same name does.
  const options = { schema: "failsafe", merge: true, lineCounter, prettyErrors: false, logLevel: "error" } as const;
  const documents = parseAllDocuments(source, options);
  const [document = new Document(), second] = documents.filter(
    ({ contents }) => !isBlank(isScalar(contents) && !contents.tag ? contents.value : contents),
  );
  const [error] = documents.flatMap(({ errors }) => errors);

  // Dropping blank items here keeps the index of each of the rest in step with its line.
  visit(document, {
    Scalar: (key, { value, tag }) => (typeof key === "number" && isBlank(value) && !tag ? visit.REMOVE : undefined),
  });

  let mistakes = pitfallsIn(document);
  if (second)
    mistakes.push({ offset: second.range[0], message: "a second YAML document begins here. Remove the `---`." });
  if (error && mistakes.every(({ offset }) => offset > error.pos[0])) mistakes = [syntaxMistake(error, source)];
  if (source.includes("\0")) mistakes = [{ offset: 0, message: "this is not UTF-8 text. Save the file as UTF-8." }];
  return { source, document, mistakes, lineOf: (offset) => Math.max(1, lineCounter.linePos(offset).line) };
}

function syntaxMistake({ code: kind, pos: [offset], message }: YAMLError, source: string): Mistake {
  if (kind !== "DUPLICATE_KEY") return { offset, message: `this is not valid YAML. ${message}.` };
  const [key = ""] = source.slice(offset).split(":", 1);
  return { offset, message: `${code(key)} is given twice. Keep one of them.` };
}

function pitfallsIn(document: Document): Mistake[] {
  const mistakes: Mistake[] = [];
  const anchors = new Map<string, Node>();
  const report = ({ range }: Node, message: string): void => void mistakes.push({ offset: range?.[0] ?? 0, message });
  visit(document, {
    Alias(_, alias, ancestors) {
      const [written, target] = [code(`*${alias.source}`), anchors.get(alias.source)];
      if (!target) report(alias, `YAML reads ${written} as an alias. Put it in quotes.`);
      else if (ancestors.includes(target)) report(alias, `${written} is inside the value that it stands for.`);
    },
    Value(_, node) {
      if (node.anchor) anchors.set(node.anchor, node);
      if (node.tag?.startsWith("!")) report(node, `YAML reads ${code(node.tag)} as a tag. Put it in quotes.`);
      if (isScalar(node) && node.type === "PLAIN" && /^[“”‘’„]/.test(String(node.value))) {
        const why = "has typographic quotes, which YAML keeps as part of the value.";
        report(node, `${code(String(node.value))} ${why} Use straight ones.`);
      }
    },
  });
  return mistakes;
}

/** Items without their `- ` are valid YAML for one long item, which would match nothing and so switch a rule off. */
export function runTogetherIn({ source, document }: YamlFile, isList: (keys: string[]) => boolean): Mistake[] {
  const mistakes: Mistake[] = [];
  visit(document, {
    Scalar(place, { type, range }, ancestors) {
      if (place === "key" || !range || (type !== "PLAIN" && type !== "BLOCK_FOLDED")) return;
      const keys = ancestors.flatMap((each) => (isPair(each) && isScalar(each.key) ? [String(each.key.value)] : []));
      const written = source.slice(range[0], range[1]).replace(/^>.*\n/, "");
      const isRunTogether = /[^,\s][ \t]*\n[ \t]*[^,\s]/.test(written) || (place === "value" && /^-/.test(written));
      if (!isRunTogether || !isList(keys)) return;
      const fix = "Start each item with a dash and a space, all at the same depth. Or put the value in quotes.";
      mistakes.push({
        offset: range[0],
        message: `YAML does not read ${code(keys.join("."))} as the list that it looks like. ${fix}`,
      });
    },
  });
  return mistakes;
}
