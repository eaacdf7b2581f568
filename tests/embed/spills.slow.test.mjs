// Every approach, step by step, in both languages and at three widths.
import assert from "node:assert/strict";
import { test } from "node:test";
import { APPROACHES, openBlog, setAttributes, tag } from "./host.mjs";

const { post } = await openBlog();
const LARGE = {
  crane: "full:1000:1",
  tuple: "shuffled:500:1",
  banned: "all:8:1",
  hotel: "scattered:20000:1",
  stones: "wide:3000:1",
};

for (const width of [280, 560, 760]) {
  test(`at ${width} px no step changes the height, and no text spills`, async (t) => {
    const page = await post(t, `<body style="margin: 0">${tag("code")}`, {
      viewport: { width, height: 900 },
    });
    const views = Object.entries(APPROACHES).flatMap(([problem, approaches]) => [
      ...approaches.map((approach) => ({ problem, approach, versus: null, chart: null, recipe: null })),
      { versus: approaches[0] },
      { chart: "" },
      { problem, approach: null, chart: null, versus: null, recipe: LARGE[problem] ?? null },
    ]);
    const faults = [];
    for (const lang of ["en", "ko"]) {
      for (const view of views) {
        await setAttributes(page, { ...view, lang });
        const found = await page.evaluate(() => {
          const [height, found] = [player.offsetHeight, []];
          const boxes = player.shadowRoot.querySelectorAll(".caption, .controls");
          for (let step = 0; step <= player.steps; step += Math.ceil(player.steps / 60)) {
            player.step = step;
            if (player.offsetHeight !== height) found.push(`step ${step} jumps`);
            for (const box of boxes) {
              const range = new Range();
              range.selectNodeContents(box);
              const spills =
                range.getBoundingClientRect().height > box.clientHeight || box.scrollWidth > box.clientWidth;
              if (spills) found.push(`spills: ${box.textContent}`);
            }
          }
          return found;
        });
        faults.push(...found);
      }
    }
    assert.deepEqual(faults, []);
  });
}
