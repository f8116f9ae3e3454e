// Finds secrets in text that is about to be shown or stored.
import { stripVTControlCharacters } from "node:util";

const CREDENTIAL = new RegExp(
  [
    /(?:gh[pousr]|github_pat)_[\w.-]{20,}/,
    // Those of model providers, Stripe, Slack, npm, GitLab, Google and AWS, and a JSON Web Token.
    /\b(?:sk-|[sr]k_live_|xox[a-z]-|npm_|glpat-|AIza)(?=[\w-]{0,100}\d)[\w-]{20,}/,
    /\bA[KS]IA[A-Z\d]{16}\b/,
    /\beyJ[\w-]{10,2000}\.eyJ[\w.-]{10,}/,
    /-----BEGIN [A-Z ]{0,20}PRIVATE KEY-----[^-]*/,
    // A password in an address, and the value of an authorization header.
    /(?<=:\/\/[^\s/:@]{0,100}:)[^\s/@]+(?=@)/,
    /(?<=authorization: (?:basic|bearer|token) )\S+/,
  ]
    .map(({ source }) => source)
    .join("|"),
  "gi",
);
/** Too loose to blank out of a command's output, but reason enough not to store a value. */
const NAMED_SECRET = /(?:(?:password|passwd|secret|token|api[_-]?key)\s?[=:]|bearer)\s?(?=\S{0,100}\d)\S{12}/i;
/** A shorter value, such as `true`, is no secret and would be found everywhere. */
const SHORTEST_SECRET = 8;

/** A command's output without its colours, the given secrets, or anything that looks like a credential. */
export function withoutSecrets(output: string, secrets: readonly string[]): string {
  const lines = secrets.flatMap((secret) => secret.split("\n").map((line) => line.trim()));
  let text = stripVTControlCharacters(output);
  for (const secret of lines.filter((line) => line.length >= SHORTEST_SECRET).sort((a, b) => b.length - a.length)) {
    text = text.replaceAll(secret, "***");
    // Output that was cut to its tail may start in the middle of one.
    for (let start = 1; start <= secret.length - SHORTEST_SECRET; start++) {
      if (text.startsWith(secret.slice(start))) text = `***${text.slice(secret.length - start)}`;
    }
  }
  return text.replace(CREDENTIAL, "***");
}

export function looksSecret(text: string): boolean {
  return text.search(CREDENTIAL) >= 0 || NAMED_SECRET.test(text);
}
