// What a reader does in a lesson, and on the way to and from the playground.
import assert from "node:assert/strict";
import { join } from "node:path";
import { after, afterEach, test } from "node:test";
import { pathToFileURL } from "node:url";
import { dist, openSite, playerState } from "../lib/page.mjs";
import { addressHolds, button, opened, reaches } from "../page/learner.mjs";
import { alive } from "./site.mjs";

const site = await openSite();
after(() => site.close());
afterEach(() => Promise.all(site.browser.contexts().map((context) => context.close())));

test("the playground and a lesson lead to each other at the same step", async () => {
  const page = await opened(site, "problem=stones&approach=deque&at=6.1");
  await page.locator(".idea summary").click();
  await page.locator(".idea").getByRole("link", { name: "In the lesson" }).click();
  await page.waitForURL(/en\/stones\.html/);
  await alive(page);
  const figure = page.locator(".live", { has: page.locator("[approach=deque]") }).first();
  const position = () => figure.locator("stepstones-player").evaluate((player) => player.position);
  assert.equal(await position(), "6.1");
  assert.ok(Math.abs((await page.locator("#approach-deque").boundingBox()).y) < 40);
  await button(figure, "Next step").click();
  const next = await position();
  await figure.getByRole("link").click();
  await page.locator("body:not(.loading) .stage").waitFor();
  await reaches(page, { position: next, answer: 3 });
  await addressHolds(page, { approach: "deque", lang: "en" });
});

test("a mistake leads to its banner, and back", async () => {
  const page = await site.visit("ko/hotel.html#trap-one-hop");
  await page.locator("#trap-one-hop a").click();
  await page.locator(".banner b").getByText("[1, 2, 3]").waitFor();
  await page.locator("details:has(.list + .links) summary").click();
  assert.equal(await page.getAttribute(".list + .links a", "href"), "ko/hotel.html#trap-one-hop");
});

test("an exercise takes an answer however it is written", async () => {
  const page = await site.visit("en/tuple.html");
  const exercise = page.locator(".exercise").first();
  for (const [answer, mark] of [
    ["(7, 4)", "✓"],
    ["4,7", "✕"],
    ["７ ４", "✓"],
    ["74", "✕"],
    ["[7,-4]", "✕"],
  ]) {
    await exercise.getByLabel("Your answer").fill(answer);
    await page.keyboard.press("Enter");
    assert.equal((await exercise.getByRole("status").textContent())[0], mark, answer);
  }
});

test("one choice of language serves every listing and the next visit, and Copy takes that code", async () => {
  const page = await site.visit("en/crane.html#solution", {
    permissions: ["clipboard-read", "clipboard-write"],
  });
  await page.locator(".listing").last().getByText("C++", { exact: true }).click();
  await page.reload();
  const listing = page.locator("main div.listing").first();
  await listing.getByRole("button", { name: "Copy" }).click();
  await listing.getByText("Copied").waitFor();
  assert.match(await page.evaluate(() => navigator.clipboard.readText()), /^#include[\s\S]+solution\(vector/);
});

test("a lesson opens from disk, in the theme that was chosen in the playground", async () => {
  const page = await site.visit(pathToFileURL(join(dist, "en/stones.html")).href, {
    prepare: (page) => page.addInitScript(() => localStorage.setItem("stepstones.theme", "dark")),
  });
  await alive(page);
  assert.equal((await playerState(page)).answer, 3);
  assert.equal(await page.locator(".player").first().getAttribute("data-theme"), "dark");
  assert.deepEqual(page.errors, []);
});

test("the figure among the rules stops before the step that explains the answer", async () => {
  const page = await site.visit("en/stones.html");
  await alive(page);
  await page.locator("#rules canvas").press("End");
  const { step, steps } = await playerState(page);
  assert.equal(step, steps - 1);
});

test("practice asks its questions in a lesson and in the playground", async () => {
  const lesson = await site.visit("en/hotel.html#practice");
  const playground = await opened(site, "problem=hotel");
  await button(playground, "Practice").click();
  await addressHolds(playground, { quiz: "" });
  for (const place of [lesson.locator("#practice"), playground]) {
    await button(place, "Play").click();
    await place.getByRole("group", { name: "Question" }).getByRole("button").first().waitFor();
  }
});
