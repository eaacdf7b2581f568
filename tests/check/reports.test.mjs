// Each kind of report, from a paste and a press of Check. The other tables of verdicts run without the view.
import { after, test } from "node:test";
import { openSite } from "../lib/page.mjs";
import { check, openChecker } from "./page.mjs";
import { assertReport } from "./report.mjs";
import { around, changed, js, RIGHT } from "./right.mjs";

const site = await openSite();
after(() => site.close());
// One page serves all, so that Python starts once.
const page = await openChecker(site);

const { craneJs, cranePy, stonesJs } = RIGHT;

const CASES = [
  ["a right solution", craneJs, { verdict: "correct", finding: undefined }],
  [
    "a known mistake",
    changed(stonesJs, ">= k", "> k"),
    { finding: "wrong-answer", cause: "long-jump", items: 1 },
  ],
  ["an exception", changed(cranePy, "basket and ", ""), { finding: "exception", line: 9, items: 1 }],
  [
    "a syntax error",
    changed(craneJs, "let doll = 0", "let doll = ="),
    { verdict: "error", text: /SyntaxError/, line: 5 },
  ],
  [
    "a package that we lack",
    around(cranePy, "import numpy\n"),
    { verdict: "incomplete", finding: "unavailable", line: 1 },
  ],
  [
    "a print in place of a return",
    changed(craneJs, "return count", "console.log('<b>')"),
    { returned: "undefined", printed: "<b>\n" },
  ],
  [
    "parameters that do not fit",
    js("stones", "const solution = (numbers) => numbers[0];"),
    { finding: "cannot-run", params: [] },
  ],
  ["an endless loop", changed(stonesJs, "high = middle - 1", "high = middle"), { finding: "endless" }],
  [
    "a blog's indent and no-break spaces",
    { ...cranePy, code: changed(cranePy, "+= 2", "+= 1").code.replace(/^/gm, "\u00a0\u00a0") },
    { cause: "pairs", text: /what copying had added/ },
  ],
  ["a Markdown fence", around(changed(craneJs, "+= 2", "++"), "```js\n", "```\n"), { cause: "pairs" }],
];

for (const [name, solution, expected] of CASES) {
  test(`the view reports on ${name}`, async () => assertReport(await check(page, solution), expected));
}
