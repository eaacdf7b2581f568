// Every attribute, property, method and event of <stepstones-player>.
import assert from "node:assert/strict";
import { test } from "node:test";
import { assertAccessible, playerState } from "../lib/page.mjs";
import { ANSWERS, openBlog, pixels, setAttributes, tag } from "./host.mjs";

const { post, plain, script } = await openBlog();
const HANGUL = /[가-힣]/;

async function stateWith(page, attributes) {
  await setAttributes(page, attributes);
  return playerState(page);
}

/** The steps that play goes through, until it stops or has taken `most`. */
function playThrough(page, most = Infinity) {
  return page.evaluate(
    (most) =>
      new Promise((resolve) => {
        const steps = [];
        player.play();
        player.addEventListener("stepchange", async ({ detail }) => {
          if (steps.push(detail.step) >= most) player.pause();
          setTimeout(() => player.playing || resolve(steps));
        });
      }),
    most,
  );
}

test("problem, approach, input, case and recipe are live", async (t) => {
  const page = await post(t, tag('problem="crane"'));
  for (const [problem, answer] of Object.entries(ANSWERS)) {
    assert.deepEqual((await stateWith(page, { problem })).answer, answer);
  }
  const windows = await playerState(page);
  assert.notEqual((await stateWith(page, { approach: "deque" })).steps, windows.steps);
  assert.equal((await stateWith(page, { input: "stones = [9, 8, 7]\nk = 2" })).answer, 8);
  assert.equal((await stateWith(page, { input: "solution([5], 1)\nsolution([6], 1)", case: "2" })).answer, 6);
  assert.equal((await stateWith(page, { input: null, case: null })).answer, 3);
  const same = await stateWith(page, { problem: "hotel", approach: null, recipe: "same:3:1" });
  assert.deepEqual(same.answer, [1, 2, 3]);
  assert.deepEqual(page.errors, []);
});

test("versus and chart are live", async (t) => {
  const page = await post(t, tag('problem="stones" approach="deque"'));
  const alone = await playerState(page);
  assert.ok(
    (await stateWith(page, { versus: "simulate" })).steps > alone.steps,
    "a race lasts as long as its loser",
  );
  const chart = await stateWith(page, { chart: "falling" });
  assert.ok(chart.step > 0 && chart.step === chart.steps, "a chart at rest is whole");
  assert.deepEqual(await stateWith(page, { chart: null, versus: null }), alone);
});

test("at, from and to are positions", async (t) => {
  const page = await post(t, tag('problem="hotel"'));
  const stepAt = async (at) => (await stateWith(page, { at })).step;
  const [second, fourth, fifth] = [await stepAt("2"), await stepAt("4"), await stepAt("5")];
  assert.equal(await stepAt("4.2"), fourth + 2);
  assert.equal(await stepAt("4.99"), fifth - 1);
  assert.equal(await stepAt("99"), (await playerState(page)).steps);
  assert.equal(await stepAt("0"), 0);
  assert.equal((await stateWith(page, { from: "2", to: "4", speed: "16" })).step, second);
  const range = Array.from({ length: fourth - second }, (_, index) => second + index + 1);
  assert.deepEqual(await playThrough(page), range);
  await setAttributes(page, { loop: "", at: "2" });
  assert.deepEqual(await playThrough(page, range.length + 1), [...range, second]);
});

test("a change of look keeps the step, and a change of run goes back to at", async (t) => {
  const page = await post(t, tag('problem="stones" at="2"'));
  await page.evaluate(() => Object.assign(player, { step: 20 }).ready);
  const look = { theme: "dark", lang: "ko", speed: "2", code: "java", captions: "off", editable: "" };
  assert.equal((await stateWith(page, look)).step, 20);
  assert.equal((await stateWith(page, { approach: "deque" })).position, "2");
});

test("speed and by set the pace", async (t) => {
  const page = await post(t, tag('problem="hotel" by="round" speed="16"'));
  const { steps } = await playerState(page);
  const rounds = await playThrough(page);
  assert.ok(rounds.length >= 6 && rounds.length <= 7, `six guests took ${rounds}`);
  for (const speed of ["100000", "1e300"]) {
    await setAttributes(page, { speed, at: "0" });
    assert.equal((await playThrough(page)).at(-1), steps);
  }
  await setAttributes(page, { recipe: "same:200000:1", by: null, speed: "max" });
  assert.ok((await playThrough(page, 5)).at(-1) > 100, "top speed takes many steps in a frame");
});

test("lang is the player's, else the post's, else the browser's", async (t) => {
  const page = await post(t, `<html lang="ko-KR">${tag('problem="tuple"')}`);
  assert.match((await playerState(page)).caption, HANGUL);
  assert.doesNotMatch((await stateWith(page, { lang: "en" })).caption, HANGUL);
  const unmarked = await post(t, tag('problem="tuple"'), { locale: "ko-KR" });
  assert.match((await playerState(unmarked)).caption, HANGUL);
});

test("theme is live, and auto follows the system", async (t) => {
  const page = await post(t, tag('problem="crane"'));
  const light = await pixels(page);
  await setAttributes(page, { theme: "dark" });
  const dark = await pixels(page);
  assert.notEqual(dark, light);
  await setAttributes(page, { theme: "auto" });
  assert.equal(await pixels(page), light);
  await page.emulateMedia({ colorScheme: "dark" });
  await page.locator('[data-theme="dark"]').waitFor();
  assert.equal(await pixels(page), dark);
  await setAttributes(page, { theme: "light" });
  assert.equal(await pixels(page), light);
});

test("autoplay is live, and yields to false, pause() and reduced motion", async (t) => {
  const isPlaying = (page) => page.evaluate(() => player.playing);
  const page = await post(t, tag('problem="crane" autoplay="false" speed="4"'));
  assert.equal(await isPlaying(page), false);
  await setAttributes(page, { autoplay: "" });
  await page.waitForFunction(() => player.step > 0);
  await setAttributes(page, { autoplay: null });
  assert.equal(await isPlaying(page), false);
  const autoplay = tag('problem="crane" autoplay');
  const pause = '<script>document.querySelector("stepstones-player").pause()</script>';
  assert.equal(await isPlaying(await post(t, script + autoplay + pause)), false);
  assert.equal(await isPlaying(await post(t, autoplay, { reducedMotion: "reduce" })), false);
});

test("code shows a listing for each lane, in the language that is chosen", async (t) => {
  const page = await post(t, tag('problem="stones" at="2" code="python"'));
  assert.match(await page.locator("pre").textContent(), /def solution/);
  assert.equal(await page.locator(".now").count(), 1);
  await page.getByLabel("Code language").selectOption("java");
  await page.getByText("class Solution").waitFor();
  await setAttributes(page, { versus: "deque" });
  assert.equal(await page.locator("pre").count(), 2);
  await setAttributes(page, { code: null });
  assert.equal(await page.locator("pre").count(), 0);
});

test("the variables that a step has changed are marked, and none after a jump", async (t) => {
  const page = await post(t, tag('problem="stones" at="3" code'));
  const shown = (selector) => page.locator(`.variables ${selector}`).allTextContents();
  const before = await shown("span");
  await page.getByLabel("Next step").click();
  const changed = (await shown("span")).filter((pair) => !before.includes(pair));
  assert.ok(changed.length > 0);
  assert.deepEqual(await shown("span:has(.changed)"), changed);
  await page.getByLabel("Last step").click();
  assert.deepEqual(await shown(".changed"), []);
});

test("captions=off hides the caption from the eye alone", async (t) => {
  const page = await post(t, tag('problem="hotel" at="2"'));
  const height = async () => (await page.locator("stepstones-player").boundingBox()).height;
  const [before, { caption }] = [await height(), await playerState(page)];
  await setAttributes(page, { captions: "off" });
  assert.equal(before - (await height()), 50);
  assert.ok((await page.locator(".caption").ariaSnapshot()).includes(caption.slice(0, 15)));
});

test("editable lets the reader change the input, and keeps what they mistype", async (t) => {
  const page = await post(t, tag('problem="stones" from="2" to="3"'));
  const field = page.getByLabel("Input");
  assert.equal(await field.isVisible(), false);
  await setAttributes(page, { editable: "" });
  assert.match(await field.inputValue(), /2, 4, 5/);
  await field.fill("");
  await field.pressSequentially("[7, 9], 1");
  const edited = await playerState(page);
  assert.deepEqual([edited.answer, edited.step], [7, 0]);
  await field.fill("[7, 9], 5");
  assert.match(await page.getByRole("alert").textContent(), /k/);
  assert.equal(await field.inputValue(), "[7, 9], 5");
  assert.equal((await playerState(page)).answer, undefined);
  await field.fill("[7, 9], 2");
  assert.equal((await playerState(page)).answer, 9);
  assert.equal(await page.getByRole("alert").count(), 0);
});

test("a bad attribute shows an error in place, until it is mended", async (t) => {
  const bad = {
    ...{ problem: "maze", approach: "<b>x", versus: "x", chart: "x", input: "[1,2", recipe: "wide:" },
    ...{ case: "2", at: "-1", from: "one", to: "1.2.3", by: "x", speed: "0", code: "rust" },
    ...{ captions: "x", theme: "blue" },
  };
  const players = Object.entries(bad).map(([name, value]) => tag(`${name}="${value}" problem="stones"`));
  const page = await post(
    t,
    tag('problem="stones"') + players.join("") + tag("") + tag('problem="hotel" from="4" to="2"'),
  );
  assert.equal(await page.getByRole("alert").filter({ visible: true }).count(), players.length + 2);
  const good = await playerState(page);
  for (const [name, value] of Object.entries(bad)) {
    await setAttributes(page, { [name]: value });
    const alert = await page.locator("stepstones-player").first().getByRole("alert").textContent();
    if (name !== "input") assert.equal(await page.evaluate(() => player.error.field), name, alert);
    assert.deepEqual(await stateWith(page, { [name]: null, problem: "stones" }), good);
  }
  assert.deepEqual(page.errors, []);
});

test("step draws at once, stays in range, and tells of each change", async (t) => {
  const page = await post(t, tag('problem="crane"'));
  const seen = await page.evaluate(() => {
    const [events, canvas] = [[], player.shadowRoot.querySelector("canvas")];
    document.addEventListener("stepchange", ({ detail }) => events.push(detail.step));
    const pictures = [5, 5, 1e9, -3].map((step) => Object.assign(player, { step }) && canvas.toDataURL());
    return { events, steps: player.steps, pictures: new Set(pictures).size };
  });
  assert.deepEqual([seen.events, seen.pictures], [[5, seen.steps, 0], 3]);
});

test("a step that is set early holds, even before the script has loaded", async (t) => {
  const set = '<script>document.querySelector("stepstones-player").step = 5</script>';
  const crane = tag('problem="crane" at="1"');
  for (const body of [script + crane + set, crane + set + script]) {
    const page = await plain(t, body);
    const { step, position } = await playerState(page);
    assert.deepEqual([step, position === "1"], [5, false]);
    await page.getByLabel("Next step").click();
    assert.equal((await playerState(page)).step, 6);
  }
});

test("ids stay text, and the whole player is accessible", async (t) => {
  const ids = ["</script>", '"', "<b>&", "<img src=x>"];
  const body = `<html lang="en"><title>Post</title><main><h1>Post</h1>${tag('problem="banned" editable code')}</main>`;
  const page = await post(t, body);
  await setAttributes(page, { input: `${JSON.stringify(ids)}, ["<b>*"]` });
  const captions = await page.evaluate(() =>
    Array.from(
      { length: player.steps },
      (_, step) => Object.assign(player, { step }).shadowRoot.querySelector(".caption").textContent,
    ),
  );
  assert.ok(captions.some((caption) => caption.includes("<b>&")));
  assert.equal(await page.locator("img, .caption *").count(), 0);
  await assertAccessible(page);
  await setAttributes(page, { theme: "dark" });
  await assertAccessible(page);
});

test("the picture keeps up with play when frames are slow", async (t) => {
  const page = await post(t, tag('problem="tuple" speed="16" to="2"'));
  const pictures = await page.evaluate(async () => {
    const [pictures, canvas] = [new Set(), player.shadowRoot.querySelector("canvas")];
    player.addEventListener("stepchange", () => {
      pictures.add(canvas.toDataURL());
      for (const until = performance.now() + 150; performance.now() < until; );
    });
    player.play();
    while (player.playing) await new Promise(requestAnimationFrame);
    return { drawn: pictures.size, steps: player.step };
  });
  assert.ok(pictures.steps > 3 && pictures.drawn === pictures.steps, JSON.stringify(pictures));
});
