// What a reader does in a lesson, and on the way to and from the playground.
import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { loadEngine } from "../../scripts/lib/engine.mjs";
import { dist } from "../../scripts/lib/files.mjs";
import { playerState } from "../lib/page.mjs";
import { useSite } from "../lib/site.mjs";
import { addressHolds, button, goTo, opened, reaches } from "../page/learner.mjs";
import { alive } from "./site.mjs";

const site = await useSite();

test("the playground and a lesson lead to each other at the same step", async () => {
  const page = await opened(site, "problem=stones&approach=deque&at=6.1");
  await goTo(page, "In the lesson");
  await page.waitForURL(/en\/stones\.html/);
  await alive(page);
  const figure = page.locator(".live", { has: page.locator("[approach=deque]") }).first();
  const position = () => figure.locator("stepstones-player").evaluate((player) => player.position);
  assert.equal(await position(), "6.1");
  await button(figure, "Next step").click();
  const next = await position();
  await figure.getByRole("link").click();
  await page.locator("body:not(.loading) .stage").waitFor();
  await reaches(page, { position: next, answer: 3 });
  await addressHolds(page, { approach: "deque", lang: "en" });
});

test("every approach's link shows its step in a figure that is in view, on a phone", async () => {
  const page = await opened(site, "", { viewport: { width: 360, height: 740 } });
  for (const { id, approaches } of (await loadEngine()).catalog()) {
    for (const approach of approaches) {
      await page.goto(`${site.url}index.html#problem=${id}&approach=${approach.id}&at=2.1&lang=en`);
      const { position, caption } = await reaches(page, { error: undefined });
      await goTo(page, "In the lesson");
      await page.waitForURL(/en\/\w+\.html#/);
      await alive(page);
      const inView = await page.locator(`[approach=${approach.id}]`).evaluateAll((players) =>
        players
          .filter((it) => it.checkVisibility() && it.getBoundingClientRect().top >= 0)
          .filter((it) => it.getBoundingClientRect().bottom <= innerHeight)
          .map((it) => [it.position, it.shadowRoot.querySelector(".caption").textContent]),
      );
      assert.deepEqual(inView, [[position, caption]], approach.id);
    }
  }
});

test("a learner's own input comes along as values, and the lesson's own is a press away", async () => {
  const page = await opened(site, "problem=stones&approach=deque");
  await page.fill("#input", "[9, 8, 7], 2 // secret");
  await goTo(page, "In the lesson");
  await page.waitForURL(/stones\.html#(?!.*secret)/);
  await alive(page);
  const figure = page.locator(".live", { has: page.locator("[approach=deque]") }).first();
  assert.equal((await playerState(figure)).answer, 8);
  await figure.getByRole("button", { name: "Back to the lesson's example" }).click();
  assert.equal((await playerState(figure)).answer, 3);
});

test("a reload and Back keep the open hints, the steps and the place", async () => {
  const page = await site.visit("en/hotel.html");
  await alive(page);
  await button(page.locator("#rules"), "Next step").click();
  for (const name of ["Hint 1/", "Hint 2/"]) await page.getByText(name).click();
  await page.getByRole("heading", { name: "The insight" }).click();
  const place = async () => {
    await alive(page);
    const open = await page.locator("details[open] > summary").allTextContents();
    return [open, (await playerState(page)).position, await page.evaluate(() => Math.round(scrollY))];
  };
  const before = await place();
  assert.ok(before[0].length === 3 && before[2] > 300);
  await page.reload();
  assert.deepEqual(await place(), before);
  await page.goto(`${site.url}embed.html`);
  await page.goBack();
  assert.deepEqual(await place(), before);
});

test("a mistake leads to its banner, and back", async () => {
  const page = await site.visit("ko/hotel.html#trap-one-hop");
  await page.locator("#trap-one-hop a").click();
  await page.locator(".banner b").getByText("[1, 2, 3]").waitFor();
  await page.locator("details:has(.list + a) summary").click();
  assert.equal(await page.getAttribute(".list + a", "href"), "ko/hotel.html#trap-one-hop");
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
  const playground = await opened(site, "problem=hotel&quiz");
  assert.equal(await playground.locator("nav [aria-current] span").textContent(), "Learn");
  for (const place of [lesson.locator("#practice"), playground]) {
    await place.getByLabel("Speed").selectOption("max");
    await button(place, "Play").click();
    await place.getByRole("group", { name: "Question" }).getByRole("button").first().waitFor();
  }
});
