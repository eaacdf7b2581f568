// The shapes in JavaScript's and Python's traces, and whether they agree with the code's own variables.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { openSite } from "../lib/page.mjs";
import { SHAPED } from "./shaped.mjs";
import { picturesOf, testShapes } from "./shapes.mjs";
import { openTracer } from "./tracer.mjs";

const site = await openSite();
const tracer = await openTracer(site);
after(() => site.close());

const isScript = ({ solution }) => ["javascript", "python"].includes(solution.language);
testShapes(tracer, SHAPED.filter(isScript));

const picturesOfProgram = (name) =>
  picturesOf(
    tracer,
    SHAPED.find((program) => program.name === name),
  );
const textsOf = ({ groups }) => groups.flatMap(({ texts }) => texts);

/** The pictures of the steps on lines that start with `code`. */
async function picturesAt(name, code) {
  const pictures = await picturesOfProgram(name);
  const found = pictures.filter(({ source }) => source.startsWith(code));
  assert.ok(found.length > 2);
  return found;
}

test("a window holds the items that the code has summed", async () => {
  const pictures = [
    ...(await picturesAt("python-sum", "best = max")),
    ...(await picturesAt("python-trailing", "total")),
    ...(await picturesAt("python-sliding", "")).filter(
      ({ values, source }) => values.i && !source.startsWith("return"),
    ),
  ];
  for (const { chosen, values } of pictures) {
    assert.equal(
      chosen.reduce((sum, item) => sum + Number(item), 0),
      Number(values.total),
    );
  }
});

test("a range holds the items from one bound to the other", async () => {
  for (const { chosen, current, values } of await picturesAt("python-recursive-search", "if a[mid]")) {
    const items = JSON.parse(values.a).map(String);
    assert.deepEqual(current, [items[values.mid]]);
    assert.deepEqual([...chosen, ...current].sort(), items.slice(values.lo, Number(values.hi) + 1));
  }
});

test("a flood colours each cell that the code has marked, and no other", async () => {
  for (const { chosen, current, done, values } of await picturesAt("python-flood", "count += 1")) {
    const cells = (texts) => texts.filter((text) => text === "0").length;
    assert.equal(cells([...chosen, ...current, ...done]), values.visited.match(/True/g).length);
    assert.equal(cells(chosen), values.q.match(/\(/g)?.length ?? 0);
    assert.deepEqual(current, ["0", `(${values.x},${values.y})`]);
  }
});

test("a flood is not drawn on a board that the code reads the other way round", async () => {
  const { done, values } = (await picturesOfProgram("python-transposed")).at(-1);
  assert.ok(values.seen.includes("(4, 0)"));
  assert.deepEqual(done, []);
});

test("a flood goes on where its set is too long to record", async () => {
  const { groups } = (await picturesOfProgram("python-large-flood")).at(-1);
  const cells = groups.filter(({ texts, words }) => texts.join() === "0" && words.length === 0);
  assert.ok(cells.length > 0 && cells.every(({ fill }) => fill));
});

test("a grid of distances shows no number in a cell that has none yet", async () => {
  const [{ groups }] = await picturesAt("javascript-distances", "far = dist");
  const zeros = groups.filter(({ texts }) => texts.join() === "0");
  // The first row's number, the first column's, and the distance of the start.
  assert.equal(zeros.length, 3);
});

test("a deque lights the item that has come, at either end", async () => {
  for (const { chosen, values } of await picturesAt("python-both-ends", "dq.appendleft")) {
    assert.equal(chosen[0], values.s);
  }
});

test("two ends that close in light the pair that the turn has summed", async () => {
  for (const { current, values } of await picturesAt("javascript-ends", "j--")) {
    assert.equal(Number(current[0]) + Number(current[1]), Number(values.sum));
  }
});

test("the water has the middle's name, marks its longest run, and is gone at the end", async () => {
  const pictures = await picturesOfProgram("javascript-helper");
  for (const picture of pictures.filter(({ source }) => source.startsWith("if (skipped"))) {
    const { stones, people } = picture.values;
    const runs = JSON.parse(stones)
      .map((stone) => (stone < Number(people) ? "~" : " "))
      .join("")
      .split(" ");
    const longest = Math.max(...runs.map((run) => run.length));
    const texts = textsOf(picture);
    assert.deepEqual(
      texts.filter((text) => text.endsWith("in a row")),
      longest ? [`${longest} in a row`] : [],
    );
    assert.ok(!texts.some((text) => text.startsWith("people")));
  }
  const end = textsOf(pictures.at(-1));
  assert.ok(end.includes("return 3") && !end.some((text) => /^m = |in a row/.test(text)));
});

test("an image leaves out constants, temporaries and an unused argument", async () => {
  const texts = textsOf((await picturesAt("python-flood", "q.append"))[0]);
  const names = ["board", "moves", "n", "dx", "dy", "q", "count", "x", "d", "nx", "solution"];
  assert.deepEqual(
    names.filter((name) => texts.includes(name)),
    ["board", "q", "count"],
  );
});

test("a call in the tree is named for the choice that led to it", async () => {
  for (const { current, values } of (await picturesAt("python-choices", "if i ==")).slice(1)) {
    assert.equal(current[0], JSON.parse(values.picked).at(-1));
  }
});
