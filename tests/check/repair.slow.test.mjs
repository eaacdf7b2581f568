// The search for the faulty line, which goes by the real clock. Its rates over all the slips are in benches/repair.bench.mjs.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { openSite } from "../lib/page.mjs";
import { COMMON_SLIPS } from "./common-slips.mjs";
import { check, openChecker, suspectLine } from "./page.mjs";
import { changed, js, RIGHT } from "./right.mjs";
import { SLIPS } from "./slips.mjs";

const site = await openSite();
const page = await openChecker(site);
after(() => site.close());

const { bannedJs, cranePy, hotelJs, stonesJs } = RIGHT;

for (const problem of new Set(SLIPS.map((slip) => slip.problem))) {
  const slip = SLIPS.find((slip) => slip.problem === problem && slip.language === "python");
  test(`finds the line of ${slip.name}`, async () => {
    await check(page, slip);
    assert.equal((await suspectLine(page)).line, slip.line);
  });
}

for (const [name, solution, line] of [
  ["a look into an empty basket", changed(cranePy, "basket and ", ""), 9],
  ["remove for pop", changed(cranePy, "basket.pop()", "basket.remove(doll)"), 10],
  ["a return in a loop", changed(bannedJs, "search(depth + 1", "return search(depth + 1"), 7],
]) {
  test(`finds the line of ${name}`, async () => {
    await check(page, solution);
    assert.equal((await suspectLine(page)).line, line);
  });
}

for (const slip of COMMON_SLIPS.filter(({ language }) => ["javascript", "python"].includes(language))) {
  test(`names the lines of ${slip.name}`, async () => {
    await check(page, slip);
    assert.deepEqual((await suspectLine(page)).lines, slip.lines);
    assert.equal(await page.locator(".ck-blamed").count(), slip.lines.length);
  });
}

test("an edit that passes only the reported input is no repair", async () => {
  // One more than this bound mends the smallest failing input, and only the values at their limits refute it.
  await check(page, changed(stonesJs, "200000000", "200000"));
  await suspectLine(page);
  await page.getByRole("button", { name: "Show the change" }).click();
  assert.equal(await page.locator(".ck-change ins").textContent(), "200000000");
});

test("an edit that turns a binary search into a scan is no repair", async () => {
  const code = `function solution(stones, k) {
  let left = 1, right = 200000000, found = 0, mid;
  while (left <= right) {
    mid = Math.floor((left + right) / 2);
    let gap = 0;
    if (stones.some((stone) => (gap = stone <= mid ? gap + 1 : 0) >= k)) found = mid, right = mid - 1;
    else left = mid + 1;
  }
  return mid;
}`;
  await check(page, js("stones", code));
  assert.equal((await suspectLine(page)).line, 9);
});

test("the search leaves out a test call that the report left out", async () => {
  const { code } = changed(hotelJs, "passed.push", "pased.push");
  await check(page, { ...hotelJs, code: `${code}\nif (solution(2, [1, 1])) throw 1;` });
  assert.equal((await suspectLine(page)).line, 6);
});
