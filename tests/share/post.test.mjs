// The sample post.
import assert from "node:assert/strict";
import { join } from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import { dist } from "../../scripts/lib/files.mjs";
import { assertAccessible, openSite } from "../lib/page.mjs";

const site = await openSite();
after(() => site.close());

for (const [file, lang] of [
  ["index.html", "ko"],
  ["en.html", "en"],
]) {
  test(`post/${file} tells three attempts in its own words and Java, on a phone and from disk`, async () => {
    const page = await site.visit(pathToFileURL(join(dist, "post", file)).href, {
      viewport: { width: 320, height: 640 },
    });
    const shown = await page.locator("stepstones-player[listing]").evaluateAll(async (players) => {
      await Promise.all(players.map(({ ready }) => ready));
      return players.map((player) => {
        const has = (selector) => player.shadowRoot.querySelector(selector) !== null;
        const steps = Array.from({ length: player.steps }, (_, step) => {
          player.step = step + 1;
          return { isLit: has(".own-code .now"), isNoted: has(".caption.own") };
        });
        return {
          approach: player.getAttribute("approach"),
          answer: player.error?.message ?? player.answer,
          isAlwaysLit: steps.every(({ isLit }) => isLit),
          isNoted: steps.some(({ isNoted }) => isNoted),
        };
      });
    });
    const told = (approach) => ({ approach, answer: [1, 2, 3, 4, 5], isAlwaysLit: true, isNoted: true });
    assert.deepEqual(shown, ["array-scan", "links", "pointers"].map(told));
    assert.equal(await page.locator(`.player[lang=${lang}][data-state=ready]`).count(), 4);
    assert.equal(
      await page.getByRole("link", { name: "stepstones.js" }).evaluate((link) => link.href),
      pathToFileURL(join(dist, "stepstones.js")).href,
    );
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 320);
    assert.deepEqual(page.errors, []);
    await assertAccessible(page);
    await page.close();
  });
}
