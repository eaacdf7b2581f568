// What a check tells before it ends, in Node, with a script in place of the sandbox.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { root } from "../../scripts/lib/shell.mjs";
import { importBundle } from "../lib/bundle.mjs";
import { py } from "./right.mjs";

const ENGINE = "build/tools/stepstones.js";
const { initSync, check } = await importBundle(["www/check/jobs.ts", ENGINE], {
  alias: { "#engine": `./${ENGINE}` },
});
initSync({ module: readFileSync(join(root, "build/tools/stepstones_bg.wasm")) });

test("every report that Stop could keep warns, once, of what the judge may lack", async () => {
  const solution = py("stones", "from itertools import batched\ndef solution(stones, k):\n    return -1");
  const run = async (_, { inputs }) => inputs.map(() => ({ end: "returned", text: "-1" }));
  const [known, { signal }] = [[], new AbortController()];
  const hear = (checked) => known.push(checked);
  const last = await check({ run, refresh() {} }, solution, signal, () => {}, hear);
  assert.notEqual(known.length, 0);
  for (const { report } of [...known, last])
    assert.equal(report.hints.filter(({ en }) => en.includes("needs Python 3.12")).length, 1);
});
