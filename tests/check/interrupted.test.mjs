// A page that dies while code runs says so on the learner's return, and no other page does.
import assert from "node:assert/strict";
import { test } from "node:test";
import { assertAccessible } from "../lib/page.mjs";
import { useSite } from "../lib/site.mjs";
import { check, checkButton, editor, editorText, paste } from "./page.mjs";
import { changed, js, RIGHT } from "./right.mjs";

const site = await useSite();

/** No loop guard can stop a built-in. */
const STUCK = js("crane", 'function solution(board, moves) { return /(a+)+b/.test("a".repeat(99)); }');

const notice = (page) => page.locator("[data-interrupted]");

/** Waits until the page has had its answer about any mark that it found. */
async function settled(page) {
  await editor(page).waitFor();
  await page.evaluate(() => navigator.locks.request("after the page's own", () => {}));
  return page;
}

/** A new tab shares the visitor's local storage, and has no session storage yet. */
async function openTab(visitor) {
  const page = await visitor.newPage();
  page.setDefaultTimeout(180_000);
  await page.goto(`${site.url}index.html#view=check&problem=crane&lang=en`);
  return settled(page);
}

async function beginEndlessCheck(page) {
  await paste(page, STUCK);
  // With no timers the page never gives up, however slow the test is.
  await page.evaluate(() => {
    window.setTimeout = () => 0;
  });
  await Promise.all([page.waitForEvent("worker"), checkButton(page).click()]);
}

async function crash(page) {
  const session = await page.context().newCDPSession(page);
  // The command is never answered.
  session.send("Page.crash").catch(() => {});
  await page.waitForEvent("crash");
}

test("a check in another open tab gives no notice, and its crash gives one, once, with the draft", async () => {
  const visitor = await site.browser.newContext();
  const doomed = await openTab(visitor);
  await beginEndlessCheck(doomed);
  const other = await openTab(visitor);
  assert.equal(await notice(other).count(), 0);

  await crash(doomed);
  await other.reload();
  assert.match(await notice(other).textContent(), /closed while your JavaScript code was running.*is saved/);
  assert.equal(await editorText(other), STUCK.code);
  await assertAccessible(other);
  assert.equal(await notice(await openTab(visitor)).count(), 0);
  await other.getByRole("button", { name: "Got it" }).click();
  await notice(other).waitFor({ state: "detached" });
});

test("a reload or leaving during a check gives no notice, and nor does a crash after it", async () => {
  const visitor = await site.browser.newContext();
  const page = await openTab(visitor);
  await beginEndlessCheck(page);
  await page.reload();
  assert.equal(await notice(await settled(page)).count(), 0);

  await beginEndlessCheck(page);
  await page.goto(`${site.url}LICENSE.txt`);
  const next = await openTab(visitor);
  assert.equal(await notice(next).count(), 0);

  await check(next, changed(RIGHT.craneJs, "{", "{{"));
  // The page counts as busy until the next turn of its event loop.
  await next.evaluate(() => new Promise((resolve) => setTimeout(resolve)));
  await crash(next);
  assert.equal(await notice(await openTab(visitor)).count(), 0);
});
