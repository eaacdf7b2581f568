// The sample post.
import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { assertAccessible, dist } from "../lib/page.mjs";
import { ANSWERS, openBlog } from "./host.mjs";

const { visit } = await openBlog();

for (const [file, lang] of [
  ["index.html", "ko"],
  ["en.html", "en"],
]) {
  test(`post/${file} shows all five problems on a phone, from disk`, async (t) => {
    const page = await visit(t, pathToFileURL(join(dist, "post", file)).href, {
      viewport: { width: 320, height: 640 },
    });
    const shown = await page.locator("stepstones-player").evaluateAll(async (players) => {
      await Promise.all(players.map(({ ready }) => ready));
      return players.map((player) => [
        player.getAttribute("problem"),
        player.error?.message ?? player.answer,
      ]);
    });
    assert.deepEqual(shown, [
      ["crane", ANSWERS.crane],
      ["tuple", [7, 12, 5, 30]],
      ["banned", 2],
      ["hotel", ANSWERS.hotel],
      ["hotel", Array.from({ length: 30 }, (_, room) => room + 1)],
      ["stones", ANSWERS.stones],
      ["stones", undefined],
    ]);
    assert.equal(await page.locator(`.player[lang=${lang}]`).count(), shown.length);
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 320);
    assert.deepEqual(page.errors, []);
    await assertAccessible(page);
  });
}
