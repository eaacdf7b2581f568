// A report claims only what its runs have shown.
import { after, test } from "node:test";
import { openSite } from "../lib/page.mjs";
import { assertReport, without } from "./report.mjs";
import { around, changed, js, py, RIGHT } from "./right.mjs";
import { openRunner } from "./runner.mjs";

const site = await openSite();
after(() => site.close());
const { check } = await openRunner(site);

const { craneJs, cranePy } = RIGHT;
const correct = { verdict: "correct" };

const EVIDENCE = [
  [
    "List[int] with no import",
    changed(cranePy, "moves):", "moves) -> List[int]:"),
    { verdict: "error", line: 2, text: /NameError.*from typing import List/ },
  ],
  [
    "annotations that the judge never evaluates",
    changed(cranePy, "count = 0", "count: Tally = 0", "+= 2", "+= 1"),
    { cause: "pairs" },
  ],
  ...["from collections import Iterable", "from fractions import gcd", "import collections.Counter"].map(
    (line) => [
      line,
      around(cranePy, `${line}\n`),
      { verdict: "error", line: 1, text: /(Import|ModuleNotFound)Error/ },
    ],
  ),
  [
    "heapq's names before Python 3.14",
    around(changed(cranePy, "+= 2", "+= 1"), "from heapq import _heapify_max, _heappop_max\n"),
    { cause: "pairs" },
  ],
  [
    "a thread",
    around(cranePy, "import threading\nthreading.Thread(target=print).start()\n"),
    { verdict: "incomplete", line: 2 },
  ],
  ...[
    ["", 980, { returned: "980" }],
    ["", 1100, { text: /RecursionError/ }],
    ["sys.setrecursionlimit(10**6)", 15_000, { returned: "15000" }],
  ].map(([limit, depth, expected]) => [
    `memoised recursion ${depth} deep`,
    py(
      "stones",
      `import functools, sys\n${limit}
@functools.cache
def climb(height):
    return height and climb(height - 1) + 1
def solution(stones, k):
    return climb(${depth})`,
    ),
    expected,
  ]),
  [
    "recursion through a built-in",
    py(
      "stones",
      `import sys
sys.setrecursionlimit(10**6)
def climb(height):
    return height and sum(map(climb, [height - 1])) + 1
def solution(stones, k):
    return climb(15000)`,
    ),
    { verdict: "incomplete", finding: "deep", text: without("base case") },
  ],
  [
    "a worker that dies",
    changed(
      cranePy,
      "return count",
      "import pyodide_js; pyodide_js.loadPackage.constructor('close(); for (;;);')()",
    ),
    { verdict: "incomplete", finding: "runtime-stopped", text: /runtime stopped/ },
  ],
  [
    "two functions named solution",
    around(
      changed(craneJs, "const solution = (board, moves) =>", "function solution(board, moves)"),
      "function solution() {}\n",
    ),
    { verdict: "correct", text: /2 functions are named solution. This report is on the one at line 2/ },
  ],
  [
    "a Python solution that replaces another",
    around(cranePy, "", "def solution(board, moves):\n    return 1"),
    { verdict: "wrong", text: /the one at line 16/ },
  ],
  ...[
    py("stones", "def solution(n, lost, reserve):\n    return n"),
    py("stones", "def solution(k, stones):\n    return min(stones)"),
    js("stones", "const solution = (numbers) => numbers[0];"),
  ].map((solution) => [
    solution.code.split("\n")[0],
    solution,
    {
      finding: "cannot-run",
      line: 1,
      params: [],
      text: /^.These parameters do not fit.*solution\(stones, k\)/,
    },
  ]),
  [
    "parameters with other names",
    js("stones", "function solution(numbers, target) { return 0; }"),
    {
      verdict: "wrong",
      unfolded: /^.Wrong answer on this input.*Your code declares solution\(numbers, target\)/,
    },
  ],
  [
    "a spare parameter in JavaScript",
    js("stones", "function solution(stones, k, best) { best = 0; return best; }"),
    { verdict: "wrong", expected: "1" },
  ],
  [
    "a cache under the highest recursion limit",
    py(
      "stones",
      "import sys, functools\nsys.setrecursionlimit(2**31 - 1)\ndef solution(stones, k):\n    most = functools.cache(lambda at: max(stones[at:at + k]))\n    return 0 if len(stones) > 100 and most(0) else min(map(most, range(len(stones) - k + 1)))",
    ),
    { verdict: "wrong", returned: "0" },
  ],
  [
    "parameters of the learner's own",
    py("stones", "def solution(stones: dict[int, int], k, seen=(1, 2), *rest):\n    return 0"),
    { verdict: "wrong", text: without("declares") },
  ],
  [
    "postponed annotations",
    around(
      changed(cranePy, "moves):", "moves: List[int]):", "+= 2", "+= 1"),
      "from __future__ import annotations\n",
    ),
    { cause: "pairs" },
  ],
  [
    "a method that the judge has",
    changed(craneJs, "basket.at(-1)", "basket.findLast(Boolean)"),
    { ...correct, text: without("may refuse") },
  ],
  [
    "a missing brace",
    changed(craneJs, "      break;\n    }", "      break;"),
    { verdict: "error", line: 6, text: /The \{ on line 6 has no closing bracket/ },
  ],
];

for (const [name, solution, expected] of EVIDENCE) {
  test(`tells the truth about ${name}`, async () => assertReport(await check(solution), expected));
}
