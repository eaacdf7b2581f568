// What captions say of random conditions, against what the program itself prints of their values and their bodies.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { openSite } from "../lib/page.mjs";
import { INPUT } from "./programs.mjs";
import { openTracer, stepsOf } from "./tracer.mjs";

const CONDITIONS = 48;
/** They change `x` while a condition runs. */
const CHANGING = ["x++", "bump()"];
const TERMS = ["x", "y", "k", "s", "stones[i]", "stones[(i + 1) % 4]", "grid[i % 2][1]"];

/** A condition `@` with the body `hits += 1`, in each way that it can be laid out. */
const BRACED = [
  "if (@) {\n  hits += 1;\n}",
  "if (@) hits += 1;",
  "if (@)\n  hits += 1;",
  "if (@)\n{\nhits += 1;\n}\nelse\n{\ny = -y;\n}",
  "if (k < 0) {\n  y = 0;\n} else if (@) {\n  hits += 1;\n} else y += 1;",
  "if (@) { hits += 1; y -= 1; } // if (k) {",
  "while (@) {\n  hits += 1;\n  break;\n}",
];
const braced = { layouts: BRACED, and: "&&", or: "||", not: "!", changing: CHANGING };
const LOOP = "for (int i = 0; i < 4; i++) {\nint s = stones[i];\nx = i - 1;";

const LANGUAGES = {
  javascript: {
    ...braced,
    terms: ["stones.length", "stones.at(-1)", "map.get(1)", "point.a"],
    print: (terms) => `console.log(${terms.join(", ")});`,
    around: (body) => `let x = 0;\nconst bump = () => ++x;\nfunction solution(stones, k) {
let y = -2, hits = 0;\nconst grid = [[1, 0], [3, 2]], map = new Map([[1, 3]]), point = { a: 2 };
${LOOP.replaceAll("int", "let")}\n${body}\n}\nreturn hits;\n}`,
  },
  python: {
    layouts: [
      "if @:\n    hits += 1",
      "if @: hits += 1",
      "if @: hits += 1\nelse: y = -y",
      "if k < 0:\n    y = 0\nelif @:  # if k:\n    hits += 1\nelse:\n    y += 1",
      "while @:\n    hits += 1\n    break",
    ],
    ...{ and: "and", or: "or", not: "not ", changing: ["bump()"] },
    terms: ["len(stones)", "stones[-1]", "table[1]", "table.get(1)", "stones[i - 2]"],
    print: (terms) => `print(${terms.join(", ")})`,
    around: (body) => `def bump():\n    global x\n    x += 1\n    return x\ndef solution(stones, k):
    global x\n    y, hits, grid, table = -2, 0, [[1, 0], [3, 2]], {1: 3}
    for i, s in enumerate(stones):\n        x = i - 1\n${body.replace(/^/gm, "        ")}\n    return hits`,
  },
  java: {
    ...braced,
    terms: ["stones.length", "list.get(1)", "list.size()", "word.length()"],
    print: (terms) => `System.out.println(${terms.join(' + " " + ')} + "");`,
    around: (body) => `import java.util.*;\nclass Solution {\nint x;\nint bump() { return ++x; }
public int solution(int[] stones, int k) {\nint y = -2, hits = 0;\nint[][] grid = {{1, 0}, {3, 2}};
List<Integer> list = new ArrayList<>(List.of(4, 1));\nString word = "abc";\n${LOOP}\n${body}\n}\nreturn hits;\n}\n}`,
  },
  cpp: {
    ...braced,
    terms: ["stones.size()", "stones.back()", "two.second", "stones.at(i)"],
    print: (terms) => `printf("${terms.map(() => "%d").join(" ")}\\n", (int) ${terms.join(", (int) ")});`,
    around: (
      body,
    ) => `#include <cstdio>\n#include <vector>\nusing namespace std;\nint x;\nint bump() { return ++x; }
int solution(vector<int> stones, int k) {\nint y = -2, hits = 0;\nint grid[2][2] = {{1, 0}, {3, 2}};
pair<int, int> two = {1, 3};\n${LOOP}\n${body}\n}\nreturn hits;\n}`,
  },
};

/** Each has its terms, and a `shape` with a `#` for each of them. */
function randomConditions({ layouts, and, or, not, changing, terms: own }) {
  let seed = 7;
  function pick(all) {
    seed = (seed * 48271) % 2147483647;
    return all[seed % all.length];
  }
  const comparison = () => `${pick(["#", "#", "# - #", "# * 2"])} ${pick(["<", "<=", "==", "!=", ">"])} #`;
  return Array.from({ length: CONDITIONS }, (_, place) => {
    const shape = pick(["?", "?", `? ${and} ?`, `? ${or} ?`, `${not}(?)`]).replaceAll("?", comparison);
    const terms = shape.match(/#/g).map(() => pick([...TERMS, ...TERMS, ...own, ...changing]));
    return { shape, terms, layout: layouts[place % layouts.length] };
  });
}

const filled = (shape, terms) => terms.reduce((text, term) => text.replace("#", term), shape);
const escaped = (text) => text.replace(/[()[\]*+.|]/g, "\\$&");

/** A term may show its value, unless something before it may have changed that. The second half may be left out. */
function allowed({ shape, terms }, values) {
  const forms = terms.map((term, place) => {
    const isSure = !terms.slice(0, place + 1).some((each) => CHANGING.includes(each));
    return isSure ? `(?:${escaped(term)}|${values[place]}|\\(${values[place]}\\))` : escaped(term);
  });
  const pattern = escaped(shape).replace(/ (&&|\\\|\\\||and|or) (.*)/, " $1 (?:…|$2)");
  return new RegExp(`^(?:${filled(pattern, forms)}|The condition)$`);
}

function testConditions(tracer, language) {
  const rules = LANGUAGES[language];
  test(`conditions show the values that they saw, and the way that the run went: ${language}`, async () => {
    const conditions = randomConditions(rules);
    const probe = (terms) =>
      rules.print(["hits", ...terms.map((term) => (CHANGING.includes(term) ? "0" : term))]);
    const blocks = conditions.map(
      ({ shape, terms, layout }) => `${probe(terms)}\n${layout.replace("@", filled(shape, terms))}`,
    );
    const code = rules.around(`${blocks.join("\n")}`);
    const steps = stepsOf((await tracer.trace({ problem: "stones", language, code }, INPUT)).stage);
    const rows = (printed) => printed.split("\n").slice(0, -1);
    const probes = rows(steps.at(-1).printed).map((row) => row.split(" "));
    let [told, withValues] = [0, 0];
    for (const { caption, printed, source } of steps) {
      const [, shown, truth] = /^(?:Line .*?\. )?(.*) is (true|false), so /.exec(caption) ?? [];
      const place = rows(printed).length - 1;
      if (!shown || /^for|k < 0\)? ?[:{]$/.test(source) || !probes[place + 1]) continue;
      const [hits, ...values] = probes[place];
      assert.equal(truth, `${probes[place + 1][0] > +hits}`, `${source}: ${caption}`);
      assert.match(shown, allowed(conditions[place % CONDITIONS], values), source);
      told += 1;
      withValues += /[a-z]/.test(shown.replace(/and|or|not/g, "")) ? 0 : 1;
    }
    assert.equal(probes.length, 4 * CONDITIONS);
    assert.ok(
      told > 0.8 * probes.length && withValues > 0.6 * told,
      `${told} told, ${withValues} with all values`,
    );
  });
}

/** Each loop ends once, after three turns. */
const LOOPS = [
  "for (int i = 0; i < 3; i++) {\n  k++;\n}",
  "for (int i = 0; i < 3; i++) k++;",
  "for (n = 6; n > 0; n -= 2)\n  k++;",
  "while (n < 3) n++;",
  "do {\n  n++;\n} while (n < 6);",
  "for (;;) {\n  if (++n == 9) break;\n}",
  "while (true) {\n  if (++n == 12) break;\n}",
].join("\n");

function testLoops(tracer, language) {
  const typed = `int n = 0;\n${LOOPS}\nreturn n;\n}`;
  const programs = {
    javascript: `function solution(stones, k) {\n${typed.replaceAll("int", "let")}`,
    java: `class Solution {\npublic int solution(int[] stones, int k) {\n${typed}\n}`,
    cpp: `#include <vector>\nint solution(std::vector<int> stones, int k) {\n${typed}`,
  };
  const code = programs[language];
  test(`a loop ends once, on the values that ended it: ${language}`, async () => {
    const steps = stepsOf((await tracer.trace({ problem: "stones", language, code }, INPUT)).stage);
    const said = (pattern) => steps.flatMap(({ caption }) => pattern.exec(caption)?.[1] ?? []).join("; ");
    assert.equal(said(/^(.*) is false, so the loop ends/), "3 < 3; 3 < 3; 0 > 0; 3 < 3; 6 < 6", language);
    assert.equal(said(/^\+\+n == \d+ is (\w+)/), "false; false; true; false; false; true", language);
    assert.equal(said(/(break) leaves the loop/), "break; break", language);
  });
}

export async function testLanguages(...languages) {
  const site = await openSite();
  const tracer = await openTracer(site);
  after(() => site.close());
  for (const language of languages) {
    testConditions(tracer, language);
    if (language !== "python") testLoops(tracer, language);
  }
  return tracer;
}
