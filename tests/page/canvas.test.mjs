// The canvas paints each doll once and copies it, which must change no picture.
import assert from "node:assert/strict";
import { test } from "node:test";
import { Run } from "../../pkg/index.js";
import { useSite } from "../lib/site.mjs";
import { opened } from "./learner.mjs";

const site = await useSite();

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
    viewport: { width: 600, height: 640 },
  });
  for (const theme of ["light", "dark"]) {
    const width = await page.locator("stepstones-player").evaluate(async (player, theme) => {
      // As in a post, the picture then has the height of the SVG.
      player.classList.remove("calm");
      player.setAttribute("theme", theme);
      await player.ready;
      return player.shadowRoot.querySelector("canvas").width;
    }, theme);
    const worst = await page.evaluate(differenceFrom, new Run("crane", input, "scan").svg({ width, theme }));
    assert.ok(worst < 25, `${worst} of 255`);
  }
});
