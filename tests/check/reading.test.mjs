// What is told from the code's text alone: features newer than the judge, and unclosed brackets.
import assert from "node:assert/strict";
import { test } from "node:test";
import { importBundle } from "../lib/bundle.mjs";
import { RIGHT } from "./right.mjs";
import { SOUND } from "./slips.mjs";

const { detect, newerNotes, rewrite, COVER, FUEL, REFUEL } = await importBundle([
  "www/check/newer.ts",
  "www/check/pasted.ts",
  "www/check/sandbox/rewrite.ts",
]);

const noted = (code, language) =>
  newerNotes(code, language).map(({ en }) => /^Line (.*?) or later/.exec(en)[1]);

test("a feature that may be newer than the judge is noted with its line", () => {
  for (const [code, note] of [
    ["from itertools import chain, batched", "1: batched needs Python 3.12"],
    ["import heapq\nheapq.heappush_max([], 1)", "2: heapq.heappush_max needs Python 3.14"],
    ["from itertools import *\n# 묶음 🙂\nbatched([], 2)", "3: batched needs Python 3.12"],
  ]) {
    assert.deepEqual(noted(code, "python"), [note], code);
  }
  assert.deepEqual(noted("class A {\n  record B(int c) {}\n}", "java"), ["2: record B needs Java 16"]);
});

test("comments, strings, the learner's own names and what the judge has are not noted", () => {
  for (const code of [
    "# itertools.batched\ns = 'math.sumprod'",
    "from itertools import *\nbatched = []",
    "from functools import cache\nfrom itertools import pairwise\ndef f(a: list[int] | None): pass",
    "match 1:\n    case 1: pass",
  ]) {
    assert.deepEqual(noted(code, "python"), [], code);
  }
  assert.deepEqual(
    noted("structuredClone(a).toSorted().findLast(f); Object.groupBy(a, f);", "javascript"),
    [],
  );
  assert.deepEqual(noted("class A { int formatted() { return new A().formatted(); } }", "java"), []);
  for (const { code, language } of [...SOUND, ...Object.values(RIGHT)])
    assert.deepEqual(noted(code, language), []);
});

test("C is told from C++ that has a size_t or a char* too", () => {
  for (const [code, written] of [
    ["#include <stdio.h>\nint solution(int stones[], size_t stones_len, int k) {}", "other"],
    ["#include <stdlib.h>\nint* solution(const char* s) {}", "other"],
    ["#include <vector>\nint solution(std::vector<int> s, size_t k) {}", "cpp"],
    ["#include <bits/stdc++.h>\nauto solution(const char* s) {}", "cpp"],
    ["int solution(vector<int> s, size_t k) {}", "cpp"],
  ]) {
    assert.equal(detect(code), written, code);
  }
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
