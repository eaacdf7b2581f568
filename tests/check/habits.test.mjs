// What learners leave in their code, and the errors that they make most.
import { after, test } from "node:test";
import { openSite } from "../lib/page.mjs";
import { assertReport } from "./report.mjs";
import { around, changed, RIGHT } from "./right.mjs";
import { openRunner } from "./runner.mjs";

const site = await openSite();
after(() => site.close());
const { check } = await openRunner(site);

const { craneJs, cranePy, tuplePy, hotelJs, hotelPy } = RIGHT;
const EXAMPLE = "[[0,0,0,0,0],[0,0,0,0,0],[0,0,0,0,0],[0,0,0,0,0],[1,0,0,0,0]], [1]";
const globalBasket = changed(
  craneJs,
  "  const basket = [];\n",
  "",
  "const solution",
  "const basket = [];\nconst solution",
);
const correct = { verdict: "correct" };

const HABITS = [
  ["state in globals", globalBasket, correct],
  [
    "state in sloppy globals",
    changed(craneJs, "const basket = []", "if (typeof basket === 'undefined') basket = []"),
    correct,
  ],
  [
    "names that a worker or we might own",
    around(
      craneJs,
      "let console = 1, process, module = {};\nlocation = 5; self = postMessage = 0;\nif (location !== 5) throw 1;\n",
    ),
    correct,
  ],
  [
    "names that our Python harness uses",
    around(cranePy, "json = sys = time = print = list = None\n"),
    correct,
  ],
  [
    "unused imports",
    around(
      craneJs,
      "import fs from 'node:fs';\nconst { log } = require('console'), _ = require('lodash');\n",
    ),
    correct,
  ],
  [
    "a method added to arrays",
    around(craneJs, "Object.defineProperty(Array.prototype, 'top', { get() { return 1; } });\n"),
    correct,
  ],
  ["a harmless test call", around(craneJs, "", `console.log(solution(${EXAMPLE}));`), correct],
  ["a replaced built-in", around(craneJs, "Map = new Map();\n"), correct],
  ["BigInt", changed(craneJs, "return count", "return BigInt(count)"), { ...correct, text: /BigInt/ }],
  ["a float", changed(cranePy, "return count", "return count / 1"), { ...correct, text: /floats/ }],
  [
    "a tuple",
    changed(
      tuplePy,
      "list(answer)",
      "tuple(answer)",
      'eval(s.replace("{", "[").replace("}", "]"))',
      '[list(map(int, part.split(","))) for part in s[2:-2].split("},{")]',
    ),
    correct,
  ],
  [
    "a typed array",
    changed(hotelJs, "return room_number.map(", "return Float64Array.from(room_number, "),
    { ...correct, text: /typed array/ },
  ],
  [
    "debug prints",
    changed(cranePy, "        for row", "        print(board, move)\n        for row"),
    { ...correct, text: /Remove the prints/ },
  ],
  ["a 64-bit sys.maxsize", around(cranePy, "import sys\nassert sys.maxsize > 10**12\n"), correct],

  [
    "a test call that fills a global",
    around(globalBasket, "", `const got = solution(${EXAMPLE});\nconsole.log(got);`),
    { verdict: "wrong", text: /leftover test call/, line: 18, cause: undefined },
  ],
  [
    "a test call that fills a Python global",
    around(cranePy, "", `def main():\n    print(solution(${EXAMPLE}))\nmain()`),
    { verdict: "wrong", text: /leftover test call/, line: 18 },
  ],
  [
    "a failing assert",
    around(cranePy, "", `assert solution(${EXAMPLE}) == 9`),
    { verdict: "error", text: /leftover test call/, line: 16 },
  ],
  [
    "a syntax error",
    changed(craneJs, "let doll = 0", "let doll = ="),
    { verdict: "error", text: /SyntaxError/, line: 5 },
  ],
  [
    "a Python syntax error",
    changed(cranePy, "if doll:", "if doll"),
    { verdict: "error", text: /SyntaxError/, line: 7 },
  ],
  [
    "an exception",
    changed(craneJs, "basket.pop()", "basket.top()"),
    { verdict: "error", text: /TypeError/, line: 13 },
  ],
  [
    "numpy",
    around(cranePy, "import numpy as np\n"),
    { verdict: "incomplete", finding: "unavailable", text: /numpy is not available/, line: 1 },
  ],
  [
    "lodash",
    around(craneJs, "require('lodash').range(3);\n"),
    { verdict: "incomplete", text: /lodash is not available/ },
  ],
  ["input()", around(cranePy, "\nn = input()\n"), { verdict: "error", text: /standard input/, line: 2 }],
  [
    "sys.exit",
    changed(cranePy, "return count", "import sys; sys.exit(count)"),
    { verdict: "error", text: /Use return/, line: 15 },
  ],
  [
    "another name",
    changed(cranePy, "def solution", "def solve"),
    { verdict: "error", text: /No function named solution/ },
  ],
  [
    "a boolean",
    changed(cranePy, "return count", "return count or False"),
    { verdict: "wrong", returned: "False" },
  ],
  [
    "markup in a print",
    changed(craneJs, "return count", "console.log('<img src=x>', [1], new Set([2]))"),
    { returned: "undefined", printed: "<img src=x> [1] Set [2]\n" },
  ],
  [
    "endless recursion",
    changed(craneJs, "return count", "return solution(board, moves)"),
    { verdict: "error", text: /base case/ },
  ],
];

for (const [name, solution, expected] of HABITS) {
  test(`copes with ${name}`, async () => assertReport(await check(solution), expected));
}

const REAL_FAULTS = [
  [
    "an IndexError",
    changed(hotelPy, "[find(room) for", "[find(room) + [0][len(rooms) // 5] for"),
    "print(CALL)",
  ],
  ["a failing assert", changed(hotelPy, "free + 1", "free + 2"), "assert CALL == [1, 3, 4, 2, 5, 6]"],
  ["a ReferenceError", changed(hotelJs, "passed.push", "pased.push"), "console.log(CALL);"],
  [
    "a test that throws",
    changed(hotelJs, "while (next", "if (next"),
    "if (CALL[5] !== 6) throw new Error();",
  ],
];

for (const [name, solution, testLine] of REAL_FAULTS) {
  test(`does not blame a test call for ${name}`, async () => {
    const { verdict, finding, params, line } = await check(solution);
    const tested = around(solution, "", testLine.replace("CALL", "solution(10, [1,3,4,1,3,1])"));
    assertReport(await check(tested), {
      verdict,
      finding,
      params,
      line,
      text: /Your own test on line/,
    });
  });
}
