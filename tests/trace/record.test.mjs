// The recorders, in the real workers, and what the engine makes of their traces.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { changed, js, py, RIGHT } from "../check/right.mjs";
import { openSite } from "../lib/page.mjs";
import { CORNERS, INPUT, javascript, python } from "./programs.mjs";
import { openTracer, stepOf, stepsOf } from "./tracer.mjs";

const site = await openSite();
const tracer = await openTracer(site);
after(() => site.close());

const CRANE = "[[0,0,0,0,0],[0,0,1,0,3],[0,2,5,0,1],[4,2,4,4,2],[3,5,1,3,1]], [1,5,3,5,1,2,1,4]";
const HOTEL = "10, [1,3,4,1,3,1]";
const result = ({ end, text, line, printed }) => ({ end, text, line, printed });
const stageOf = async (solution, input = INPUT) => (await tracer.trace(solution, input)).stage;

for (const [name, solution] of Object.entries(CORNERS)) {
  test(`tracing leaves the result as it is: ${name}`, async () => {
    const { json, plain, traced, stage } = await tracer.trace(solution, INPUT);
    const { cut, ending } = JSON.parse(json);
    assert.equal(ending.text, plain.text);
    assert.equal(plain.end === "returned", !/uncaught|overflow|recursion limit/.test(name), plain.text);
    if (!cut) assert.deepEqual(result(traced), result(plain));
    if (plain.end !== "returned") assert.equal(stepOf(stage, stage.steps).line, plain.line);
    for (let step = 0; step <= Math.min(stage.steps, 300); step++) assert.ok(stepOf(stage, step).caption);
    assert.equal(stepOf(stage, stage.steps).printed ?? "", cut ? "" : plain.printed);
  });
}

test("right solutions give the same answers when traced, and nothing is claimed of them", async () => {
  for (const [name, solution] of Object.entries(RIGHT)) {
    const source = new tracer.engine.Source(solution.problem);
    const { plain, traced, stage } = await tracer.trace(solution, source.text());
    assert.deepEqual(result(traced), result(plain), name);
    assert.equal(stage.traceFinding(), undefined, name);
    assert.match(stepOf(stage, stage.steps).caption, /which is right/, name);
  }
});

test("each step's values are those that the code itself prints there", async () => {
  const programs = [
    javascript(
      "const a = [], m = {};\nfor (let i = 0; i < 80; i++) {\nif (i % 7 == 3) a.shift(); else a.splice(i % 3, 0, [i]);\nif (i % 5 == 0) a.reverse()[0].push(k++);\nconsole.log(JSON.stringify(a.slice(0, 3)), a.length, k);\n}",
    ),
    python(
      "a = []\nfor i in range(80):\n    a.pop(0) if i % 7 == 3 else a.insert(i % 3, [i])\n    if i % 5 == 0: a.reverse(); a[0] += [k]; k += 1\n    print(str(a[:3]).replace(' ', ''), len(a), k)",
    ),
  ];
  for (const program of programs) {
    const steps = stepsOf(await stageOf(program));
    const printing = steps.filter((step, at) => at > 0 && step.printed !== steps[at - 1].printed);
    assert.equal(printing.length, 80);
    for (const { values, printed } of printing) {
      const list = JSON.parse(values.a);
      assert.equal(
        printed.trimEnd().split("\n").at(-1),
        `${JSON.stringify(list.slice(0, 3))} ${list.length} ${values.k}`,
      );
    }
  }
});

test("the lit line is the one that made the marked change", async () => {
  const programs = [
    javascript(
      "const a = [];\nfor (const s of stones.slice(2)) {\n  let t = s;\n  t += 1;\n}\nconst b = a;\nb.push(k);\nreturn 0;",
    ),
    python("a = []\nfor s in stones[2:]:\n    t = s\n    t += 1\n\nb = a\nb.append(k)\nreturn 0"),
  ];
  for (const program of programs) {
    const changes = stepsOf(await stageOf(program)).filter((step) => step.changed.length > 0);
    const expected = ["2 a", "3 s", "4 t", "5 t", "3 s", "4 t", "5 t", "7 b", "8 a,b"];
    assert.deepEqual(
      changes.map(({ line, changed }) => `${line} ${changed}`),
      expected,
      program.language,
    );
  }
});

test("a condition is called true or false as the code takes it", async () => {
  const programs = [
    javascript("for (const s of stones) {\n  if (s > 3) {\n    k++;\n  }\n}"),
    python("for s in stones:\n    if s > 3:\n        k += 1"),
  ];
  for (const program of programs) {
    const conditions = stepsOf(await stageOf(program)).filter(({ line }) => line === 3);
    const said = conditions.map(({ caption }) => /true|false/.exec(caption)?.[0]);
    assert.deepEqual(said.slice(0, 4), ["false", "true", "true", "false"], program.language);
  }
});

test("a list keeps its items while its sort calls back", async () => {
  const steps = stepsOf(await stageOf(python("stones.sort(key=lambda s: -s)\nstones.clear()\nreturn k")));
  assert.deepEqual([...new Set(steps.map(({ values }) => values.stones))].filter(Boolean), [
    "[2, 4, 5, 3]",
    "[5, 4, 3, 2]",
    "[]",
  ]);
  assert.equal(
    steps.findIndex(({ values }) => values.stones === "[]"),
    steps.length - 2,
  );
});

test("a recursive closure has its stack, its own variables and those around it", async () => {
  const programs = [
    javascript(
      "let calls = 0;\nfunction down(n) {\n  calls += 1;\n  if (n) down(n - 1);\n}\ndown(2);\nreturn calls;",
    ),
    python(
      "calls = 0\ndef down(n):\n    nonlocal calls; calls += 1\n    if n: down(n - 1)\n\ndown(2)\nreturn calls",
    ),
  ];
  for (const program of programs) {
    const deepest = stepsOf(await stageOf(program)).findLast(({ stack }) => stack.length === 4);
    assert.deepEqual(deepest.stack.slice(0, 3), ["down(0)", "down(1)", "down(2)"]);
    assert.deepEqual(deepest.values, { n: "0", stones: "[2, 4, 5, 3]", k: "2", calls: "3" });
  }
});

test("an exception ends on its line, inside the call that raised it", async () => {
  for (const name of ["an uncaught error", "an uncaught exception"]) {
    const stage = await stageOf(CORNERS[name]);
    const last = stepOf(stage, stage.steps);
    assert.deepEqual([last.stack.length, last.values.n, stage.traceFinding().kind], [4, "0", "exception"]);
    assert.match(last.caption, /TypeError|IndexError/);
  }
});

const MISMATCHES = [
  [
    "a counter",
    changed(RIGHT.craneJs, "count += 2", "count++"),
    CRANE,
    13,
    "4",
    /After move 4, count is 1\. By the rules it is 2/,
  ],
  [
    "a basket",
    changed(RIGHT.cranePy, "                break\n", ""),
    CRANE,
    13,
    "1",
    /After move 1, basket is \[4, 3\]\. By the rules it is \[4\]/,
  ],
  [
    "a basket with a floor, in a callback",
    js(
      "crane",
      "function solution(b, moves) {\n  let n = 0, s = [0];\n  moves.forEach((m) => {\n    const row = b.find((r) => r[m - 1]);\n    if (!row) return;\n    if (s.at(-1) == row[m - 1]) { s.pop(); n += 2; }\n    else s.push(row[m - 1]);\n  });\n  return n;\n}",
    ),
    CRANE,
    7,
    "4",
    /After move 4, s is \[0, 4, 3, 1, 3\]/,
  ],
  [
    "an answer list",
    py(
      "hotel",
      "def solution(k, wanted):\n    out = []\n    for room in wanted:\n        if room in out:\n            room += 1\n        out.append(room)\n    return out",
    ),
    HOTEL,
    6,
    "5",
    /out\[4\] becomes 4 here.* should be 5/,
  ],
  [
    "a minimum that falls too far",
    python(
      "best = float('inf')\nfor i in range(len(stones)):\n    best = min(best, max(stones[i:i + k]))\nreturn best",
    ),
    INPUT,
    4,
    "1",
    /best falls to 3 here.* answer is 4/,
  ],
  [
    "a set that grows too large",
    py(
      "banned",
      "def solution(ids, bans):\n    found = set()\n    for a in ids:\n        for b in ids:\n            if a != b:\n                found.add((a, b))\n    return len(found)",
    ),
    '["a","b"], ["*","*"]',
    6,
    "end",
    /found grows to 2 items here.* answer is 1/,
  ],
];

for (const [name, solution, input, line, round, message] of MISMATCHES) {
  test(`the first wrong place is found in ${name}`, async () => {
    const finding = (await stageOf(solution, input)).traceFinding();
    assert.match(finding.message.en, message);
    assert.deepEqual([finding.line, Object.fromEntries(finding.ours).at], [line, round]);
  });
}

test("nothing is claimed of a wrong answer whose variables cannot be matched", async () => {
  const unmatched = [
    [python("best = 0\nfor s in stones:\n    best = s * 2\nreturn best"), INPUT],
    [python("return min(stones)"), INPUT],
    [js("hotel", "function solution(k, rooms) {\n  return rooms.map((room) => room + 1);\n}"), HOTEL],
    [changed(RIGHT.craneJs, "count += 2", "count++", "return count", "return count * 3"), CRANE],
  ];
  for (const [solution, input] of unmatched) {
    assert.equal((await stageOf(solution, input)).traceFinding(), undefined, solution.code);
  }
});

test("a packed trace plays the same, and an excerpt keeps its steps", async () => {
  const { json, stage } = await tracer.trace(RIGHT.cranePy, CRANE);
  const packed = await tracer.pack(json);
  const open = (text) => stepsOf(tracer.engine.Stage.ofTrace(tracer.unpack(text), true));
  const steps = stepsOf(stage);
  assert.deepEqual(open(packed), steps);
  const excerpt = open(await tracer.packUpTo(packed, 20));
  assert.deepEqual(excerpt.slice(0, -1), steps.slice(0, 21));
  assert.equal(tracer.tooLong(packed), undefined);
  assert.match(tracer.tooLong("x".repeat(tracer.MOST_PACKED + 1)).en, /200,001 characters/);
  for (const broken of ["", packed.slice(0, -40), "not a trace!"])
    assert.throws(() => open(broken), { code: "bad-trace" });
});
