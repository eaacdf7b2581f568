import assert from "node:assert/strict";
import { after, test } from "node:test";
import { openSite } from "../lib/page.mjs";
import { download, openShare, press, setStep } from "./dialog.mjs";
import { readGif } from "./gif.mjs";

const site = await openSite();
after(() => site.close());

const openGif = (hash, settings) =>
  openShare(site, `index.html#${hash}`, { platform: "velog", ...settings }, { reducedMotion: "reduce" });

/** The title and the picture of a 720 px image, without the caption. */
const [WIDTH, ROWS] = [720, 650];

/** A step as the other painter draws it. */
async function svgPixels(page, step) {
  await setStep(page, "Step", step);
  const image = page.getByRole("img", { name: new RegExp(`Step ${step}:`) });
  const base64 = await image.evaluate(
    (image, [width, rows]) => {
      const context = new OffscreenCanvas(width, rows).getContext("2d");
      context.drawImage(image, 0, 0, width, (width * image.naturalHeight) / image.naturalWidth);
      return btoa(
        Array.from(context.getImageData(0, 0, width, rows).data, (byte) => String.fromCharCode(byte)).join(
          "",
        ),
      );
    },
    [WIDTH, ROWS],
  );
  return Buffer.from(base64, "base64");
}

/** The mean difference of a channel, from 0 to 255. */
function difference(one, other, start = 0, end = WIDTH * ROWS * 4) {
  let sum = 0;
  for (let at = start; at < end; at++) sum += Math.abs(one[at] - other[at]);
  return sum / (end - start);
}

const colourAt = (pixels, x, y) =>
  Buffer.from(pixels.subarray(4 * (y * WIDTH + x)).subarray(0, 4)).toString("hex");

test("a GIF has a cover, moves round by round, and rests on the pictures of the rounds' ends", async () => {
  const page = await openGif("problem=crane&lang=en&to=2.99");
  const stops = await page
    .locator("main stepstones-player")
    .evaluate(({ internals: { stage } }) => [0, 1, 2].map((rounds) => stage.afterRounds(0, rounds)));
  const { name, bytes } = await download(page);
  const gif = readGif(bytes);
  assert.deepEqual([name, gif.width, gif.loops], ["crane-scan.gif", WIDTH, true]);
  const frames = Array.from(gif.frames(), (frame) => ({ ...frame, pixels: frame.pixels.slice() }));
  assert.ok(
    frames[0].pixels.every((byte, at) => at % 4 < 3 || byte === 255),
    "the cover is opaque",
  );
  assert.equal(colourAt(frames[0].pixels, 2, 2), "dfe1ffff");
  assert.equal(colourAt(frames[1].pixels, 2, 2), "ffffffff");
  assert.ok(frames.filter(({ delay }) => delay <= 5).length > 50, "the motion is smooth");

  await press(page, "SVG");
  const matches = [];
  for (const step of stops) {
    const expected = await svgPixels(page, step);
    const errors = frames.map(({ pixels }) => difference(pixels, expected));
    const match = frames[errors.indexOf(Math.min(...errors))];
    assert.ok(errors[match.index] < 1.5, `step ${step} differs by ${errors[match.index]}`);
    assert.ok(match.delay >= 150, `step ${step} is held for ${match.delay}`);
    assert.ok(errors[0] > 5, "the cover is another picture");
    matches.push(match);
  }
  assert.deepEqual([matches[0].index, matches[2].index], [1, frames.length - 1]);
  assert.ok(
    difference(matches[1].pixels, matches[2].pixels, WIDTH * 670 * 4, WIDTH * gif.height * 4) > 2,
    "the caption changes",
  );
  assert.deepEqual(page.errors, []);
  await page.close();
});

test("a whole official example stays under 2 MB, and lasts as long as the dialog says", async () => {
  const page = await openGif("problem=hotel&lang=ko", { theme: "dark" });
  const facts = await page.locator("dialog [role=status]").textContent();
  const { bytes } = await download(page);
  const gif = readGif(bytes);
  const seconds = Math.round(gif.delays.reduce((sum, delay) => sum + delay) / 100);
  assert.equal(facts, `720 × ${gif.height} · ${seconds}초`);
  assert.ok(bytes.length < 2e6, `${bytes.length} bytes`);
  assert.equal(colourAt([...gif.frames()].at(-1).pixels, 2, 2), "171b26ff");
  await page.close();
});

test("a range that is too long is refused first, and either way out makes a GIF", async () => {
  const page = await openGif("problem=hotel&approach=map-scan&versus=pointers&recipe=same:2000:1&lang=en", {
    width: "480",
  });
  assert.match(await page.getByRole("dialog").getByRole("alert").textContent(), /too long for one GIF/);
  await press(page, "Skim it");
  assert.ok(readGif((await download(page)).bytes).delays.length > 16);
  await press(page, "Rounds");
  await press(page, "Shorten it");
  await page.getByRole("button", { name: "Download GIF" }).waitFor();
  await page.close();
});

test("a growth chart becomes a GIF", async () => {
  const page = await openGif("problem=stones&chart=&to=3&lang=en", { width: "1080" });
  const { name, bytes } = await download(page);
  const gif = readGif(bytes);
  assert.deepEqual(
    [name, gif.width, gif.delays.filter((delay) => delay >= 90).length],
    ["stones-chart.gif", 1080, 5],
  );
  await page.close();
});

for (const [how, selector] of [
  ["Cancel", ".foot .primary"],
  ["closing the dialog", ".head button"],
  ["another setting", ".switch input"],
]) {
  test(`${how} stops a GIF half way, and saves nothing`, async () => {
    const page = await openGif("problem=crane&lang=en");
    const saved = [];
    page.on("download", (file) => saved.push(file.suggestedFilename()));
    await page.evaluate(async (selector) => {
      const bar = document.querySelector("dialog progress");
      document.querySelector("dialog .foot .primary").click();
      await new Promise((resolve) =>
        new MutationObserver(() => bar.value > 0.05 && resolve()).observe(bar, { attributes: true }),
      );
      document.querySelector(`dialog ${selector}`).click();
    }, selector);
    if (how === "Cancel") await page.getByText("Cancelled.").waitFor();
    if (how.startsWith("closing")) await page.getByRole("button", { name: "Share" }).click();
    await setStep(page, "To step", 2);
    assert.ok(readGif((await download(page)).bytes).delays.length < 40);
    assert.deepEqual([saved.length, page.errors], [1, []]);
    await page.close();
  });
}
