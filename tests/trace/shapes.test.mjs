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

/** The pictures of the steps on lines that start with `code`. */
async function picturesAt(name, code) {
  const pictures = await picturesOf(
    tracer,
    SHAPED.find((program) => program.name === name),
  );
  const found = pictures.filter(({ source }) => source.startsWith(code));
  assert.ok(found.length > 2);
  return found;
}

test("a window holds the items that the code has summed", async () => {
  const pictures = [
    ...(await picturesAt("python-sum", "best = max")),
    ...(await picturesAt("python-trailing", "total")),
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

test("an image leaves out constants, temporaries and an unused argument", async () => {
  const [{ groups }] = await picturesAt("python-flood", "q.append");
  const texts = groups.flatMap(({ texts }) => texts);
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
