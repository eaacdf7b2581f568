// <stepstones-figure> in a page. Each figure's rules are tested in src/learn/hands_on/tests.rs.
import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import { loadEngine } from "../../scripts/lib/engine.mjs";
import { assertAccessible, openSite } from "../lib/page.mjs";

let site;
let engine;
before(async () => {
  [site, engine] = await Promise.all([openSite(), loadEngine()]);
});
after(() => site.close());

/** A phone's page that holds `body`, with no script yet. */
function post(body, options = {}) {
  const html = `<!doctype html><html lang="en"><meta charset="utf-8"><title>Post</title>
    <meta name="viewport" content="width=device-width"><body style="margin:0 16px"><main><h1>Post</h1>${body}</main>`;
  return site.visit("post.html", {
    viewport: { width: 320, height: 700 },
    reducedMotion: "reduce",
    prepare: (page) =>
      page.route("**/post.html", (route) => route.fulfill({ contentType: "text/html", body: html })),
    ...options,
  });
}

const ready = (page) => page.$$eval("stepstones-figure", (all) => Promise.all(all.map((it) => it.ready)));

async function wake(page) {
  await page.addScriptTag({ url: "stepstones-learn.js" });
  await ready(page);
  return page;
}

const everyFigure = (lang) =>
  engine
    .catalog()
    .flatMap(({ id }) => engine.figureIds(id).map((figure) => engine.figureMarkup(id, figure, lang)))
    .join("");

/** The top of every part of every figure, and each figure's bottom. */
const layout = (page) =>
  page.$$eval("stepstones-figure", (all) =>
    all.flatMap((figure) => [
      ...[...figure.shadowRoot.querySelectorAll(".figure > *")].map((part) => part.offsetTop),
      Math.round(figure.getBoundingClientRect().bottom + scrollY),
    ]),
  );

function assertAlike(now, first) {
  assert.equal(now.length, first.length);
  assert.ok(
    now.every((top, index) => Math.abs(top - first[index]) <= 1),
    `${now} is not ${first}`,
  );
}

const valueOn = async (slider) => Number(await slider.getAttribute("aria-valuenow"));

for (const [lang, colorScheme] of [
  ["en", "light"],
  ["ko", "dark"],
]) {
  test(`every figure shows with no script, and neither waking nor play moves the page (${lang})`, async () => {
    const page = await post(everyFigure(lang), { colorScheme });
    const count = await page.locator("stepstones-figure").count();
    assert.equal(await page.locator(`.${colorScheme} svg:visible`).count(), count);
    assert.equal(await page.locator("svg:visible").count(), count);
    const [first, captions] = [await layout(page), await page.locator(".caption").allTextContents()];
    await wake(page);
    assert.equal(await page.locator("canvas").count(), count);
    assert.deepEqual(await page.locator(".caption").allTextContents(), captions);
    assertAlike(await layout(page), first);
    const grown = await page.$$eval("stepstones-figure", (all) =>
      all.flatMap((figure) => {
        const buttons = [...figure.shadowRoot.querySelectorAll("button")].slice(0, -1);
        const [height, tooTall] = [figure.offsetHeight, new Set()];
        for (let turn = 0, seed = 1; turn < 120; turn++) {
          seed = (seed * 48271) % 2147483647;
          buttons[seed % buttons.length].click();
          if (figure.offsetHeight !== height)
            tooTall.add(figure.shadowRoot.querySelector(".caption").textContent);
        }
        return [...tooTall];
      }),
    );
    assert.deepEqual(grown, []);
    assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));
    await assertAccessible(page);
    assert.deepEqual(page.errors, []);
    await page.close();
  });
}

test("the mouse drags a slider, and the keys move it", async () => {
  const page = await wake(
    await post('<stepstones-figure problem="stones" input="[2, 6, 4], 1"></stepstones-figure>'),
  );
  const slider = page.getByRole("slider");
  const { x, y, width, height } = await slider.boundingBox();
  await page.mouse.move(x + width / 2, y + height / 2);
  await page.mouse.down();
  await page.mouse.move(x, 0, { steps: 4 });
  await page.mouse.up();
  await page.mouse.move(x + width / 2, y + height / 2);
  assert.equal(await valueOn(slider), 6);
  for (const [key, value] of Object.entries({
    ArrowUp: 6,
    ArrowDown: 5,
    Home: 0,
    ArrowRight: 1,
    PageUp: 2,
  })) {
    await page.keyboard.press(key);
    assert.equal(await valueOn(slider), value, key);
  }
  assert.match(await page.getByRole("status").textContent(), /answer is 2/);
  await page.close();
});

test("a finger drags the water and the window, and scrolls the page past them", async () => {
  const figures = ["water", "window"].map((id) => engine.figureMarkup("stones", id, "en")).join("");
  const viewport = { width: 320, height: 1100 };
  const page = await wake(await post(`${figures}<p style="height:900px">`, { hasTouch: true, viewport }));
  const device = await page.context().newCDPSession(page);
  async function swipe(slider, right, down) {
    const { x, y, height } = await slider.boundingBox();
    for (let step = 0; step <= 6; step++) {
      const touchPoints = [{ x: x + 60 + (right * step) / 6, y: y + height / 2 + (down * step) / 6 }];
      await device.send("Input.dispatchTouchEvent", { type: step ? "touchMove" : "touchStart", touchPoints });
    }
    await device.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  }
  const [water, window] = await page.getByRole("slider").all();
  await swipe(water, 0, -120);
  await swipe(window, 200, 0);
  assert.deepEqual([await valueOn(water), await valueOn(window)], [8, 7]);
  assert.equal(await page.evaluate(() => scrollY), 0);
  await swipe(window, 0, -150);
  await page.waitForFunction(() => scrollY > 0);
  assert.equal(await valueOn(window), 7);
  await page.close();
});

test("Enter during a drag asks once, and ends the drag", async () => {
  const page = await wake(
    await post('<stepstones-figure problem="stones" figure="guess"></stepstones-figure>'),
  );
  const { x, y, width, height } = await page.getByRole("slider").boundingBox();
  await page.mouse.move(x + width / 2, y + height / 2);
  await page.mouse.down();
  await page.keyboard.press("Enter");
  const reply = await page.getByRole("status").getByText("The answer is now").textContent();
  await page.mouse.move(x + width, y, { steps: 8 });
  await page.mouse.move(x, y, { steps: 16 });
  assert.equal(await page.getByRole("status").textContent(), reply);
  await page.close();
});

test("a button keeps the focus when it runs out, and the caption follows the motion", async () => {
  const body = '<stepstones-figure problem="crane" input="[[7]], []"></stepstones-figure>';
  const page = await wake(await post(body, { reducedMotion: "no-preference" }));
  await page.keyboard.press("Tab");
  await page.keyboard.press("Enter");
  await page.getByRole("status").getByText("The board is empty").waitFor();
  assert.equal(await page.locator("button:focus").getAttribute("aria-disabled"), "true");
  await page.close();
});

test("a new language keeps the game, and a bad attribute says why until it is mended", async () => {
  const page = await wake(await post('<stepstones-figure problem="stones"></stepstones-figure>'));
  const set = async (name, value) => {
    await page.$eval("stepstones-figure", (it, pair) => it.setAttribute(...pair), [name, value]);
    await ready(page);
  };
  await page.getByRole("button", { name: "Raise" }).click();
  await set("lang", "ko");
  assert.equal(await valueOn(page.getByRole("slider", { name: "물 높이" })), 1);
  await set("figure", "<b>fire</b>");
  assert.match(await page.getByRole("alert").textContent(), /<b>fire<\/b>.*water, window, guess/);
  await set("figure", "guess");
  assert.equal(await page.getByRole("alert").count(), 0);
  assert.equal(await page.$eval("stepstones-figure", (it) => it.error), null);
  await page.close();
});

test("figure.html shows all of a figure in a frame of the documented size", async () => {
  const page = await site.visit("figure.html#problem=hotel&lang=en", {
    viewport: { width: 480, height: 640 },
  });
  await page.getByRole("button", { name: "Room 9: free" }).click();
  await page.getByRole("button", { name: "Room 9: taken" }).waitFor();
  assert.ok(await page.evaluate(() => document.documentElement.scrollHeight <= innerHeight));
  assert.deepEqual(page.errors, []);
  await page.close();
});
