// The page on different screens, in both languages and themes, and for assistive technology.
import assert from "node:assert/strict";
import { test } from "node:test";
import { loadEngine } from "../../scripts/lib/engine.mjs";
import { builtPath } from "../../scripts/lib/files.mjs";
import { assertAccessible, playerState } from "../lib/page.mjs";
import { useSite } from "../lib/site.mjs";
import { button, inputBox, opened, pixels } from "./learner.mjs";

const site = await useSite();

const catalog = (await loadEngine()).catalog();
const PROBLEMS = catalog.map(({ id }) => id);
const screen = (width, height) => ({ viewport: { width, height } });

test("axe finds no violation", async () => {
  for (const [fragment, options] of [
    ...PROBLEMS.map((problem) => [`problem=${problem}&at=2`, {}]),
    ["problem=hotel&code=python&at=4&lang=ko", { colorScheme: "dark", ...screen(360, 700) }],
    ["problem=stones&versus=deque&code=java&at=2", { colorScheme: "dark" }],
    ["problem=stones&chart=falling", screen(360, 700)],
    ["problem=crane&input=[[1,2]", {}],
  ]) {
    const page = await opened(site, fragment, options);
    await page
      .locator("details")
      .evaluateAll((all) => all.map((details) => details.toggleAttribute("open", true)));
    await assertAccessible(page);
    await page.close();
  }
});

test("the browser's language and theme are the defaults", async () => {
  const page = await opened(site, "problem=hotel", { locale: "ko-KR", colorScheme: "dark" });
  await button(page, "다음 단계").click();
  assert.match((await playerState(page)).caption, /고객/);
  assert.deepEqual(await page.locator("html").evaluate(({ lang, dataset }) => [lang, dataset.theme]), [
    "ko",
    "dark",
  ]);
  assert.equal(await page.locator("stepstones-player .caption").getAttribute("aria-live"), "polite");
});

test("the picture has a pixel for each of a dense screen's", async () => {
  const page = await opened(site, "problem=crane", { deviceScaleFactor: 3, ...screen(360, 700) });
  const canvas = page.locator("stepstones-player canvas");
  assert.equal(await canvas.evaluate(({ width, clientWidth }) => width / clientWidth), 3);
});

test("a step glides, unless motion is reduced", async () => {
  for (const [reducedMotion, glides] of [
    ["no-preference", true],
    ["reduce", false],
  ]) {
    const page = await opened(site, "problem=crane", { reducedMotion });
    const start = await pixels(page);
    const atOnce = await button(page, "Next step").evaluate((next) => {
      next.click();
      return next.getRootNode().querySelector("canvas").toDataURL();
    });
    await page.locator("stepstones-player").evaluate((player) => {
      player.step = 0;
      player.step = 1;
    });
    assert.notEqual(await pixels(page), start);
    assert.equal(atOnce !== (await pixels(page)), glides);
  }
});

test("a teaching input is offered beside the official example, which stays the default", async () => {
  const taught = catalog.filter(({ teaching }) => teaching);
  assert.ok(taught.length > 0);
  for (const { id, examples, teaching } of taught) {
    const page = await opened(site, `problem=${id}`);
    assert.equal(await inputBox(page).inputValue(), examples[0]);
    await button(page, teaching.name.en).click();
    assert.equal((await playerState(page)).error, undefined);
    assert.equal(await inputBox(page).inputValue(), teaching.input);
    await page.close();
  }
});

test("with code open on a laptop, the picture is larger than a phone's", async () => {
  const page = await opened(site, "problem=stones&code=python", screen(1280, 800));
  const { width, height } = await page.locator("stepstones-player canvas").boundingBox();
  assert.ok(width > 600 && height > 420, `${width} × ${height}`);
});

test("the logo keeps to one line in a wide font", async () => {
  const page = await opened(site, "problem=stones&lang=ko", screen(320, 640));
  await page.addStyleTag({ content: "header * { letter-spacing: 0.25em !important }" });
  assert.ok((await page.locator(".brand").boundingBox()).height < 30);
});

test("the input box grows with its text without `field-sizing`, which Safari 16.4 lacks", async () => {
  const page = await opened(site, "problem=crane");
  await page.addStyleTag({ content: "textarea { field-sizing: fixed !important }" });
  assert.ok(await inputBox(page).evaluate((box) => box.scrollHeight <= box.clientHeight));
  assert.match(
    await (await fetch(site.url + builtPath("playground.css"))).text(),
    /-webkit-text-size-adjust/,
  );
});

test("the page links to its third-party notices", async () => {
  const page = await opened(site, "problem=crane");
  await page.getByRole("link", { name: "Licences" }).click();
  await page.getByText("pyodide").waitFor();
});
