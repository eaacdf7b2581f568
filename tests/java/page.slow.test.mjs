// Whole checks of Java in the checker, by the real clock.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { check, openChecker, suspectLine } from "../check/page.mjs";
import { changed } from "../check/right.mjs";
import { openSite } from "../lib/page.mjs";
import { named } from "./solutions.mjs";

const site = await openSite();
after(() => site.close());

const button = (page, name) => page.getByRole("button", { name, exact: true });
const block = (page) => page.getByRole("textbox", { name: "Test block" });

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

test("deep recursion is not blamed for our stack, and leads to the judge", async () => {
  const page = await openChecker(site);
  // A recursive find goes this deep only on the largest input, which a slow machine has no time to run.
  // This goes deep past 50 guests: beyond the small inputs, where an overflow would count as an error.
  const deep = changed(
    named("hotel with a recursive find"),
    "return answer;",
    "down(answer.length > 50 ? 1_000_000 : 0); return answer; } void down(int n) { if (n > 0) down(n - 1);",
  );
  const report = await check(page, deep);
  assert.deepEqual([report.verdict, report.finding], ["incomplete", "deep"]);
  assert.match(report.text, /10,000 nested calls/);
  assert.equal(report.correctness, "passed");
  assert.ok(await page.getByRole("link", { name: "Open the judge's page" }).isVisible());
  assert.match(await block(page).inputValue(), /class/);
  await page.close();
});
