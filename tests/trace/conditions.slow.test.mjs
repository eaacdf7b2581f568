// The real clock decides whether a trace of these languages is finished.
import assert from "node:assert/strict";
import { test } from "node:test";
import { testLanguages } from "./conditions.mjs";
import { INPUT } from "./programs.mjs";
import { stepsOf } from "./tracer.mjs";

const tracer = await testLanguages("java", "cpp");

test("a condition after a declaration shows no value from before it", async () => {
  const code = `#include <vector>\nint solution(std::vector<int> stones, int k) {
int x = 1;\nif (int x = 9; x > 20) {\n  k = 0;\n}\nreturn x;\n}`;
  const steps = stepsOf((await tracer.trace({ problem: "stones", language: "cpp", code }, INPUT)).stage);
  assert.match(steps.map(({ caption }) => caption).join("\n"), /^x > 20 is false, so line 5 is skipped/m);
});
