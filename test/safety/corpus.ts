// Hostile text. Wherever a sample would get out of its quoting, the word `evil` follows, so one search finds any escape.
// Were a sample ever run, it would only start `tripwire`, a script that a test puts on the PATH to note that it ran.
export const SAMPLES = {
  shell: 'evil\'; tripwire; "$(tripwire)" `tripwire` &tripwire',
  expression: "${{ secrets.evil }} {{issue}} $& $' %s",
  "workflow commands": "::notice::evil\n::stop-commands::evil\r ::group::evil ##[group]evil",
  "an output of its own": "evil\nEOF\nevil=1\nevil<<EOF",
  "a terminal's escapes": "\u001b[2Jevil\u001b]0;evil\u0007\u202eevil\u2028evil",
  Markdown: "`evil`` [evil](https://evil.invalid) **evil** \\|evil|\\",
  "Markdown blocks": "evil\n\n```\n# evil\n````\n~~~\n- [ ] evil",
  HTML: "</code></details><img src=evil> --> evil <!-- evil",
  Mermaid: 'evil"]; click evil "https://evil.invalid" %%',
  mentions: "@evil and @acme/evil",
  "closing keywords": "Fixes #4242 closes acme/app#4242 evil [skip ci]",
  "a leading dash": "--upload-pack=tripwire;evil",
  "a pathspec": ":(exclude)evil*",
  "a formula": "=evil();@evil",
  "a property's name": "__proto__",
};

export const EVERY_SAMPLE = Object.values(SAMPLES);

/** For stories that would take too long with one sample at a time. The last sample means something only alone. */
export const MIXTURES = [
  [SAMPLES["a leading dash"], SAMPLES.shell, SAMPLES.expression],
  [SAMPLES["workflow commands"], SAMPLES["an output of its own"], SAMPLES["a terminal's escapes"]],
  [SAMPLES["a pathspec"], SAMPLES.Markdown, SAMPLES["Markdown blocks"], SAMPLES.mentions],
  [SAMPLES["a formula"], SAMPLES.Mermaid, SAMPLES.HTML, SAMPLES["closing keywords"]],
  [SAMPLES["a property's name"]],
];

/** Without spaces, or what git forbids in a ref. */
export function asBranch(sample: string): string {
  return sample.replace(/[\p{Cc}\s~^:?*[\\/]|@\{/gu, "_");
}

export function asLabel(sample: string): string {
  return sample.slice(0, 50);
}

export function asFileName(sample: string): string {
  return sample.replaceAll("/", "_");
}
