// What is told from the code's text alone: features newer than the judge, and unclosed brackets.
import assert from "node:assert/strict";
import { test } from "node:test";
import { build } from "esbuild";
import { root } from "../../scripts/lib/shell.mjs";
import { RIGHT } from "./right.mjs";
import { SOUND } from "./slips.mjs";

const contents = 'export * from "./www/check/newer.ts"; export * from "./www/check/sandbox/rewrite.ts";';
const { outputFiles } = await build({
  stdin: { contents, resolveDir: root },
  bundle: true,
  format: "esm",
  write: false,
});
const { newerNotes, rewrite, COVER, FUEL, REFUEL } = await import(
  `data:text/javascript,${encodeURIComponent(outputFiles[0].text)}`
);

const noted = (code, language) =>
  newerNotes(code, language).map(({ en }) => /^Line (.*) or later/.exec(en)[1]);

test("a feature that is newer than the judge is noted with its line", () => {
  for (const [code, note] of [
    ["\ndef f(a: list[int]): pass", "2: list[int] needs Python 3.9"],
    ["def f(a) -> dict[int, list[int]]: pass", "1: dict[int, list[int]] needs Python 3.9"],
    ["from functools import reduce, cache", "1: cache needs Python 3.9"],
    ["import functools\n@functools.cache\ndef f(): pass", "2: functools.cache needs Python 3.9"],
    ["from functools import *\n# 캐시 🙂\n@cache\ndef f(): pass", "3: cache needs Python 3.9"],
    ["x = 1\nmatch x:\n    # one\n    case 1: pass", "2: match needs Python 3.10"],
    ["def f(a: int | None): pass", "1: int | None needs Python 3.10"],
  ]) {
    assert.deepEqual(noted(code, "python"), [note], code);
  }
  assert.deepEqual(noted("a\n  .toSorted()\n  .findLast(f);", "javascript"), [
    "2: toSorted needs Node.js 20",
    "3: findLast needs Node.js 18",
  ]);
});

test("comments, strings, the learner's own names and idle annotations are not noted", () => {
  for (const code of [
    "# functools.cache\ns = 'list[int]'",
    "from functools import lru_cache\ncache = {}",
    "from functools import *\ncache = {}",
    "list = [1]\nmatch = list[int('0')]",
    "def f():\n    stack: list[int] = []",
    "from __future__ import annotations\ndef f(a: list[int]): pass",
  ]) {
    assert.deepEqual(noted(code, "python"), [], code);
  }
  for (const code of ["// a.toSorted()", "class Sets {\n  union(a, b) {}\n}\nnew Sets().union(1, 2);"]) {
    assert.deepEqual(noted(code, "javascript"), [], code);
  }
  for (const { code, language } of [...SOUND, ...Object.values(RIGHT)])
    assert.deepEqual(noted(code, language), []);
});

function syntaxError(code) {
  try {
    rewrite(code, {});
  } catch ({ message, loc }) {
    return `${loc.line}: ${message}`;
  }
}

test("each closing brace that is taken from a solution is traced to its opening line", () => {
  for (const { code } of SOUND.filter(({ language }) => language === "javascript")) {
    const lines = code.split("\n");
    for (const [index, line] of lines.entries()) {
      if (line.trim() !== "}") continue;
      const opener = lines.slice(0, index).findLastIndex((above) => above.search(/\S/) === line.search(/\S/));
      const cut = `${lines.toSpliced(index, 1).join("\n")}\n`;
      assert.equal(syntaxError(cut), `${opener + 1}: '{' was never closed`, cut);
    }
  }
});

test("other brackets are named too, and other errors are left to the parser", () => {
  assert.equal(syntaxError("function f() {\n  g(1,\n  2;\n}"), "2: '(' was never closed");
  assert.equal(syntaxError("a = [1, `\x24{b}`, '}', /}/;\n"), "1: '[' was never closed");
  assert.match(syntaxError("function f() {\n  g(1));\n}"), /^2: Unexpected token/);
  assert.match(syntaxError("let = = 1;\nfunction f() {"), /^1: Unexpected token/);
  assert.match(syntaxError("function f() {\n  'a;\n}"), /^2: Unterminated string/);
});

test("noting lines changes no result", () => {
  const source = `"use strict";
const seen = [];
outer: for (let i = 0; i < 3; i++)
  for (const j of [0, 1]) if (j) continue outer; else seen.push(i)
switch (seen.length) { case 3: let k = 4; seen.push(k); break;
  default: seen.push(9); }
do seen.push(5); while (false)
seen.push((function () { "use strict"; return this; })());`;
  const lines = new Set();
  const { code } = rewrite(source, { covering: true });
  const run = new Function(COVER, FUEL, REFUEL, `${code}; return seen;`);
  assert.deepEqual(
    run(
      (line) => lines.add(line),
      0,
      () => 9,
    ),
    [0, 1, 2, 4, 5, undefined],
  );
  assert.deepEqual([...lines].sort(), [2, 3, 4, 5, 7, 8]);
});
