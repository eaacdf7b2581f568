// Links and snippets as published posts hold them. Add to version-1.json, but never change what is there.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { playerState } from "../lib/page.mjs";
import { openBlog } from "./host.mjs";

const { site, visit, plain } = await openBlog();
const { links, snippets } = JSON.parse(readFileSync(new URL("version-1.json", import.meta.url), "utf8"));

/** Steps may change between releases, and rounds may not. */
async function assertShows(page, expected) {
  await page.locator("stepstones-player canvas").first().waitFor();
  const { position, answer, error } = await playerState(page);
  const lastRound = await page
    .locator("stepstones-player")
    .evaluate((player) => Number.parseInt(Object.assign(player, { step: Infinity }).position, 10));
  assert.deepEqual(
    { position, lastRound, answer, error },
    { answer: undefined, error: undefined, ...expected },
  );
}

for (const { fragment, ...expected } of links) {
  test(`#${fragment.slice(0, 90)}`, async (t) => {
    await assertShows(await visit(t, `index.html#${fragment}`), expected);
    const page = await visit(t, `embed.html#${fragment}`);
    await assertShows(page, expected);
    for (const [key, value] of new URLSearchParams(fragment)) {
      if (["fmt", "end", "z", "autoplay", "utm_source"].includes(key)) continue;
      assert.equal(await page.locator("stepstones-player").getAttribute(key), value, key);
    }
    assert.equal(await page.locator("stepstones-player").evaluate((player) => player.playing), false);
  });
}

snippets.forEach(({ html, ...expected }, index) => {
  test(`snippet ${index + 1}, pasted into a post`, async (t) => {
    const page = await plain(t, html.replace(/(?<=src=")(https:\/\/example\.com\/stepstones\/)?/, site.url));
    await assertShows(html.startsWith("<iframe") ? page.frameLocator("iframe") : page, expected);
    assert.deepEqual(page.errors, []);
  });
});
