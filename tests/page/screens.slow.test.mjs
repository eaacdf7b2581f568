// Every problem, in both languages, on each size of screen.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { loadEngine } from "../../scripts/lib/engine.mjs";
import { openSite } from "../lib/page.mjs";
import { assertCalm, PHONE } from "./calm.mjs";
import { inputBox, opened } from "./learner.mjs";

const site = await openSite();
after(() => site.close());

const catalog = (await loadEngine()).catalog();
const PROBLEMS = catalog.map(({ id }) => id);
const screen = (width, height) => ({ viewport: { width, height } });

for (const [width, height] of [
  [320, 740],
  [360, 740],
  [1280, 720],
]) {
  test(`at ${width} × ${height} the controls are on the first screen, and nothing jumps or overflows`, async () => {
    for (const problem of PROBLEMS) {
      for (const lang of ["ko", "en"]) {
        const page = await opened(site, `problem=${problem}&lang=${lang}`, screen(width, height));
        const found = await page.locator("stepstones-player").evaluate((player) => {
          const [heights, clipped] = [new Set(), []];
          const caption = player.shadowRoot.querySelector(".caption");
          for (let step = 0; step <= player.steps; step++) {
            player.step = step;
            heights.add(player.offsetHeight);
            if (caption.scrollHeight > caption.clientHeight + 1) clipped.push(caption.textContent);
          }
          return {
            heights: heights.size,
            clipped,
            overflows: document.documentElement.scrollWidth > innerWidth,
            showsPlay: player.shadowRoot.querySelector(".play").getBoundingClientRect().bottom <= innerHeight,
          };
        });
        assert.deepEqual(
          found,
          { heights: 1, clipped: [], overflows: false, showsPlay: true },
          `${problem} ${lang}`,
        );
        if (width > 1000 && lang === "en") {
          const { y, height: tall } = await inputBox(page).boundingBox();
          assert.ok(y + tall <= height, problem);
        }
        await page.close();
      }
    }
  });
}

test("no mode is wider than a narrow phone", async () => {
  for (const lang of ["ko", "en"]) {
    for (const problem of PROBLEMS) {
      for (const mode of ["view=compare&code=java", "chart=", "view=check"]) {
        const page = await opened(site, `problem=${problem}&lang=${lang}&${mode}`, screen(320, 640));
        if (mode === "view=check") await page.locator(".cm-content").waitFor();
        const outside = await page
          .locator("main :is(select, button, input)")
          .evaluateAll((controls) =>
            controls
              .filter((control) => control.getBoundingClientRect().right > innerWidth)
              .map((control) => control.ariaLabel ?? control.textContent),
          );
        assert.deepEqual(outside, [], `${problem} ${lang} ${mode}`);
        assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));
        await page.close();
      }
    }
  }
});

test("at 390 × 720 every first screen is calm, and its picture, caption and Play are whole", async () => {
  for (const { id, intro } of catalog) {
    for (const lang of ["ko", "en"]) {
      for (const run of [`approach=${intro.firstIdea}`, "code=java", "view=compare", "chart="]) {
        const page = await opened(site, `problem=${id}&lang=${lang}&${run}`, PHONE);
        await assertCalm(page, `${id} ${lang} ${run}`);
        await page.close();
      }
    }
  }
});
