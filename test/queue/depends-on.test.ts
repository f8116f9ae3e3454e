import { expect, test } from "vitest";
import { dependenciesOf } from "../../src/queue/depends-on.js";

test.each([
  ["Depends on: #12, #14 and #12", [12, 14]],
  ["Text\r\ndepends on #12\r\nFixes #3\r\nDepends-On: #13", [12, 13]],
  ["- [ ] **Depends on:** #12", [12]],
  ["1. Depends on #12", [12]],
  ["_Depends on_ #12", [12]],
  ["Depends only on #12", []],
  ["Depends\u00a0on:\u00a0#12", [12]],
  ["Depends on https://github.com/Acme/Shop/pull/12/files and acme/shop#13", [12, 13]],
  ["Depends on:\n- #12\n- [ ] #13 (the schema)\n\nFixes #3", [12, 13]],
  ["## Depends on\n\n* #12\n\n## Fixes\n\n* #3", [12]],
  ["Depends on: #12\n- fixes #3", [12]],
  ["- Depends on:\n- Fixes #3", []],
  ["Depends on:\nFixes #3", []],
  ["Depends on: other/repo#12, https://github.com/other/repo/pull/13", []],
  ["Depends on: https://example.com/guide#12", []],
  ["Depends on: #N", []],
  ["How it looks depends on #12", []],
  ["<!--\nDepends on: #12\n-->", []],
  ["```\nDepends on: #12\n```\nDepends on: #13", [13]],
  ["> Depends on: #12", []],
])("%j depends on %j", (body, expected) => {
  expect(dependenciesOf(body, "acme/shop")).toEqual(expected);
});
