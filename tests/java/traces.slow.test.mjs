// Traces of Java, which are recorded against the real clock.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { openSite } from "../lib/page.mjs";
import { inputs } from "../listings/inputs.mjs";
import { openTracer, stepsOf } from "../trace/tracer.mjs";
import { LISTINGS } from "./listings.mjs";
import { summary } from "./runtime.mjs";
import { named, RIGHT } from "./solutions.mjs";

const site = await openSite();
after(() => site.close());
const tracer = await openTracer(site);

async function trace(solution, input) {
  const { plain, traced, stage } = await tracer.trace(solution, input);
  assert.equal(summary(traced), summary(plain), solution.name);
  return stepsOf(stage);
}

test("every solution traces to the result that it has untraced", async () => {
  for (const solution of [...LISTINGS, ...RIGHT]) {
    const input = inputs[solution.problem].small[0].map((value) => JSON.stringify(value)).join(", ");
    const steps = await trace({ ...solution, language: "java" }, input);
    assert.ok(steps.length > 5, solution.name);
  }
});

test("a trace shows fields, objects, recursion and the line of an exception", async () => {
  const found = await trace(named("hotel with a recursive find"), "10, [1, 1]");
  const deepest = found.findLast(({ line }) => line === 15);
  assert.deepEqual(deepest.values, { next: "{1: 2, 2: 3}", room: "2" });

  const korean = await trace(named("crane with Korean names"), "[[0, 0], [1, 2]], [1, 2]");
  assert.equal(korean.at(-2).values.바구니, "[1, 2]");
  assert.equal(korean.find(({ line }) => line === 19).values.doll, "1");

  const runs = await trace(named("hotel with a helper class"), "10, [4]");
  assert.match(runs.at(-2).values.runs, /4: Run.*end.*4/);

  const thrown = await trace(named("crane with a Stack: !stack"), "[[1]], [1]");
  assert.equal(thrown.at(-1).line, 10);
  assert.match(thrown.at(-1).caption, /EmptyStackException/);
});
