// The class `calm`, which our own pages give the player: fewer controls, and all of it on the first screen.
import assert from "node:assert/strict";
import { test } from "node:test";
import { loadEngine } from "../../scripts/lib/engine.mjs";
import { assertAccessible } from "../lib/page.mjs";
import { openBlog, setAttributes, tag } from "./host.mjs";

const { site, post, visit } = await openBlog();
const PROBLEMS = (await loadEngine()).catalog();
const ROW = ["Previous step", "Play", "Next step", "Position", "Speed", "More controls"];
const FOLDED = ["First step", "Last step", "Step number", "Step size"];

function open(t, attributes, [width, height], above = 200) {
  const head = `<html lang="en"><title>Page</title><script src="${site.url}stepstones-learn.js"></script>`;
  const main = `<main style="max-width: 1100px"><h1 style="margin: 0; height: ${above}px">Page</h1>`;
  const player = tag(`class="calm" style="--above: ${above}px" ${attributes}`);
  return post(t, `${head}<body style="margin: 0 8px">${main}${player}`, { viewport: { width, height } });
}

/** The controls on show, in the order of the Tab key. */
const controls = (page) =>
  page
    .locator(".controls :is(button, input, select):visible")
    .evaluateAll((all) => all.map((it) => ({ name: it.ariaLabel, ...it.getBoundingClientRect().toJSON() })));
const names = async (page) => (await controls(page)).map(({ name }) => name);

test("six controls share one row at 340 px, each large enough for a finger", async (t) => {
  const page = await open(t, 'problem="hotel" recipe="same:200000:1" speed="100000"', [340, 720]);
  assert.deepEqual(await names(page), ROW);
  assert.equal((await page.locator(".controls").boundingBox()).height, 48);
  await page.getByLabel("More controls").click();
  for (const { name, width, height, right } of await controls(page)) {
    assert.ok(Math.min(width, height) >= (name === "Play" ? 40 : 32) && right <= 332, name);
  }
});

test("More controls unfolds the rest, and stays as the reader left it", async (t) => {
  const page = await open(t, 'problem="hotel"', [390, 720]);
  const more = (expanded) => page.getByRole("button", { name: "More controls", expanded });
  await more(false).click();
  await assertAccessible(page);
  await page.getByLabel("Last step").click();
  assert.ok(await page.evaluate(() => player.step === player.steps));
  await setAttributes(page, { problem: "crane" });
  assert.deepEqual(await names(page), [...ROW, ...FOLDED]);
  await page.reload();
  await more(true).click();
  assert.deepEqual(await names(page), ROW);
});

test("without the class every control shows, and a refused input shows only its error", async (t) => {
  const page = await open(t, 'problem="hotel" input="x"', [390, 720]);
  assert.deepEqual([await names(page), await page.getByRole("alert").isVisible()], [[], true]);
  await setAttributes(page, { input: null, class: null });
  assert.deepEqual((await names(page)).sort(), [...ROW.slice(0, -1), ...FOLDED].sort());
});

/**
 * Runs in a page: steps through the run, and gives what was ever off the screen or spilt out of its box,
 * with the picture's height and the number of questions met.
 */
function walk() {
  const all = (parts) => [...player.shadowRoot.querySelectorAll(parts)];
  const faults = new Set();
  let questions = 0;
  for (let part = 0; part <= 60; part++) {
    player.step = (player.steps * part) / 60;
    questions += all("[data-asking]").length;
    for (const it of all("canvas, .caption, .play, .choices button, .practice")) {
      const isOff = it.getBoundingClientRect().bottom > innerHeight + 0.5;
      const isTiny = it.matches(".caption") && Number.parseFloat(it.style.fontSize) < 12;
      if (isOff || isTiny || it.scrollHeight > it.clientHeight + 1)
        faults.add(it.textContent || it.className);
    }
  }
  return { faults: [...faults], picture: all("canvas")[0].clientHeight, questions };
}

for (const [screen, above, least] of [
  [[390, 720], 200, { run: 370, race: 400, quiz: 325 }],
  [[360, 720], 200, { run: 340, race: 400, quiz: 325 }],
  [[360, 640], 200, { run: 320, race: 320, quiz: 270 }],
  [[1280, 720], 190, { run: 425, race: 410, quiz: 380 }],
  [[1280, 900], 190, { run: 600, race: 590, quiz: 560 }],
]) {
  for (const kind of ["run", "race", "quiz"]) {
    test(`a ${kind} is whole at ${screen.join(" × ")}, and fills its room`, async (t) => {
      const isQuiz = kind === "quiz";
      const page = await open(t, `problem="crane" ${isQuiz ? "quiz" : ""}`, screen, isQuiz ? 160 : above);
      if (isQuiz) await page.locator(".practice").waitFor();
      for (const { id, intro } of PROBLEMS) {
        for (const lang of ["en", "ko"]) {
          const run = kind === "race" ? intro.race : { approach: intro.firstIdea };
          await setAttributes(page, { problem: id, lang, ...run });
          const { faults, picture, questions } = await page.evaluate(walk);
          assert.deepEqual(faults, [], `${id} in ${lang}`);
          assert.ok(picture >= least[kind] && questions > 0 === isQuiz, `${id}: ${picture} px, ${questions}`);
        }
      }
    });
  }
}

test("a lesson's practice figure fits a phone's screen", async (t) => {
  for (const [width, height] of [
    [390, 720],
    [430, 660],
  ]) {
    const page = await visit(t, "ko/stones.html#practice", { viewport: { width, height } });
    assert.ok((await page.locator("figure.practice").boundingBox()).height <= height - 40);
  }
});
