// Whole checks of C++ in the checker, by the real clock.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { check, checkButton, openChecker, paste, suspectLine } from "../check/page.mjs";
import { changed } from "../check/right.mjs";
import { openSite } from "../lib/page.mjs";
import { RIGHT, WRONG } from "./solutions.mjs";

const site = await openSite();
after(() => site.close());
// One page serves all, so that the compiler starts once.
const page = await openChecker(site, { problem: "crane" });

const button = (name) => page.getByRole("button", { name, exact: true });
const stones = (body) => ({
  problem: "stones",
  language: "cpp",
  code: `#include <vector>\nint solution(std::vector<int> stones, int k) {\n  ${body}\n}`,
});

const VARIABLES = {
  craneCountsPairs: "board",
  tupleLongestFirst: "s",
  bannedNeverFrees: "visit",
  hotelSkipsRoom: "parent",
  stonesLate: "stones",
};
for (const [name, variable] of Object.entries(VARIABLES)) {
  test(`${name} leads to a small input, its faulty line and its own variables`, async () => {
    const report = await check(page, WRONG[name]);
    assert.equal(report.verdict, "wrong", report.text);
    assert.ok(report.params.join().length < 120, report.params.join());
    assert.equal((await suspectLine(page)).line, WRONG[name].slip);
    await button("Step through my code").click();
    const region = page.getByRole("region", { name: "Your code, step by step" });
    await region.locator(`[data-variable="${variable}"]`).waitFor({ state: "attached" });
  });
}

test("right answers that rest on a variable with no value are no pass", async () => {
  const code = `#include <bits/stdc++.h>
using namespace std;
int solution(vector<int> stones, int k) {
  int low = 1, high = 200000000;
  while (low < high) {
    int middle = (low + high + 1) / 2, gap = 0;
    bool crosses;
    for (int stone : stones) if ((gap = stone < middle ? gap + 1 : 0) >= k) crosses = false;
    if (crosses) low = middle; else high = middle - 1;
  }
  return low;
}`;
  const { verdict, finding, text } = await check(page, { problem: "stones", language: "cpp", code });
  assert.deepEqual([verdict, finding], ["incomplete", "unset"]);
  assert.match(text, /never given a value/);
});

test("a recursive union-find is not blamed for our stack, and leads to the judge", async () => {
  const report = await check(page, RIGHT.hotelRecursive);
  assert.deepEqual([report.verdict, report.finding], ["incomplete", "deep"]);
  assert.match(report.text, /judge's stack has a limit too/);
  assert.equal(report.correctness, "passed");
  assert.ok(await page.getByRole("link", { name: "Open the judge's page" }).isVisible());
  assert.match(await page.getByRole("textbox", { name: "Test block" }).inputValue(), /#include/);
});

test("recursion that is too deep on every kind of input is not blamed either", async () => {
  const code = `#include <bits/stdc++.h>
using namespace std;
deque<int> window;
int best(vector<int>& stones, int k, int i) {
  if (i == stones.size()) return INT_MAX;
  while (!window.empty() && stones[window.back()] <= stones[i]) window.pop_back();
  window.push_back(i);
  if (window[0] <= i - k) window.pop_front();
  int here = i + 1 < k ? INT_MAX : stones[window[0]];
  return min(here, best(stones, k, i + 1));
}
int solution(vector<int> stones, int k) { return best(stones, k, 0); }`;
  const report = await check(page, { problem: "stones", language: "cpp", code });
  assert.deepEqual([report.verdict, report.finding], ["incomplete", "deep"]);
});

test("a compile error, an endless loop and a variable with no value are each named", async () => {
  const broken = await check(page, stones("return stones;"));
  assert.deepEqual([broken.finding, broken.line], ["cannot-run", 3]);
  assert.match(broken.text, /Compile error.*no viable conversion/s);
  const endless = await check(page, stones("while (k > 0) k |= 1; return 0;"));
  assert.deepEqual([endless.finding, endless.line], ["endless", 3]);
  const unset = await check(page, stones("int sum; for (int stone : stones) sum++; return sum;"));
  assert.match(unset.text, /never given a value/);
});

test("undefined behaviour, a catch and an open order each say what is not known", async () => {
  const undefinedBehaviour = await check(page, stones("return stones[stones.size()];"));
  assert.equal(undefinedBehaviour.verdict, "error");
  assert.match(undefinedBehaviour.text, /judge may let it pass/);

  const caught = await check(
    page,
    changed(RIGHT.craneStack, "int answer = 0;", "int answer = 0; try { moves.at(2); } catch (...) {}"),
  );
  assert.deepEqual(
    [caught.verdict, caught.finding, caught.params[1].split(",").length],
    ["incomplete", "catch", 1],
  );

  const tied =
    "int answer = 0; vector<int> two{0, 1}; sort(two.begin(), two.end(), [](int, int) { return false; }); answer = two[0];";
  const ordered = await check(page, changed(RIGHT.craneStack, "int answer = 0;", tied));
  assert.deepEqual([ordered.verdict, ordered.finding], ["incomplete", "order"]);
  assert.equal((await check(page, RIGHT.tupleStream)).verdict, "correct");
});

// The compiler has started by here, so Stop meets a check and not a download.
test("Stop ends a check, and the next one works", async () => {
  // Each case takes a fifth of a second on any machine, so the check cannot end before the click.
  const now = "chrono::steady_clock::now()";
  const wait = `for (auto end = ${now} + 200ms; ${now} < end; );`;
  await paste(page, changed(RIGHT.stonesTree, "int k) {", `int k) { ${wait}`));
  await checkButton(page).click();
  await button("Stop").first().click();
  await page.getByText("Stopped.").or(page.locator('[data-finding="stopped"]')).waitFor();
  const report = await check(page, stones("return stones[k];"));
  assert.match(report.verdict, /wrong|error/);
});

test("none of these checks wrote an error to the console", () => assert.deepEqual(page.errors, []));
