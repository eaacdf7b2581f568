import assert from "node:assert/strict";
import { after, test } from "node:test";
import { openSite, playerState } from "../lib/page.mjs";
import { download, openShare, pasted, press, reopen, SITE, setStep } from "./dialog.mjs";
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

/** The mean difference of a channel, from 0 to 255. By default it starts under the progress mark. */
function difference(one, other, start = WIDTH * 96 * 4, end = WIDTH * ROWS * 4) {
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

test("a whole official example stays under 2 MB, and is as long and about as large as the dialog says", async () => {
  const page = await openGif("problem=hotel&lang=ko", { theme: "dark" });
  await press(page, "전체");
  const facts = await page.locator("dialog [role=status]", { hasText: "약" }).textContent();
  const { bytes } = await download(page);
  const gif = readGif(bytes);
  const seconds = Math.round(gif.delays.reduce((sum, delay) => sum + delay) / 100);
  const [stated, size, unit] = facts.match(/(.*) · 약 ([\d.]+) (.B)$/).slice(1);
  assert.equal(stated, `720 × ${gif.height} · ${seconds}초`);
  const ratio = (size * (unit === "MB" ? 1e6 : 1e3)) / bytes.length;
  assert.ok(ratio > 0.7 && ratio < 1.4, `${facts} for ${bytes.length} bytes`);
  assert.ok(bytes.length < 2e6, `${bytes.length} bytes`);
  assert.equal(colourAt([...gif.frames()].at(-1).pixels, 2, 2), "171b26ff");
  await page.close();
});

test("a range that is too long is refused first, and either way out makes a GIF", async () => {
  const page = await openGif("problem=hotel&approach=map-scan&versus=pointers&recipe=same:2000:1&lang=en", {
    width: "480",
  });
  await press(page, "Whole run");
  assert.match(await page.getByRole("dialog").getByRole("alert").textContent(), /too long for one GIF/);
  await press(page, "Skim it");
  assert.ok(readGif((await download(page)).bytes).delays.length > 16);
  await press(page, "Rounds");
  await press(page, "Shorten it");
  await page.getByRole("button", { name: "Download GIF" }).waitFor();
  await page.close();
});

test("by default a GIF is about 20 s around the step, and its mark moves from end to end", async () => {
  const page = await openGif("problem=hotel&lang=en&at=4");
  const { step, steps } = await playerState(page);
  const [first, last] = (await pasted(page, "Alt text"))
    .match(/steps (\d+) to (\d+)/)
    .slice(1)
    .map(Number);
  assert.ok(first > 0 && first < step && step <= last && last < steps, `${first} to ${last}`);
  const gif = readGif((await download(page)).bytes);
  const seconds = gif.delays.reduce((sum, delay) => sum + delay) / 100;
  assert.ok(seconds >= 10 && seconds <= 30, `${seconds} s`);
  const marked = (pixels) =>
    Array.from({ length: WIDTH }, (_, x) => colourAt(pixels, x, 87)).lastIndexOf("4f46e5ff");
  const marks = Array.from(gif.frames(), ({ pixels }) => marked(pixels)).slice(1);
  assert.deepEqual(
    marks,
    marks.toSorted((one, other) => one - other),
  );
  assert.ok(marks[0] < 40 && marks.at(-1) > WIDTH - 40, `${marks}`);

  await page.getByLabel("Public address").fill(SITE);
  await press(page, "iframe");
  assert.doesNotMatch(await pasted(page, "Code to paste"), /from=|to=/, "the clip limits no other form");
  await page.close();
});

test("a Wide GIF is said to be too small for a phone", async () => {
  const page = await openGif("problem=hotel&lang=en", { width: "1080" });
  await page.getByText(/too small to read on a phone/).waitFor();
  await press(page, "Use Medium");
  assert.equal(await page.getByText(/too small to read/).count(), 0);
  assert.match(await page.locator("dialog [role=status]").textContent(), /^720 ×/);
  await page.close();
});

test("a last step past the end takes the first click, and typing the address leaves the GIF alone", async () => {
  const page = await openGif("problem=hotel&lang=en&from=6", { platform: "tistory", width: "480" });
  const to = page.getByRole("spinbutton", { name: "To step" });
  const steps = Number(await to.getAttribute("max"));
  await setStep(page, "To step", steps - 1);
  await to.fill(`${steps + 1}`);
  const saved = page.waitForEvent("download");
  await page.locator("dialog .outlet .primary").click({ delay: 50 });
  await page.getByLabel("Public address").fill(SITE);
  assert.match((await saved).suggestedFilename(), /\.gif$/);
  assert.match(await pasted(page, "Alt text"), new RegExp(`to ${steps}\\.`));
  await page.close();
});

test("with downloads blocked, an image can still be kept or sent, and nothing is said to be saved", async () => {
  const page = await openShare(
    site,
    "index.html#problem=hotel&lang=en&to=1",
    { platform: "velog", width: "480" },
    {
      acceptDownloads: false,
      prepare: (page) =>
        page.addInitScript(() => {
          navigator.canShare = () => true;
          navigator.share = async ({ files }) => Object.assign(window, { sent: files[0] });
        }),
    },
  );
  for (const form of ["GIF", "PNG", "SVG", "Step sheet"]) {
    await press(page, form);
    await press(page, "Download");
    const status = page.locator("dialog [role=status]", { hasText: "Download started" });
    assert.doesNotMatch(await status.textContent(), /saved/i);
    const [, type, base64] = (await page.locator("dialog .preview img").getAttribute("src")).match(
      /^data:(.*);base64,(.*)/,
    );
    await press(page, "Send");
    await page.waitForFunction(
      ([type, size]) => window.sent?.type === type && window.sent.size === size,
      [type, Buffer.from(base64, "base64").length],
    );
  }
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
  ["Cancel", ".outlet button"],
  ["closing the dialog", ".head button"],
  ["another setting", ".switch input"],
]) {
  test(`${how} stops a GIF half way, and saves nothing`, async () => {
    const page = await openGif("problem=crane&lang=en");
    const saved = [];
    page.on("download", (file) => saved.push(file.suggestedFilename()));
    await page.evaluate(async (selector) => {
      document.querySelector("dialog .outlet .primary").click();
      await Promise.resolve();
      const bar = document.querySelector("dialog progress");
      await new Promise((resolve) =>
        new MutationObserver(() => bar.value > 0.05 && resolve()).observe(bar, { attributes: true }),
      );
      document.querySelector(`dialog ${selector}`).click();
    }, selector);
    if (how === "Cancel") await page.getByText("Cancelled.").waitFor();
    if (how.startsWith("another")) await page.getByText(/the GIF was stopped/).waitFor();
    if (how.startsWith("closing")) await reopen(page);
    await setStep(page, "To step", 2);
    assert.ok(readGif((await download(page)).bytes).delays.length < 40);
    assert.deepEqual([saved.length, page.errors], [1, []]);
    await page.close();
  });
}
