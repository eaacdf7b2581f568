// readInput as JavaScript sees it. The Rust tests beside this file cover the spellings.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { initSync, readInput } from "../../pkg/stepstones.js";

initSync({ module: readFileSync(new URL("../../pkg/stepstones_bg.wasm", import.meta.url)) });

test("one case has no optional keys", () => {
  assert.deepEqual(readInput("stones", "[7, 1], 2"), { input: { stones: [7, 1], k: 2 }, notes: [] });
});

test("several cases give the first, and all of them", () => {
  const first = { input: { k: 10 ** 12, room_number: [2, 2] }, notes: [], expected: [2, 3] };
  const second = { input: { k: 1, room_number: [1] }, notes: [] };
  assert.deepEqual(readInput("hotel", "1e12, [2,2], [2,3]\n1, [1]"), { ...first, cases: [first, second] });
});

test("notes come in the language asked for", () => {
  assert.deepEqual(readInput("stones", "// [1], 1").notes, ["The values were read from comments."]);
  assert.deepEqual(readInput("stones", "// [1], 1", "ko").notes, ["주석 안에 있는 값을 읽었습니다."]);
});

test("refusals are Errors with a place, and the module works afterwards", () => {
  const place = { name: "Error", code: "out-of-range", field: "stones", line: 2, column: 2 };
  assert.throws(() => readInput("stones", "[1,\n -1], 1"), place);
  assert.throws(() => readInput("stones", " ".repeat(2 ** 26 + 1)), { code: "too-large" });
  assert.throws(() => readInput("stones", [1]), { code: "wrong-type", field: "text" });
  assert.throws(() => readInput("rocks", "[1], 1"), { code: "unknown-name", field: "problem" });
  assert.deepEqual(readInput("tuple", "{{1}}").input, { s: "{{1}}" });
});
