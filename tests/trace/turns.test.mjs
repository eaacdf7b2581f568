// The default sheet and GIF of a learner's searches and scans.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { openSite } from "../lib/page.mjs";
import { ALGORITHMS } from "./algorithms.mjs";
import { openTracer, stepOf } from "./tracer.mjs";

const site = await openSite();
const tracer = await openTracer(site);
after(() => site.close());

const STYLE = { width: 720, theme: "light", lang: "en", captions: true, code: "python" };

const stages = {};
for (const [name, program] of Object.entries(ALGORITHMS)) {
  const { json } = await tracer.trace(program, program.input);
  stages[name] = tracer.engine.Stage.ofTrace(tracer.unpack(json));
}

/** Each panel's label and caption, as the sheet's alt text has them. */
function panelsOf(stage, count, steps = stage.keySteps(0, stage.steps, count)) {
  const [told] = stage.sheet(STYLE, steps).alt.split(" The author's code");
  return told.split(/ (?=(?:Start|End|(?:Turn|Call) \d+ of \d+|Back in call \d+|Step \d+)[:,] )/).slice(1);
}

const argumentsOf = (name) => JSON.parse(`[${ALGORITHMS[name].input}]`);
const secondsOf = (film) => film.delays.reduce((sum, delay) => sum + delay) / 100;

test("a binary search has a panel for each middle, with the bound that moved", () => {
  const [stones, k] = argumentsOf("search-py");
  const expected = [];
  for (let [left, right] = [1, Math.max(...stones)]; left <= right; ) {
    const mid = (left + right) >> 1;
    const isSunk = stones
      .map((stone) => +(stone <= mid))
      .join("")
      .includes("1".repeat(k));
    [left, right] = isSunk ? [left, mid - 1] : [mid + 1, right];
    expected.push(
      `= ${mid}: count counts .* in a row .*; count >= k is ${isSunk} .* ${isSunk ? `right = .*${right}` : `left = .*${left}`}\\.$`,
    );
  }
  const [start, ...turns] = panelsOf(stages["search-py"], 8);
  assert.match(start, /^Start: .*left = 1, right = 5.* while left <= right/);
  assert.match(turns.pop(), /^End: left <= right is false \(3 <= 2\).* returns 3/);
  assert.equal(turns.length, expected.length);
  for (const [place, turn] of turns.entries()) assert.match(turn, new RegExp(expected[place]));
});

test("a long search keeps its first turn, its last, and the first that goes the other way", () => {
  const panels = panelsOf(stages["search-js"], 5);
  assert.deepEqual(
    panels.slice(1, -1).map((panel) => /^Turn (\d+) of 27.* returns (\w+)/.exec(panel).slice(1).join(" ")),
    ["1 false", "26 true", "27 false"],
  );
});

for (const name of ["bfs-py", "bfs-js", "bfs-java", "bfs-cpp"]) {
  test(`a search of a grid says what each turn takes and adds: ${name}`, () => {
    const [[board], queue, expected] = [argumentsOf(name), [[0, 0]], []];
    for (const [row, column] of queue) {
      const around = [1, -1].flatMap((by) => [
        [row + by, column],
        [row, column + by],
      ]);
      const fresh = around.filter(
        ([r, c]) => board[r]?.[c] === 0 && !queue.some((cell) => `${cell}` === `${r},${c}`),
      );
      queue.push(...fresh);
      expected.push([[row, column], ...fresh].map((cell) => cell.join(", ")));
    }
    const turns = panelsOf(stages[name], 12).slice(1, -1);
    assert.equal(turns.length, 10);
    for (const turn of turns) {
      const [, number, count, moved] = /^Turn (\d+) of (\d+): Takes ([^;]*)/.exec(turn);
      assert.deepEqual([+count, moved.match(/(?<=[[(])\d, \d/g)], [queue.length, expected[number - 1]]);
    }
  });
}

test("backtracking shows a result, a dead end and the way back", () => {
  const sheets = {
    "queens-cpp": [
      /dead end: none of col = 0, 1, 2, 3/,
      /Back in place.*cols loses 2/,
      /row == n is true.*answer/,
    ],
    "subsets-js": [/6 > 5.*goes back/, /Back in go.*path loses 4/, /sum === 5 is true.*count/],
    "assign-py": [/found gains \("crodo", "frodo"\)/, /Back in dfs.*picked loses "frodo"/],
  };
  for (const [name, wanted] of Object.entries(sheets))
    for (const said of wanted) assert.match(panelsOf(stages[name], 6).join("\n"), said);
});

test("every default GIF covers the whole run in about 20 s, and no two panels say the same", () => {
  for (const [name, stage] of Object.entries(stages)) {
    assert.deepEqual([...stage.clip(STYLE, "round", 3)], [0, stage.steps], name);
    const seconds = secondsOf(stage.film(STYLE, "round", 0, stage.steps));
    assert.ok(seconds > 10 && seconds < 34, `${name}: ${seconds}`);
    const panels = panelsOf(stage, 8);
    assert.ok(
      panels.length >= 5 && panels.every((panel) => !panel.startsWith("Step") && panel.length < 210),
      name,
    );
    assert.equal(new Set(panels.map((panel) => panel.replace(/^.*?: /, ""))).size, panels.length, name);
  }
});

test("an author's steps, notes and pace hold", () => {
  const stage = stages["search-py"];
  assert.deepEqual(panelsOf(stage, 0, Uint32Array.of(7)), ["Step 7: 2 - 3 <= 0 is true, so line 9 runs."]);
  assert.ok(stage.film(STYLE, "step", 3, 4).alt.includes(`Step 4: ${stepOf(stage, 4).caption}`));
  stage.tell("", "40: Look here", "");
  assert.ok(panelsOf(stage, 8).includes("Step 40, the author says: “Look here”"));
  assert.match(stage.film(STYLE, "round", 0, stage.steps).alt, /Look here/);
});
