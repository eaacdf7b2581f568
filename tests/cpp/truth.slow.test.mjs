// The values in a trace of C++, against those that the same program prints when g++ builds it.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { after, test } from "node:test";
import { assertTrue, changesOf, withPrints } from "../trace/truth.mjs";
import { openGcc, skip } from "./gcc.mjs";
import { startCpp } from "./runtime.mjs";

const folder = new URL("traced/", import.meta.url);
const read = (name) => readFileSync(new URL(name, folder), "utf8");
const INPUT = "[[4,6,1,3],2]";

const [run, gcc] = [await startCpp(), openGcc()];
after(() => gcc.close());

async function trace(code) {
  const [outcome] = await run({ code, inputs: [INPUT], tracing: true });
  assert.equal(outcome.end, "returned", outcome.text);
  return outcome;
}

for (const name of readdirSync(folder).filter((file) => file.endsWith(".cpp"))) {
  test(`a trace of ${name} has the values of a native run`, { skip }, async () => {
    const code = read(name);
    const printing = withPrints(code, (line, expressions) => `showLine(${[line, ...expressions]});`);
    const [[output], traced] = await Promise.all([gcc.run(read("show.h") + printing, [INPUT]), trace(code)]);
    const end = output.lastIndexOf("\n");
    assert.equal(traced.text, output.slice(end + 1));
    assertTrue(code, traced.recording, output.slice(0, end));
  });
}

test("each change is made once, to one variable, on its own line", async () => {
  const { recording } = await trace(`#include <vector>
    void bump(int depth, int& hits) {
      if (depth) return bump(depth - 1, hits);
      hits++;
    }
    int solution(std::vector<int> a, int k) {
      int hits = 0;
      bump(2, hits);
      auto add = [&](int by) { return hits += by; };
      add(5);
      while (k-- > 1) {
        int hits = 20;
      }
      do {
        a[0] = 0;
      } while (++k < 1);
      return hits;
    }`);
  const changes = changesOf(recording);
  const of = (name) => changes.filter((change) => change.includes(` ${name}`));
  assert.deepEqual(of("hits"), ["7: hits = 0", "4: hits = 1", "9: hits = 6", "12: hits@12 = 20"]);
  assert.deepEqual(of("k"), ["6: k = 2", "11: k = 1", "11: k = 0", "16: k = 1"]);
});
