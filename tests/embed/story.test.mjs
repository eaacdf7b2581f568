// An author's heading, notes and listing.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { loadEngine } from "../../scripts/lib/engine.mjs";
import { assertAccessible, playerState } from "../lib/page.mjs";
import { APPROACHES, openBlog, setAttributes, tag } from "./host.mjs";

const { post } = await openBlog();
const MARKUP = "<img src=x> **bold** {{ site }} `code` &amp;";
const JAVA = "// @param k\nlong find(long r) {\n  // @hop\n  return find(next.get(r)); // <b>\n}";

test("a heading and notes stay text, and only their own rounds lose our caption", async (t) => {
  const body = `<html lang="en"><title>Post</title><main><h1>Post</h1>${tag('problem="hotel" at="3"')}</main>`;
  const page = await post(t, body);
  const ours = (await playerState(page)).caption;
  await setAttributes(page, { heading: MARKUP, notes: `4: ${MARKUP}\nend: Done` });
  assert.equal(await page.locator(".heading").textContent(), MARKUP);
  assert.ok((await page.locator("canvas").getAttribute("aria-label")).startsWith(MARKUP));
  assert.equal((await playerState(page)).caption, ours);
  assert.equal(await page.locator(".caption.own").count(), 0);
  for (const [at, note] of [
    ["4", MARKUP],
    ["4.2", MARKUP],
    ["end", "Done"],
  ]) {
    await setAttributes(page, { at });
    assert.equal(await page.locator(".caption.own").textContent(), note);
  }
  assert.match(await page.locator(".caption").ariaSnapshot(), /Author’s note/);
  assert.equal(await page.locator("img").count(), 0);
  await setAttributes(page, { listing: JAVA, code: "java" });
  for (const theme of ["light", "dark"]) {
    await setAttributes(page, { theme });
    await assertAccessible(page);
  }
});

test("the longest note is shown whole at full size, and no step changes the height", async (t) => {
  const page = await post(t, tag('problem="hotel"'), { viewport: { width: 320, height: 700 } });
  await setAttributes(page, { notes: `2: short\n4: ${"아주 긴 설명입니다. ".repeat(25)}` });
  const seen = await page.evaluate(() => {
    const [caption, heights, sizes] = [player.shadowRoot.querySelector(".caption"), new Set(), new Set()];
    for (let step = 0; step <= player.steps; step++) {
      player.step = step;
      heights.add(player.offsetHeight);
      if (caption.matches(".own"))
        sizes.add(`${getComputedStyle(caption).fontSize} ${caption.scrollHeight - caption.clientHeight}`);
    }
    return [heights.size, ...sizes];
  });
  assert.deepEqual(seen, [1, "14px 0"]);
});

test("the scrubber marks each note within the range, where its thumb would stand", async (t) => {
  const page = await post(
    t,
    tag('problem="hotel" from="2" to="5" at="4" notes="1: a&#10;2: b&#10;4: c&#10;99: d"'),
  );
  const [marks, share] = await page.evaluate(() => {
    const { min, max, value } = player.shadowRoot.querySelector("[type=range]");
    const marks = [...player.shadowRoot.querySelectorAll(".mark")];
    return [marks.map(({ style }) => Math.round(Number.parseFloat(style.left))), (value - min) / (max - min)];
  });
  assert.deepEqual(marks, [0, Math.round(100 * share)]);
});

for (const pace of ['speed="max"', 'speed="1000" by="round"', 'speed="16"']) {
  test(`with ${pace}, play rests on a note for as long as it takes to read`, async (t) => {
    const note = "Eighteen letters. ".repeat(3);
    const prepare = (page) => page.clock.install();
    const page = await post(t, tag(`problem="hotel" ${pace} notes="3: ${note}"`), { prepare });
    await page.evaluate(() => {
      window.visits = [];
      player.addEventListener("stepchange", () => visits.push([player.position, performance.now()]));
      player.play();
    });
    while (await page.evaluate(() => player.playing)) await page.clock.runFor(1000);
    const visits = await page.evaluate(() => visits);
    const at = visits.findIndex(([position]) => position === "3");
    assert.ok(visits[at + 1][1] - visits[at][1] >= 3000, JSON.stringify(visits));
  });
}

test("the author's listing is lit by its markers, and has none of our variables", async (t) => {
  const page = await post(t, tag('problem="hotel" at="4.1" code="java"'));
  await setAttributes(page, { listing: JAVA });
  assert.equal(await page.locator("pre").textContent(), `${JAVA.replace("  // @hop\n", "")}\n`);
  assert.match(await page.locator(".now").textContent(), /return find/);
  assert.equal(await page.locator(".head").innerText(), "Author’s code\nJava\nCopy");
  assert.equal(await page.locator(".variables").isVisible(), false);
  await setAttributes(page, { listing: "window.ran = true", code: null });
  assert.deepEqual([await page.locator(".line").count(), await page.locator(".now").count()], [1, 0]);
  assert.equal(await page.evaluate(() => window.ran), undefined);
  await setAttributes(page, { listing: null, code: "java" });
  assert.match(await page.locator("pre").textContent(), /class Solution/);
  assert.equal(await page.locator(".variables").isVisible(), true);
});

test("past a limit the player says which, and the last good story stays", async (t) => {
  const page = await post(t, tag('problem="hotel" heading="Mine"'));
  for (const [name, value, limit] of [
    ["notes", `1: ${"a".repeat(301)}`, /limit is 300/],
    ["listing", "a".repeat(20_001), /limit is 20,000/],
    ["heading", "a".repeat(121), /limit is 120/],
  ]) {
    await setAttributes(page, { [name]: value });
    assert.match(await page.getByRole("alert").textContent(), limit);
    assert.deepEqual(await page.evaluate(() => [player.error.code, player.error.field]), ["too-long", name]);
    assert.equal(await page.locator(".heading").textContent(), "Mine");
    await setAttributes(page, { notes: null, listing: null });
  }
});

test("an edit of the input clears the notes, and keeps the heading and the code", async (t) => {
  const page = await post(
    t,
    tag('problem="hotel" editable heading="Mine" notes="0: Six guests" listing="go()"'),
  );
  await page.getByLabel("Input").fill("3, [1, 1]");
  assert.notEqual((await playerState(page)).caption, "Six guests");
  assert.deepEqual(
    await page.evaluate(() => ["heading", "notes", "listing"].map((name) => player.getAttribute(name))),
    ["Mine", null, "go()"],
  );
});

test("every event that the docs name for markers is still there", async () => {
  const { Source, Stage } = await loadEngine();
  const docs = readFileSync(new URL("../../docs/embedding.md", import.meta.url), "utf8");
  const rows = [...docs.matchAll(/^\| `([\w-]+)` \| (.*`done`) \|$/gm)];
  assert.ok(rows.length > 0);
  for (const [, approach, named] of rows) {
    const problem = Object.keys(APPROACHES).find((id) => APPROACHES[id].includes(approach));
    const events = new Stage(new Source(problem), approach, "").events();
    assert.deepEqual(
      named.match(/\w+/g).filter((event) => !events.includes(event)),
      [],
      approach,
    );
  }
});
