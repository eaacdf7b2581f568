// How long play stays on a step, on a clock that the test moves.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { openBlog, setAttributes, tag } from "./host.mjs";

const { site, plain, post } = await openBlog();
const [MOTION, SHORTEST, FRAMES] = [620, 900, 40];
const LEARN = `<script src="${site.url}stepstones-learn.js"></script>`;
const HOTEL = 'problem="hotel" approach="array-scan"';

/** A post whose time stands still. `seen` gathers each step's start and its caption. */
async function open(t, attributes, element = "stepstones-player") {
  const prepare = (page) => page.clock.install({ time: 0 });
  const body = `<${element} id="player" ${attributes}></${element}>${LEARN}`;
  const page = await plain(t, body, { prepare, reducedMotion: "reduce" });
  await page.evaluate(() => player.ready);
  await page.clock.pauseAt(3_600_000);
  await page.evaluate(() => {
    window.seen = [];
    player.addEventListener("stepchange", () => {
      seen.push({
        time: performance.now(),
        caption: player.shadowRoot.querySelector(".caption").textContent,
      });
    });
    player.play();
  });
  return page;
}

/** The first `count` steps, each with the milliseconds for which it was shown. */
async function stays(t, attributes, count, element) {
  const page = await open(t, attributes, element);
  while ((await page.evaluate(() => seen.length)) <= count) await page.clock.runFor(2000);
  const seen = await page.evaluate(() => seen);
  return seen
    .slice(0, count)
    .map(({ time, caption }, step) => ({ caption, time: seen[step + 1].time - time }));
}

const assertNear = (time, wanted) => assert.ok(Math.abs(time - wanted) < FRAMES, `${time} for ${wanted}`);

for (const [lang, lettersASecond, speed] of [
  ["en", 18, 1],
  ["ko", 12, 1],
  ["en", 18, 4],
]) {
  test(`a caption in ${lang} stays for as long as it takes to read, at speed ${speed}`, async (t) => {
    for (const { time, caption } of await stays(t, `${HOTEL} lang="${lang}" speed="${speed}"`, 3)) {
      assertNear(time, (MOTION + (caption.length * 1000) / lettersASecond) / speed);
    }
  });
}

test("a trace keeps the same pace", async (t) => {
  const [{ trace }] = Object.values(
    JSON.parse(readFileSync(new URL("../trace/version-1.json", import.meta.url))),
  );
  const steps = await stays(t, `trace="${trace}"`, 4, "stepstones-trace");
  assert.ok(steps.some(({ time }) => time > MOTION + SHORTEST + FRAMES));
  for (const { time, caption } of steps)
    assertNear(time, MOTION + Math.max((caption.length * 1000) / 18, SHORTEST));
});

test("with no captions there is nothing to wait for, not even a note", async (t) => {
  const note = `notes="1: ${"A long note. ".repeat(8)}"`;
  for (const { time } of await stays(t, `${HOTEL} captions="off" ${note}`, 3))
    assertNear(time, MOTION + SHORTEST);
});

test("a race's sentence is read once, and then passes quickly", async (t) => {
  const [first, , ...repeats] = await stays(t, `${HOTEL} versus="pointers"`, 5);
  assert.ok(first.time > 3000, `${first.time}`);
  for (const { time } of repeats) assertNear(time, MOTION + SHORTEST);
});

test("a race that starts below the fold still has time for its first sentence", async (t) => {
  const race = `<stepstones-player id="player" ${HOTEL} versus="pointers" autoplay></stepstones-player>`;
  const page = await plain(t, `<div style="height: 3000px"></div>${race}${LEARN}`, {
    prepare: (page) => page.clock.install({ time: 0 }),
  });
  await page.evaluate(() => player.ready);
  await page.clock.pauseAt(3_600_000);
  await page.evaluate(() => player.scrollIntoView());
  // An observer reports on the real clock.
  await new Promise((resolve) => setTimeout(resolve, 500));
  await page.clock.runFor(2500);
  assert.equal(await page.evaluate(() => player.step), 0);
  await page.clock.runFor(2000);
  assert.ok((await page.evaluate(() => player.step)) > 0);
});

test("max plays a long run in about ten seconds, and each lower speed is slower", async (t) => {
  const reached = [];
  for (const speed of ["4", "16", "100", "max"]) {
    const page = await open(t, `${HOTEL} recipe="same:60:1" speed="${speed}"`);
    await page.clock.runFor(5000);
    reached.push(await page.evaluate(() => player.step / player.steps));
  }
  assert.ok(
    reached.every((share, at) => share > (reached[at - 1] ?? 0)),
    `${reached}`,
  );
  assert.ok(Math.abs(reached.at(-1) - 0.5) < 0.05, `${reached}`);
});

test("a new speed need not wait for the old one's caption, and a new run's first caption gets its time", async (t) => {
  const page = await open(t, HOTEL);
  const stepAfter = async (time) => {
    await page.clock.runFor(time);
    return page.evaluate(() => player.step);
  };
  assert.equal(await stepAfter(1000), 1);
  await setAttributes(page, { speed: "16" });
  assert.ok((await stepAfter(1000)) > 2);
  await setAttributes(page, { speed: "1" });
  await stepAfter(2000);
  await setAttributes(page, { approach: "links" });
  assert.equal(await stepAfter(4000), 0);
  assert.equal(await stepAfter(4000), 1);
});

test("playchange tells each start and stop once, the end of the run included", async (t) => {
  const page = await post(t, tag(`${HOTEL} speed="1000"`));
  const told = await page.evaluate(async () => {
    const told = [];
    document.addEventListener("playchange", ({ detail }) => told.push(detail.playing));
    for (const method of ["pause", "play", "play", "pause", "play"]) player[method]();
    await new Promise((resolve) => document.addEventListener("playchange", resolve));
    return told;
  });
  assert.deepEqual(told, [true, false, true, false]);
});
