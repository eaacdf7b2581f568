// The report's box on the faulty line, whose search goes by the real clock.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { assertAccessible, openSite } from "../lib/page.mjs";
import { check, editorText, openChecker, readReport, suspectLine } from "./page.mjs";
import { changed, js, RIGHT } from "./right.mjs";

const site = await openSite();
const page = await openChecker(site, { viewport: { width: 320, height: 700 } });
after(() => site.close());

const { craneJs } = RIGHT;
const button = (name) => page.getByRole("button", { name });

test("marks the line, shows the change only on request, and can make it", async () => {
  const sound = changed(craneJs, "const basket", "/* 바구니 🧺 */ const basket");
  await check(page, changed(sound, "      break;\n", ""));
  assert.equal((await suspectLine(page)).line, 9);
  assert.equal((await page.locator(".ck-blamed").textContent()).trim(), "board[row][move - 1] = 0;");
  assert.doesNotMatch(await page.locator(".ck-repair").textContent(), /break/);
  await button("Show the change").click();
  assert.equal((await page.locator(".ck-change ins").textContent()).trim(), "break;");
  assert.equal(await page.locator('.ck-repair [role="status"]:focus').count(), 1);
  await assertAccessible(page);
  assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));
  await button("Make this change").click();
  assert.equal((await readReport(page)).verdict, "correct");
  assert.equal(await editorText(page), sound.code);
});

const wrongIdea = js("stones", "function solution(stones, k) {\n  return stones[0];\n}");

test("says nothing of the idea when no edit helps", async () => {
  await check(page, wrongIdea);
  await page.locator('[data-suspect-line="none"]').getByText("We found no faulty line").waitFor();
  assert.doesNotMatch(await page.locator(".ck-repair").textContent(), /idea/);
  assert.equal(await button("Show the change").count(), 0);
});

test("the report does not wait for the search, which can be stopped", async () => {
  const dawdling = changed(
    craneJs,
    "return count",
    "for (const end = Date.now() + 10; Date.now() < end; );\n  return 1",
  );
  assert.equal((await check(page, dawdling)).suspectLine, undefined);
  await button("Stop looking").click();
  await page.locator('[data-suspect-line="none"]').getByText("The search was stopped").waitFor();
  assert.equal((await check(page, wrongIdea)).verdict, "wrong");
});
