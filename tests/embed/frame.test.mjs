// embed.html, in the frame that a post gives it.
import assert from "node:assert/strict";
import { test } from "node:test";
import { serve } from "../../scripts/lib/serve.mjs";
import { root } from "../../scripts/lib/shell.mjs";
import { assertAccessible, playerState } from "../lib/page.mjs";
import { ANSWERS, bundled, countFrames, openBlog, tag, untilAtRest } from "./host.mjs";

const { site, visit, plain, post } = await openBlog();
const LISTENER = "<script>const messages = []; onmessage = ({ data }) => messages.push(data)</script>";

async function framed(
  t,
  fragment,
  { width = 640, height = 540, sandbox = "allow-scripts", before = "", base = site.url, ...options } = {},
) {
  const attributes = `sandbox="${sandbox}" width="${width}" height="${height}" style="border: 0"`;
  const page = await plain(
    t,
    `${LISTENER + before}<iframe ${attributes} src="${base}embed.html#${fragment}"></iframe>`,
    options,
  );
  await page.waitForFunction(() => messages.length > 1);
  return { page, frame: page.frames()[1] };
}

const resize = (page, size) =>
  page.locator("iframe").evaluate((frame, size) => void Object.assign(frame, size), size);

/** Runs in the frame. Holds once the picture is drawn for its room, and every part is inside the frame. */
function fits([width, height]) {
  const shadow = document.querySelector("stepstones-player").shadowRoot;
  const [player, picture, canvas] = [".player", ".picture", "canvas"].map((name) =>
    shadow.querySelector(name),
  );
  const parts = [
    ...shadow.querySelectorAll("canvas, .caption, button, select, input, textarea, pre"),
    document.querySelector("a"),
  ];
  const isInside = ({ left, top, right, bottom }) =>
    left >= 0 && top >= 0 && right <= width && bottom <= height;
  return (
    innerWidth === width &&
    player.offsetHeight === height &&
    canvas.width === picture.clientWidth &&
    canvas.height <= picture.clientHeight + 1 &&
    canvas.height >= 170 &&
    player.scrollHeight <= height &&
    parts.every((part) => isInside(part.getBoundingClientRect()))
  );
}

for (const [fragment, height] of [
  ["problem=crane&lang=ko", 540],
  ["problem=hotel&recipe=same:200000:1&editable&captions=off", 580],
  ["problem=stones&versus=deque", 700],
  ["problem=stones&chart=falling", 540],
  ["problem=tuple&code=java&editable", 800],
  ["problem=banned&versus=masks&code=cpp&editable&lang=ko", 1000],
]) {
  test(`#${fragment} fits a sandboxed frame ${height} px tall, from 280 px wide`, async (t) => {
    const { page, frame } = await framed(t, fragment, { height, viewport: { width: 1300, height: 1100 } });
    for (const width of [280, 360, 580, 720, 1200]) {
      await resize(page, { width });
      await frame.waitForFunction(fits, [width, height]);
    }
    await frame.getByLabel(/First step|첫 단계/).click({ force: true });
    await frame.getByLabel(/Next step|다음 단계/).click();
    assert.equal((await playerState(frame)).step, 1);
    assert.deepEqual(page.errors, []);
  });
}

for (const [view, width, tallest] of [
  [{ problem: "hotel", code: "java" }, 960, 760],
  [{ problem: "stones", versus: "deque" }, 720, 760],
  [{ problem: "crane", quiz: "", heading: "Mine", notes: `1: ${"word ".repeat(50)}` }, 720, 800],
]) {
  test(`one height holds ${Object.keys(view)} in any column of a desktop window`, async (t) => {
    const page = await post(t, "");
    await page.addScriptTag({ content: await bundled("www/embed/height.ts", "height") });
    const tall = await page.evaluate((args) => height.frameHeight(...args), [view, width]);
    assert.ok(tall <= tallest, `${tall} px`);
    const framing = await framed(t, new URLSearchParams(view), { height: tall });
    for (const column of [340, 480, 640, 700, 755, width]) {
      await resize(framing.page, { width: column });
      await framing.frame.waitForFunction(fits, [column, tall]);
    }
  });
}

test("a frame that is too short keeps the picture and the controls in view, and scrolls to the code", async (t) => {
  const { frame } = await framed(t, "problem=hotel&code", { width: 360, height: 360 });
  const bottomOf = (name) => frame.locator(name).evaluate((part) => part.getBoundingClientRect().bottom);
  assert.ok((await bottomOf(".controls")) <= 360);
  await frame.getByRole("link").focus();
  assert.ok((await bottomOf(".code")) <= 360);
});

test("it posts the height that the element would take, as an object and as JSON", async (t) => {
  const { page, frame } = await framed(t, "problem=stones&versus=deque", {
    width: 720,
    before: `<script src="${site.url}stepstones.js"></script>${tag('problem="stones" versus="deque" style="position: fixed; visibility: hidden"')}`,
  });
  for (const width of [360, 720]) {
    const height = await page.evaluate(async (width) => {
      const player = document.querySelector("stepstones-player");
      player.style.width = `${width}px`;
      player.setAttribute("at", "0");
      await player.ready;
      return player.offsetHeight;
    }, width);
    const wanted = height + (await frame.locator("footer").boundingBox()).height;
    await resize(page, { width });
    await page.waitForFunction((wanted) => messages.at(-2).height === wanted, wanted);
    const [object, json] = await page.evaluate(() => messages.slice(-2));
    assert.deepEqual(object, { src: frame.url(), context: "iframe.resize", height: wanted });
    assert.deepEqual(JSON.parse(json), object);
  }
  // A host that obeys must not be asked again.
  const count = await page.evaluate(() => messages.length);
  await resize(page, { height: 612 });
  await frame.waitForFunction(fits, [720, 612]);
  await frame.getByLabel("Next step").click();
  assert.equal(await page.evaluate(() => messages.length), count);
});

test("changes that overlap post the same height", async (t) => {
  const { page, frame } = await framed(t, "problem=hotel", { height: 900 });
  await frame.evaluate(() => {
    const player = document.querySelector("stepstones-player");
    player.dispatchEvent(new Event("settingchange"));
    player.dispatchEvent(new Event("settingchange"));
  });
  await page.waitForFunction(() => messages.length >= 6);
  const heights = await page.evaluate(() => messages.flatMap(({ height }) => height ?? []));
  assert.ok(new Set(heights).size === 1 && heights[0] < 900, `${heights}`);
});

test("from a sub-path, its link opens the same view in the playground", async (t) => {
  const { server, url } = await serve(root);
  t.after(() => server.close());
  const sandbox = "allow-scripts allow-popups allow-popups-to-escape-sandbox";
  const { page, frame } = await framed(t, "problem=stones&approach=deque&editable&lang=en", {
    sandbox,
    base: `${url}dist/`,
  });
  await frame.getByLabel("Input").fill("[5, 1, 8, 2], 2");
  for (let step = 0; step < 3; step++) await frame.getByLabel("Next step").click();
  const [playground] = await Promise.all([page.waitForEvent("popup"), frame.getByRole("link").click()]);
  await playground.locator("canvas").first().waitFor();
  assert.ok(playground.url().startsWith(`${url}dist/index.html#`));
  assert.deepEqual(await playerState(playground), await playerState(frame));
  assert.deepEqual(page.errors, []);
});

test("where the sandbox forbids a new tab, the link gives its address to copy", async (t) => {
  const { frame } = await framed(t, "problem=hotel&at=4");
  await frame.getByRole("link").click();
  assert.match(
    await frame.getByRole("textbox", { name: "Copy into" }).inputValue(),
    /index\.html#fmt=1&problem=hotel&.*at=4&/,
  );
});

test("it rests off screen, and leaves the host's focus, scrolling and history alone", async (t) => {
  const before =
    '<script>const entries = history.length</script><input autofocus><div style="height: 3000px"></div>';
  const prepare = (page) => page.addInitScript(countFrames);
  const { page, frame } = await framed(t, "problem=crane&autoplay&speed=16&code&editable", {
    before,
    prepare,
  });
  const host = () =>
    page.evaluate(() => [document.activeElement.localName, scrollY, history.length - entries]);
  assert.deepEqual(await host(), ["input", 0, 0]);
  assert.equal((await playerState(frame)).step, 0);
  await page.evaluate(() => scrollTo(0, 2500));
  await frame.waitForFunction(() => !document.querySelector("stepstones-player").playing);
  await untilAtRest(frame);
  assert.deepEqual(await host(), ["input", 2500, 0]);
});

test("on its own it follows its fragment, and is accessible", async (t) => {
  const page = await visit(t, "embed.html#problem=crane&at=3&lang=ko");
  assert.equal((await playerState(page)).position, "3");
  await page.goto(`${site.url}embed.html#problem=tuple&lang=en`);
  await page.getByText("Tuple: ").waitFor();
  const { step, answer } = await playerState(page);
  assert.deepEqual([step, answer, await page.locator("html").getAttribute("lang")], [0, ANSWERS.tuple, "en"]);
  await assertAccessible(page);
});
