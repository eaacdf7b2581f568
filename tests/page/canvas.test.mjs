// The canvas's shortcuts change no picture: repainting only what has changed, and copying dolls.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { Run } from "../../pkg/index.js";
import { openSite } from "../lib/page.mjs";
import { opened } from "./learner.mjs";

const site = await openSite();
after(() => site.close());

/**
 * How much a frame painted over the last one differs from the same frame painted whole, in the worst square of
 * 4 × 4 pixels. Single pixels do differ, since the browser smooths a clipped curve in another way.
 */
function worstDifference() {
  const player = document.querySelector("stepstones-player");
  const { stage } = player.internals;
  const { width, height } = player.shadowRoot.querySelector("canvas");
  const [kept, whole] = [0, 1].map(() =>
    new OffscreenCanvas(width, height).getContext("2d", { willReadFrequently: true }),
  );
  const paint = (context, time) => stage.paint(context, time, "light", devicePixelRatio);
  let worst = 0;
  for (let turn = 0; turn < 12; turn++) {
    const step = Math.floor((turn * stage.steps) / 12);
    const times = [0.1, 0.3, 0.5, 0.7, 0.9].slice(0, 2 + (turn % 4));
    stage.go(step, false);
    paint(kept, 1);
    stage.go(step + 1 + (turn % 2), true);
    for (const time of times) paint(kept, time);
    // A new layout forgets the last picture.
    stage.resize(player.shadowRoot.querySelector(".ruler").clientWidth, undefined, player.lang);
    whole.reset();
    paint(whole, times.at(-1));
    const [one, other] = [kept, whole].map((context) => context.getImageData(0, 0, width, height).data);
    const squares = new Float32Array(width * height);
    for (let at = 0; at < one.length; at += 4) {
      const [x, y] = [(at / 4) % width, Math.floor(at / 4 / width)];
      const square = (y >> 2) * width + (x >> 2);
      squares[square] += Math.abs(one[at] - other[at]) / 16;
      worst = Math.max(worst, squares[square]);
    }
  }
  return worst;
}

for (const [view, width, deviceScaleFactor] of [
  ["problem=crane&approach=columns", 360, 2],
  ["problem=crane&recipe=full:1000:1", 1280, 1],
  ["problem=tuple&approach=sort&lang=ko", 1280, 1],
  ["problem=tuple&approach=count", 360, 1.5],
  ["problem=banned&approach=backtrack&lang=ko", 360, 2],
  ["problem=banned&approach=masks", 1280, 1],
  ["problem=hotel&approach=array-scan&versus=pointers&lang=ko", 1280, 1],
  ["problem=stones&approach=binary-search", 320, 1],
  ["problem=stones&approach=deque&recipe=random:1000:1", 1280, 1],
  ["problem=stones&chart=falling", 1280, 1],
]) {
  test(`a frame leaves nothing of the last one behind: ${view}`, async () => {
    const page = await opened(site, view, { viewport: { width, height: 720 }, deviceScaleFactor });
    const worst = await page.evaluate(worstDifference);
    assert.ok(worst < 24, `${worst} of 255`);
    await page.close();
  });
}

/** How much the canvas differs from an SVG, in the worst square of 12 × 12 pixels. A copied doll may lie half a pixel off. */
async function differenceFrom(svg) {
  const canvas = document.querySelector("stepstones-player").shadowRoot.querySelector("canvas");
  const image = Object.assign(new Image(), { src: `data:image/svg+xml,${encodeURIComponent(svg)}` });
  await image.decode();
  const { width, height } = canvas;
  const [one, other] = [canvas, image].map((source) => {
    const context = new OffscreenCanvas(width, height).getContext("2d");
    context.drawImage(source, 0, 0);
    return context.getImageData(0, 0, width, height).data;
  });
  const squares = new Float32Array(one.length);
  one.forEach((value, at) => {
    const [x, y] = [(at >> 2) % width, Math.floor((at >> 2) / width)];
    squares[4 * (Math.floor(y / 12) * width + Math.floor(x / 12)) + (at % 4)] += (value - other[at]) / 144;
  });
  return squares.reduce((worst, square) => Math.max(worst, Math.abs(square)));
}

test("a crowded board shows each kind of doll as the SVG does, in either theme", async () => {
  const board = Array.from({ length: 16 }, (_, row) =>
    Array.from({ length: 16 }, (_, column) => 1 + ((16 * row + column) % 104)),
  );
  const input = { board, moves: [1, 2] };
  const page = await opened(site, `problem=crane&approach=scan&input=${JSON.stringify(input)}`, {
    viewport: { width: 600, height: 720 },
  });
  for (const theme of ["light", "dark"]) {
    const width = await page.locator("stepstones-player").evaluate(async (player, theme) => {
      player.setAttribute("theme", theme);
      await player.ready;
      return player.shadowRoot.querySelector("canvas").width;
    }, theme);
    const worst = await page.evaluate(differenceFrom, new Run("crane", input, "scan").svg({ width, theme }));
    assert.ok(worst < 25, `${worst} of 255`);
  }
});
