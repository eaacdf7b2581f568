// An author's code: taking it from the checker, and tying its lines to events.
import assert from "node:assert/strict";
import { test } from "node:test";
import { openChecker, paste } from "../check/page.mjs";
import { RIGHT } from "../check/right.mjs";
import { assertAccessible } from "../lib/page.mjs";
import { useSite } from "../lib/site.mjs";
import { goTo } from "../page/learner.mjs";
import { eventLabels, field, openShare, pasted, press, reopen, SITE, unfold, write } from "./dialog.mjs";

const site = await useSite();

const PHONE = { viewport: { width: 360, height: 720 } };
const offers = (page) => page.getByRole("group", { name: "Check my code" }).getByRole("button");
const language = (page) => page.getByLabel("Written in").inputValue();

/** Opens Share on the hotel, for a learner with `drafts` in the checker whose language is Java. */
function openWithDrafts(drafts) {
  const prepare = (page) =>
    page.addInitScript((drafts) => {
      localStorage["stepstones.code"] = "java";
      for (const [name, code] of Object.entries(drafts))
        localStorage[`stepstones.check.draft.${name}`] = code;
    }, drafts);
  return openShare(site, "index.html#problem=hotel&lang=en", { site: SITE }, { prepare });
}

test("code that was pasted into the checker goes into a figure with one tap, and not before", async () => {
  const page = await openChecker(site);
  await paste(page, RIGHT.craneJs);
  await goTo(page, "Watch");
  await reopen(page, []);
  assert.equal(await offers(page).count(), 0);
  await unfold(page, "author");
  assert.equal(await field(page, "Your code").inputValue(), "");
  assert.doesNotMatch(await pasted(page, "Code to paste"), /listing|basket/);
  await press(page, "My JavaScript code");
  assert.equal(await field(page, "Your code").inputValue(), RIGHT.craneJs.code);
  assert.match(await pasted(page, "Code to paste"), /code="javascript".*listing=".*basket/s);
  await assertAccessible(page);
  assert.deepEqual(page.errors, []);
});

test("the problem's drafts are offered, the current language first, but never over the author's text", async () => {
  // Neither shows a sign of its own language, so a guess would be wrong.
  const drafts = { "hotel.python": "let = 1", "hotel.java": "int auto = 2;", "crane.cpp": "int other;" };
  const page = await openWithDrafts(drafts);
  await unfold(page, "author");
  assert.deepEqual(await offers(page).allTextContents(), ["My Java code", "My Python code"]);
  await press(page, "Link");
  assert.doesNotMatch(await pasted(page, "Link"), /listing/);
  await press(page, "My Python code");
  assert.equal(await language(page), "python");
  await press(page, "My Java code");
  assert.match(await pasted(page, "Link"), /listing/);
  await field(page, "Your code").fill("int auto = 3;");
  assert.deepEqual([await language(page), await offers(page).count()], ["java", 0]);
  await field(page, "Your code").fill("");
  await offers(page).first().waitFor();
  const stored = await page.evaluate(() => localStorage["stepstones.check.draft.hotel.java"]);
  assert.equal(stored, drafts["hotel.java"]);
});

test("a draft past the listing's limit says so, and stays out of the post", async () => {
  const page = await openWithDrafts({ "hotel.java": "a".repeat(20_001), "hotel.cpp": "b".repeat(100_001) });
  await unfold(page, "author");
  for (const [offer, message, held] of [
    ["My C", "far over the limit of 20,000", 0],
    ["My Java", "has 20,001 characters, and the limit is 20,000", 20_001],
  ]) {
    await press(page, offer);
    await page.getByRole("alert").filter({ hasText: message }).waitFor();
    assert.equal((await field(page, "Your code").inputValue()).length, held);
    assert.doesNotMatch(await pasted(page, "Code to paste"), /listing/);
  }
});

for (const lang of ["en", "ko"]) {
  test(`events have their names in ${lang}, fit a phone two to a line, and are stored by id`, async () => {
    const labels = await eventLabels("stones/deque.rs");
    const [pop, expire] = [labels.pop[lang], labels.expire[lang]];
    const page = await openShare(site, `index.html#problem=stones&approach=deque&lang=${lang}`, {}, PHONE);
    const code = "def solution(stones, k):\n    while window and is_useless(window, stones, k): drop(window)";
    await write(page, { code, ties: { [pop]: "while", [expire]: "while" } });
    const choices = await page.locator("dialog .ties .chip").allTextContents();
    assert.deepEqual(
      choices.map((choice) => choice.replace("✓", "")).sort(),
      Object.values(labels)
        .map((label) => label[lang])
        .sort(),
    );
    const line = page.getByRole("button", { name: `drop(window) ${pop} ${expire}` });
    const [written, ...tied] = await Promise.all(
      (await line.locator("code, b").all()).map((it) => it.boundingBox()),
    );
    assert.equal(tied.length, 2);
    for (const { x, y, width } of tied) assert.ok(y >= written.y + written.height && x + width <= 360);
    assert.match(await field(page, lang === "ko" ? "내 코드" : "Your code").inputValue(), /# @pop @expire\n/);
    await assertAccessible(page);
  });
}
