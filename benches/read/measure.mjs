// Usage: node measure.mjs FOLDER official|refused INDEX. Times one text in one build, and prints JSON.
// A process of its own makes the first call as cold as a user's first paste.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { race } from "../lib/timing.mjs";
import { OFFICIAL, REFUSED } from "./texts.mjs";

const [folder, group, index] = process.argv.slice(2);
const { initSync, readInput } = await import(pathToFileURL(join(folder, "stepstones.js")).href);
initSync({ module: readFileSync(join(folder, "stepstones_bg.wasm")) });

/** V8 joins a concatenated string only when it is first read, which a pasted one does not need. */
const pasted = (/** @type {string} */ text) => Buffer.from(text).toString();

/** @param {() => unknown} task */
function timeOnce(task) {
  const start = performance.now();
  task();
  return performance.now() - start;
}

if (group === "refused") {
  const { code, make } = REFUSED[Number(index)];
  const text = pasted(make());
  console.log(
    JSON.stringify({ first: timeOnce(() => assert.throws(() => readInput("stones", text), { code })) }),
  );
} else {
  const { problem, make } = OFFICIAL[Number(index)];
  const text = pasted(make(1));
  const read = () => readInput(problem, text);
  const first = timeOnce(read);
  const longer = pasted(make(10));
  const times = race({ later: read, tenfold: () => readInput(problem, longer) }, 5);
  console.log(JSON.stringify({ bytes: text.length, first, ...times }));
}
