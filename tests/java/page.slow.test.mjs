// Whole checks of Java in the checker.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { check, openChecker, suspectLine } from "../check/page.mjs";
import { assertReport } from "../check/report.mjs";
import { openRunner } from "../check/runner.mjs";
import { openSite } from "../lib/page.mjs";
import { named } from "./solutions.mjs";

const site = await openSite();
after(() => site.close());

const button = (page, name) => page.getByRole("button", { name, exact: true });

test("a wrong solution to each problem leads to a small input, its own variables and its faulty line", async () => {
  const page = await openChecker(site);
  const slips = {
    "crane with Korean names, a package and a main: - 1": "moves",
    "tuple with boxed numbers: found[j].equals": "s",
    "banned with static sets: != as >": "user_id",
    "hotel with a recursive find: 1 as 2": "room_number",
    "stones with a binary search: >= as >": "stones",
  };
  for (const [name, variable] of Object.entries(slips)) {
    const solution = named(name);
    const report = await check(page, solution);
    assert.match(report.verdict, /wrong|error/, name);
    assert.ok(report.params.join().length < 120, report.params.join());
    assert.equal((await suspectLine(page)).line, solution.line, name);
    await button(page, "Step through my code").click();
    const region = page.getByRole("region", { name: "Your code, step by step" });
    await region.locator(`[data-variable="${variable}"]`).waitFor({ state: "attached" });
  }

  const code = (body) =>
    `class Solution {\n  public int solution(int[] stones, int k) {\n    ${body}\n  }\n}`;
  const broken = await check(page, { language: "java", code: code('return "1";') });
  assert.deepEqual([broken.finding, broken.line], ["cannot-run", 3]);
  assert.match(broken.text, /Compile error.*incompatible types: .*String cannot be converted to int/s);
  const endless = await check(page, { language: "java", code: code("while (k > 0) k |= 1; return 0;") });
  assert.deepEqual([endless.finding, endless.line], ["endless", 3]);
  const narrow = "class Solution { public long[] solution(int n, int[] lost) { return null; } }";
  const misfit = await check(page, { problem: "tuple", language: "java", code: narrow });
  assert.match(misfit.text, /^.These parameters do not fit.*solution\(int n, int\[\] lost\)/);
  assert.deepEqual(page.errors, []);
  await page.close();
});

// Java is so slow here that, by the real clock, a busy machine may pass this code before a chain is long enough.
test("a recursive union-find is not blamed for our stack", async () => {
  const { check: checkOnTestBudget } = await openRunner(site);
  assertReport(await checkOnTestBudget(named("hotel with a recursive find")), {
    verdict: "incomplete",
    finding: "deep",
    correctness: "passed",
    text: /10,000 nested calls/,
  });
});

test("a set of all k rooms is out of memory, though it fills too slowly to run out", async () => {
  const page = await openChecker(site);
  const solution = {
    problem: "hotel",
    language: "java",
    code: `class Solution { public long[] solution(long k, long[] rooms) {
      java.util.TreeSet<Long> free = new java.util.TreeSet<>();
      for (long room = 1; room <= k; room++) free.add(room);
      for (int at = 0; at < rooms.length; at++) free.remove(rooms[at] = free.ceiling(rooms[at]));
      return rooms;
    } }`,
  };
  const { finding, cause, params } = await check(page, solution);
  assert.deepEqual([finding, cause, params[0]], ["memory", "all-rooms", "1000000000000"]);
  await page.close();
});
