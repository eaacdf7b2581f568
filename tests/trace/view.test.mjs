// Stepping through one's own code in the checker, and a trace in a post.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { check, openChecker } from "../check/page.mjs";
import { changed, js, RIGHT } from "../check/right.mjs";
import { assertAccessible, openSite } from "../lib/page.mjs";
import { openTracer } from "./tracer.mjs";

const site = await openSite();
after(() => site.close());

const button = (place, name) => place.getByRole("button", { name, exact: true });
const regionOf = (page) => page.getByRole("region", { name: "Your code, step by step" });
const variable = (region, name) => region.locator(`[data-variable="${name}"]`).textContent();
const COUNTS_PAIRS = changed(RIGHT.craneJs, "count += 2", "count++");

test("a learner on a phone goes from the report to the line that goes wrong, and on to an input of their own", async () => {
  const page = await openChecker(site, { problem: "crane", viewport: { width: 360, height: 740 } });
  await check(page, COUNTS_PAIRS);
  await button(page, "Step through my code").click();
  const region = regionOf(page);
  assert.equal(await region.getAttribute("data-line"), "1");
  await button(region, "Next step").click();
  assert.deepEqual([await region.getAttribute("data-line"), await variable(region, "basket")], ["2", "[]"]);
  await page.keyboard.press("ArrowLeft");
  assert.equal(await region.locator('[data-variable="basket"]').count(), 0);

  await button(region, "Go to where it goes wrong").click();
  assert.deepEqual([await region.getAttribute("data-line"), await variable(region, "count")], ["13", "1"]);
  assert.ok(await region.getByRole("img", { name: "By the rules" }).isVisible());
  const boxes = await Promise.all(
    [".finding", ".words", "> .picture", ".controls", ".ours"].map((part) =>
      region.locator(part).boundingBox(),
    ),
  );
  assert.ok(Math.abs(boxes[0].y) < 20, "the finding is at the top of the screen");
  boxes.slice(1).forEach((box, at) => {
    assert.ok(box.y >= boxes[at].y + boxes[at].height - 1, `part ${at + 1} covers the one above`);
  });
  assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));
  await assertAccessible(page);

  const box = page.getByLabel("Arguments to run it on");
  await box.fill("[[1]], [7]");
  await button(page, "Trace these").click();
  await page.locator(".tr-error", { hasText: "7" }).waitFor();
  assert.equal(await variable(region, "count"), "1");
  await box.fill("board = [[9]]\nmoves = [1]");
  await box.press("Control+Enter");
  await region.locator('[data-variable="board"]', { hasText: "[[9]]" }).waitFor({ state: "attached" });
  assert.equal(await region.getByRole("img", { name: "By the rules" }).isVisible(), false);

  await button(page, "Close").click();
  assert.equal(await page.evaluate(() => document.activeElement.textContent), "Step through my code");
  assert.deepEqual(page.errors, []);
  await page.close();
});

test("a post plays a trace beside our run, keeps its text as text, and fetches and runs nothing", async () => {
  const tracer = await openTracer(site);
  const markup = "<img src=x onerror=alert(1)>";
  const code = `function solution(k, rooms) {\n  const note = "${markup}";\n  console.log(note);\n  return rooms;\n}`;
  const packed = await tracer.pack((await tracer.trace(js("hotel", code), "10, [1, 1]")).json);
  const body = `<!doctype html><html lang="en"><meta charset="utf-8"><title>Post</title>
    <meta http-equiv="Content-Security-Policy" content="default-src 'none'; script-src 'self' 'wasm-unsafe-eval'">
    <script src="stepstones-learn.js"></script>
    <stepstones-trace trace="${packed}" at="2" heading="My attempt"></stepstones-trace>
    <stepstones-player problem="hotel" input="10, [1, 1]"></stepstones-player>
    <stepstones-trace trace="${packed.slice(0, 99)}"></stepstones-trace>`;
  const asked = [];
  const prepare = (page) => {
    page.on("request", (request) => asked.push(request.url().split("/").at(-1)));
    return page.route("**/post.html", (route) => route.fulfill({ contentType: "text/html", body }));
  };
  const page = await site.visit("post.html", { prepare });
  const region = regionOf(page).first();
  assert.equal(await variable(region, "note"), `"${markup}"`);
  assert.equal(await region.getByRole("group", { name: "Printed" }).textContent(), `${markup}\n`);
  assert.match(await page.getByRole("alert").textContent(), /damaged or cut short/);
  await button(region, "Play").click();
  await page.locator('[data-line="4"]').waitFor();
  assert.deepEqual(await page.locator("stepstones-player").evaluate((player) => player.answer), [1, 2]);
  assert.deepEqual([asked, page.errors], [["post.html", "stepstones-learn.js"], []]);
});
