// What the page's C++ tells of a run's work and memory.
import assert from "node:assert/strict";
import { test } from "node:test";
import { slowestOf, stonesInput, turnsOf } from "../lib/work.mjs";
import { startCpp } from "./runtime.mjs";

const run = await startCpp();

/** One program, to save compiles. `k` chooses what it does. */
const code = `#include <bits/stdc++.h>
#define REP(i, n) for (int i = 0; i < (n); i++)
using namespace std;
int leaves(int depth) { return depth == 0 ? 1 : leaves(depth - 1) + leaves(depth - 1); }
int lookUp(set<int> seen, int stone) { return stone > 0; }
int counted(vector<int>& stones) {
  set<long long> taken; int left = 7;
  REP(at, stones.size()) { long long room = 1;
    while (taken.count(room)) room++;
    taken.insert(room); }
  do left--; while (left > 0);
  return leaves(5) + count_if(stones.begin(), stones.end(), [](int stone) { return stone > 0; });
}
int hidden(vector<int>& stones, int way) {
  set<int> seen; vector<int> rest(stones), copy; int sum = 0;
  for (int stone : stones) {
    REP(idle, 20) sum = max(sum, idle);
    if (way == 1) sum += *max_element(stones.begin(), stones.end());
    if (way == 2) rest.erase(rest.begin());
    if (way == 3) seen.insert(stone);
    if (way == 3) sum += lookUp(seen, stone);
    if (way == 4) copy = stones;
    REP(more, 2) sum++;
    if (way == 5) for (int at = 0; at < count(rest.begin(), rest.end(), stone); at++)
      sum++;
  }
  return sum + copy.size();
}
int held(int way, int k) {
  if (way == 1) { vector<bool> used(8 * k); used[way] = true; return count(used.begin(), used.end(), true); }
  if (way == 2) { short used[k]; REP(at, k) used[at] = at; return used[k / 2]; }
  if (way == 3) { list<array<char, 300>> all; REP(at, k / 100) all.emplace_back(); return all.size(); }
  int sum = 0;
  REP(at, k) { vector<int> garbage(at % 100 + 1, at); sum += garbage.back(); }
  return sum;
}
int solution(vector<int> stones, int k) {
  if (k >= 1000) return held(stones[0], k);
  if (k < 0) for (int at = 0; ; at++) k += stones[at];
  return k == 0 ? counted(stones) : hidden(stones, k);
}`;
const lineOf = (text) => code.split("\n").findIndex((line) => line.includes(text)) + 1;
const once = async (input, options) => (await run({ code, inputs: [input], ...options }))[0];

test("each loop's turn and each call is counted on its line", async () => {
  const outcome = await once(stonesInput(40, 0), { profiling: true });
  assert.equal(outcome.text, String(2 ** 5 + 40));
  const turns = { 4: 2 ** 6 - 1, 6: 1, 8: 40, 9: (40 * 39) / 2, 11: 7, 12: 40, [lineOf("solution")]: 1 };
  assert.deepEqual(turnsOf(outcome), turns);

  const failing = await once(stonesInput(9, -1), { profiling: true });
  assert.deepEqual([failing.end, turnsOf(failing)[failing.line]], ["undefined", 10]);
});

test("the line that hides the work has the most time, also in a run that is stopped", async () => {
  for (const [index, text] of ["max_element", "erase", "+= lookUp", "copy = ", "way == 5"].entries()) {
    const outcome = await once(stonesInput(200_000, index + 1), { profiling: true, limitMs: 300 });
    assert.deepEqual([outcome.end, slowestOf(outcome)], ["timed-out", lineOf(text)], JSON.stringify(outcome));
  }
});

test("what a run holds is weighed, and its garbage is not", async () => {
  for (const bytesEach of [0, 1, 2, 3]) {
    const { heldBytes } = await once(`[[${bytesEach}], 100000]`, { weighs: true });
    assert.equal(Math.round(heldBytes / 100_000), bytesEach, `held ${heldBytes}`);
  }
});
