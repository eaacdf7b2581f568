// A listing's lit line is always whole and in view.
import assert from "node:assert/strict";
import { test } from "node:test";
import { APPROACHES, openBlog, setAttributes, tag } from "./host.mjs";

const { post } = await openBlog();
const PHONE = { viewport: { width: 320, height: 720 } };

/** The steps at which some of the lit line is out of view, or the listing has changed its height. */
const faults = (page) =>
  page.evaluate(() => {
    const pre = player.shadowRoot.querySelector("pre");
    const height = pre.scrollHeight;
    return Array.from({ length: player.steps }, (_, step) => step + 1).filter((step) => {
      player.step = step;
      const letters = document.createRange();
      letters.selectNodeContents(pre.querySelector(".now"));
      const [box, line] = [pre, letters].map((part) => part.getBoundingClientRect());
      const isOut = line.top < box.top - 1 || line.bottom > box.bottom + 1 || line.right > box.right + 1;
      return isOut || pre.scrollWidth > pre.clientWidth || pre.scrollHeight !== height;
    });
  });

test("every lit line of every listing is whole on a narrow phone", async (t) => {
  const page = await post(t, tag('problem="crane" code'), PHONE);
  for (const [problem, approaches] of Object.entries(APPROACHES)) {
    for (const approach of approaches) {
      for (const code of ["python", "java", "cpp", "javascript"]) {
        await setAttributes(page, { problem, approach, code });
        assert.deepEqual(await faults(page), [], `${approach} in ${code}`);
      }
    }
  }
});

test("an author's long line wraps further in than it starts, even with no space to break at", async (t) => {
  const page = await post(t, tag('problem="hotel" code="java" at="1"'), PHONE);
  const filler = "other();\n".repeat(20);
  await setAttributes(page, { listing: `${filler}// @ask\n    x = ${"part.".repeat(16)}name;\n${filler}` });
  const { box, rows } = await page.locator(".now").evaluate((line) => {
    const letters = document.createRange();
    letters.setStart(line.firstChild, 4);
    letters.setEnd(line.firstChild, line.firstChild.length);
    const rows = [...letters.getClientRects()].map((row) => row.toJSON());
    return { box: line.parentElement.getBoundingClientRect().toJSON(), rows };
  });
  assert.ok(rows.length > 2 && rows.at(-1).left > rows[0].left);
  assert.ok(rows.every((row) => row.right <= box.right && row.top >= box.top && row.bottom <= box.bottom));
});
