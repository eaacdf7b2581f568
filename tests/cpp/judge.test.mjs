// Where the page's 32-bit Clang and libc++ could differ from the judge's compiler, and what is done about it.
import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { choices, choosing, stones } from "./programs.mjs";
import { startCpp } from "./runtime.mjs";

const run = await startCpp();
const once = async (code) => (await run({ code, inputs: ["[[2,4,5],2]"] }))[0];

describe("what Clang refuses on the judge is refused in its words", () => {
  for (const [body, message] of [
    ["bool seen[k] = {false}; return seen[0];", /variable-sized object may not be initialized/],
    ["long long room = k; vector<int> rooms{room, room}; return 0;", /cannot be narrowed/],
    ["vector<long long> sizes = {stones.size()}; return 0;", /cannot be narrowed/],
    [
      "vector<string> ours{stones.size()}; long long wide = k; int cut{wide}; return 0;",
      /'long long' to 'int'/,
    ],
    ["for (register int i = 0; i < k; i++); return 0;", /does not allow 'register'/],
    ["long room = 1; return max(room, 0LL);", /no matching function for call to 'max'/],
    ["size_t at = stones; return at;", /to 'size_t'/],
  ]) {
    test(body, async () => {
      const { end, line, text } = await once(stones(body));
      assert.deepEqual([end, line], ["syntax", 4], text);
      assert.match(text, message);
    });
  }
});

test("an error that only widening causes is not called the code's", async () => {
  const { end, line } = await once(
    stones("return f(1L);", "int f(long) { return 1; } int f(long long) { return 2; }"),
  );
  assert.deepEqual([end, line], ["missing-package", 2]);
});

test("a result is said to rest on an order, or on a missing value, only where it does", async () => {
  const table = "unordered_set<int> table{3, 14, 15, 92, 65, 35};";
  const pairs = "vector<pair<int, int>> pairs{{1, 7}, {0, 8}, {1, 9}};";
  const byFirst = "sort(pairs.begin(), pairs.end(), [](auto a, auto b) { return a.first < b.first; });";
  const cases = [
    [`${table} long long all = 0; for (int x : table) all = all * 100 + x; return all;`, "order"],
    [`${table} return accumulate(table.begin(), table.end(), 0);`, "nothing"],
    [
      `${table} vector<int> all(table.begin(), table.end()); sort(all.begin(), all.end()); return all[1];`,
      "nothing",
    ],
    [`${pairs} ${byFirst} return pairs[1].second;`, "order"],
    [`${pairs} ${byFirst} return pairs[0].second;`, "nothing"],
    [`${pairs} ${byFirst.replace("sort", "stable_sort")} return pairs[1].second;`, "nothing"],
    [`${pairs} sort(pairs.begin(), pairs.end()); return pairs[1].second;`, "nothing"],
    [
      "vector<int> all(40); iota(all.begin(), all.end(), 0); sort(all.begin(), all.end(), [](int a, int b) { return a % 2 < b % 2; }); return all[0] * 100 + all[1];",
      "order",
    ],
    [`${table} return table.size() + random_device()();`, "nothing"],
    ["int gap; return gap >= 0;", "unset"],
    ["int gap; gap = 1; return gap;", "nothing"],
  ];
  const bodies = cases.map(([body]) => body);
  const outcomes = await run({ code: choosing(bodies), inputs: choices(bodies) });
  for (const [k, { end, text, reordered, readsUnset }] of outcomes.entries()) {
    assert.equal(end, "returned", text);
    assert.equal(reordered ? "order" : readsUnset ? "unset" : "nothing", cases[k][1], bodies[k]);
  }
});

test("a solution may have default values, and one that is generic is not blamed", async () => {
  const ends = async (head) => {
    const { end, text } = await once(`#include <vector>\n${head} { return stones[0] + k + more; }`);
    return `${end}: ${text}`;
  };
  assert.equal(
    await ends("int solution(std::vector<int>& stones, int k = 0, int more = 10)"),
    "returned: 14",
  );
  assert.equal(
    await ends("int more; int solution(const auto& stones, int k)"),
    "missing-package: template solution",
  );
  assert.match(await ends("int solution(std::vector<int> stones, int k, int more)"), /^no-function/);
});

test("two arrays that pass our heap are not taken for a runaway loop", async () => {
  const endOf = async (body) => (await run({ code: stones(body), inputs: ["[[1],1]"], light: true }))[0].end;
  assert.equal(await endOf("vector<short> a(200000001), b(200000001); return a[k] + b[k];"), "heap");
  assert.equal(await endOf("vector<long long> all; while (k) all.push_back(k); return 0;"), "memory");
});

test("of two overloads, the one that the judge calls is run", async () => {
  const helper = "int solution(vector<int>& stones, int k, int at) { return stones[at]; }";
  assert.equal((await once(stones("return solution(stones, k, 1);", helper))).text, "4");
});
