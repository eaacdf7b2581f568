// A trace of each right solution. Each is compiled anew, and recorded against the real clock.
import assert from "node:assert/strict";
import { test } from "node:test";
import { startCpp } from "./runtime.mjs";
import { RIGHT } from "./solutions.mjs";

const run = await startCpp();

const EXAMPLES = {
  crane: "[[[0,0,0],[1,2,0],[2,1,1]],[1,3,2,1]]",
  tuple: '["{{2,1},{2}}"]',
  banned: '[["ab","ac","b"],["a*","**"]]',
  hotel: "[1000000000000,[999999999998,999999999998,1]]",
  stones: "[[2,4,5,3],2]",
};
const ANSWERS = {
  crane: "4",
  tuple: "[2, 1]",
  banned: "1",
  hotel: "[999999999998, 999999999999, 1]",
  stones: "4",
};
/** It walks an array of 100,000 counts. */
const OUTLASTS_ITS_RECORDING = "tupleGlobal";

for (const [name, { problem, code }] of Object.entries(RIGHT)) {
  test(`a trace of ${name} shows its variables, and ends on the right answer`, async () => {
    const once = async (options) => (await run({ code, inputs: [EXAMPLES[problem]], ...options }))[0];
    const traced = await once({ tracing: true });
    if (name === OUTLASTS_ITS_RECORDING) {
      // On a busy machine the recorder's time runs out before its steps.
      assert.match(traced.recording.cut, /^(steps|time)$/);
      assert.equal((await once()).text, ANSWERS[problem]);
    } else assert.deepEqual([traced.recording.cut, traced.text], [null, ANSWERS[problem]]);
    const names = new Set(JSON.parse(traced.recording.events).map(({ set }) => set?.[1]));
    const declared = code
      .replace(/.* main\(.*|#define.*\n.*/g, "")
      .matchAll(/(?<!if \()\b(?:int|ll|long|bool|auto|string) (\w+) =/g);
    for (const [, variable] of declared) assert.ok(names.has(variable), variable);
  });
}
