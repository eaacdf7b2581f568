// What is on screen together, from a phone to a desktop.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { root } from "../../scripts/lib/shell.mjs";
import { openBlog, tag } from "./host.mjs";

const { post } = await openBlog();

async function open(t, attributes, width, height) {
  const page = await post(t, `<body style="margin: 0 8px">${tag(attributes)}`, {
    viewport: { width, height },
  });
  const box = (selector) =>
    page
      .locator(selector)
      .first()
      .evaluate((part) => part.getBoundingClientRect().toJSON());
  return { page, box };
}

test("a phone shows the picture, the caption, the controls and three lines around the lit one", async (t) => {
  const { page, box } = await open(t, 'problem="crane" code="java"', 360, 740);
  assert.ok((await box(".player")).bottom <= 740);
  assert.equal((await box("canvas")).height, 340);
  const hidden = await page.evaluate(() => {
    const steps = Array.from({ length: player.steps }, (_, step) => step + 1);
    return steps.filter((step) => {
      player.step = step;
      const [pre, line] = ["pre", ".now"].map((name) =>
        player.shadowRoot.querySelector(name).getBoundingClientRect(),
      );
      return line.top - line.height < pre.top - 1 || line.bottom + line.height > pre.bottom + 1;
    });
  });
  assert.deepEqual(hidden, []);
});

test("a phone shows both lanes of a race at full size, with its controls", async (t) => {
  const { box } = await open(t, 'problem="stones" versus="deque"', 360, 740);
  assert.ok((await box(".player")).bottom <= 740);
  assert.ok((await box("canvas")).height >= 550);
});

for (const attributes of [
  'problem="hotel" code',
  'problem="hotel" quiz',
  'problem="stones" versus="deque"',
]) {
  test(`a phone on its side shows the picture and the controls of ${attributes}`, async (t) => {
    for (const [width, height] of [
      [740, 360],
      [844, 340],
    ]) {
      const { box } = await open(t, attributes, width, height);
      for (const part of ["canvas", ".controls"]) assert.ok((await box(part)).bottom <= height, part);
      assert.ok((await box("canvas")).height >= 270);
    }
  });
}

test("on a desktop the picture grows with the window, with code beside it, and the controls stay in view", async (t) => {
  const heights = [];
  for (const [width, height] of [
    [1280, 720],
    [1440, 900],
    [1920, 1080],
  ]) {
    const { box } = await open(t, 'problem="stones" code', width, height);
    const [canvas, code, player] = [await box("canvas"), await box(".code"), await box(".player")];
    assert.ok(code.left >= canvas.right && player.bottom <= height - 150);
    heights.push(canvas.height);
  }
  assert.ok(heights[0] >= 400 && heights[1] > heights[0] && heights[2] > heights[1], `${heights}`);
});

test("the player's styles use nothing that Safari 16.4 lacks", () => {
  const newer = /field-sizing|contain-intrinsic|[^-]text-size-adjust|text-wrap|light-dark\(|: safe |^\s*&/m;
  for (const folder of ["www/player", "www/embed", "www/learn/practice"]) {
    for (const file of readdirSync(join(root, folder)).filter((name) => name.endsWith(".css"))) {
      assert.doesNotMatch(readFileSync(join(root, folder, file), "utf8"), newer, file);
    }
  }
});
