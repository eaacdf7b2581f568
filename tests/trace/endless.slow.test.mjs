// Loops that never end, and long ones that do, in all four languages.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { openSite } from "../lib/page.mjs";
import { busy, ENDLESS, GROWING, INPUT, javascript, python } from "./programs.mjs";
import { openTracer, stepOf, stepsOf } from "./tracer.mjs";

const site = await openSite();
const tracer = await openTracer(site);
after(() => site.close());

const stageOf = async (solution) => (await tracer.trace(solution, INPUT)).stage;

const LOOP = "int turns = 0;\nwhile (wide(stones, k)) {\n  turns = (turns + 1) % 1000000;\n}\nreturn turns;";
const COUNTING = [
  javascript(LOOP.replace("int", "let"), "const wide = (a, n) => a.length >= n;\n"),
  python("turns = 0\nwhile wide(stones, k):\n    turns += 1", "def wide(a, n): return len(a) >= n\n"),
  {
    problem: "stones",
    language: "java",
    code: `class Solution {\nboolean wide(int[] a, int n) { return a.length >= n; }\nint solution(int[] stones, int k) {\n${LOOP}\n}\n}`,
  },
  {
    problem: "stones",
    language: "cpp",
    code: `bool wide(std::vector<int>& a, int n) { return a.size() >= n; }\nint solution(std::vector<int> stones, int k) {\n${LOOP}\n}`,
  },
];

for (const solution of COUNTING) {
  test(`an endless loop that counts ends after a few turns, and fits in a post: ${solution.language}`, async () => {
    const packed = await tracer.pack((await tracer.trace(solution, INPUT)).json);
    assert.ok(packed.length < 2000, `${packed.length} characters`);
    const stage = tracer.engine.Stage.ofTrace(tracer.unpack(packed), true);
    const { kind, message } = stage.traceFinding();
    assert.equal(kind, "repeat");
    assert.match(message.en, /repeats [\d,]{3,} times.* It changes turns\.$/);
    const counted = new Set(stepsOf(stage).map(({ values }) => values.turns));
    assert.ok(counted.has("3") && !counted.has("6"), [...counted].join());
    assert.match(stepOf(stage, stage.steps).caption, /Only the first .* did not finish in time/);
  });
}

test("an endless loop that asks a generator fits in a post too", async () => {
  const { json } = await tracer.trace(python("while all(s > 0 for s in stones):\n    k += 1"), INPUT);
  assert.ok((await tracer.pack(json)).length < 2000);
});

test("a loop that outlasts the recording but ends is not said to repeat", async () => {
  const { stage } = await tracer.trace(
    javascript("let n = 0;\nwhile (n < 1e6) {\n  n++;\n}\nreturn 4;"),
    INPUT,
  );
  const { kind, message } = stage.traceFinding();
  assert.equal(kind, "cut");
  assert.match(message.en, /goes on to return 4, which is right/);
  assert.ok(stage.steps > 1000);
});

test("an endless loop ends after two turns that change nothing", async () => {
  for (const program of ENDLESS) {
    const stage = await stageOf(program);
    const { kind, step, message } = stage.traceFinding();
    assert.equal(kind, "repeat");
    assert.match(message.en, /lines 3 to 6 .* nothing changed/);
    assert.ok(stage.steps < 30);
    for (const { values } of stepsOf(stage).slice(step + 1))
      assert.deepEqual([values.lo, values.hi], ["2", "3"]);
  }
});

test("a loop that only grows a list is not said to change nothing", async () => {
  for (const program of GROWING) {
    assert.match((await stageOf(program)).traceFinding().message.en, /It changes path\.$/);
  }
});

test("past the limit it plays that far, keeps the ends of long values, and gives the real ending", async () => {
  for (const program of busy(40_000)) {
    const { stage, json } = await tracer.trace(program, INPUT);
    const { cut } = JSON.parse(json);
    // On a busy machine the recorder's time runs out first.
    assert.ok(cut === "time" || (cut === "steps" && stage.steps >= 100_000), `${cut} at ${stage.steps}`);
    const { caption, values } = stepOf(stage, stage.steps);
    assert.match(caption, /recording .* return 40000/);
    const ends = values.out.slice(1, -1).split(", ");
    assert.deepEqual([ends.length, ends[0], ends[20]], [31, "2", "…"]);
    assert.ok(Math.abs(ends[30] - values.i) <= 5);
  }
});
