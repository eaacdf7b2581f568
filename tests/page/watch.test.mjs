// Editing, playing and stepping in the playground.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { dist } from "../../scripts/lib/files.mjs";
import { playerState } from "../lib/page.mjs";
import { useSite } from "../lib/site.mjs";
import { addressHolds, button, inputBox, opened, pixels, pressFolded, reaches } from "./learner.mjs";

const site = await useSite();

const official = JSON.parse(readFileSync(new URL("../solvers/answers.json", import.meta.url))).filter(
  ({ name }) => name.startsWith("Official"),
);

test("the eleven official examples play to their answers", async () => {
  assert.equal(official.length, 11);
  const page = await opened(site, "speed=max");
  for (const { problem, name, answer } of official) {
    await page.evaluate((hash) => location.assign(hash), `#problem=${problem}&speed=400`);
    await addressHolds(page, { problem, at: "0" });
    const isAlone = official.filter((example) => example.problem === problem).length === 1;
    await button(page, isAlone ? "Official example" : `Example ${name.at(-1)}`).click();
    const { steps } = await reaches(page, { step: 0, answer });
    await button(page, "Play").click();
    const { caption } = await reaches(page, { step: steps });
    assert.ok(caption.replaceAll("\u00a0", " ").includes([answer].flat().join(", ")), caption);
    await button(page, "Play").waitFor();
  }
  assert.deepEqual(page.errors, []);
});

for (const [problem, text, answer] of [
  ["crane", "[[1,0],[1,2]], [1,1,2]", 2],
  ["tuple", "{{7,9},{9}}", [9, 7]],
  ["banned", '["ab","cb","cd"], ["*b","c*"]', 3],
  ["hotel", "k = 1000000000000\nroom_number = [999999999999, 999999999999]", [999999999999, 1000000000000]],
  ["stones", "[2,4,5], 3", 5],
]) {
  test(`${problem}: typing redraws, and every control moves the picture`, async () => {
    const page = await opened(site, `problem=${problem}`, { reducedMotion: "reduce" });
    const example = await pixels(page);
    await inputBox(page).fill(text);
    const start = await reaches(page, { answer, step: 0 });
    const first = await pixels(page);
    assert.notEqual(first, example);
    await button(page, "Next step").click();
    assert.notEqual((await reaches(page, { step: 1 })).caption, start.caption);
    assert.notEqual(await pixels(page), first);
    await button(page, "Previous step").click();
    assert.equal(await pixels(page), first);
    await pressFolded(page, "Last step");
    await reaches(page, { step: start.steps });
    await pressFolded(page, "First step");
    await button(page, "Play").click();
    await reaches(page, { step: 2 });
    await button(page, "Pause").click();
    assert.equal(await page.locator("stepstones-player").evaluate((player) => player.playing), false);
    assert.deepEqual(page.errors, []);
  });
}

test("the keyboard reaches every step", async () => {
  const page = await opened(site, "problem=hotel");
  const { steps } = await playerState(page);
  const picture = page.locator("stepstones-player canvas");
  for (const [control, key, step] of [
    [picture, "ArrowRight", 1],
    [picture, "End", steps],
    [picture, "ArrowLeft", steps - 1],
    [picture, "Home", 0],
    [page.getByRole("slider", { name: "Position" }), "ArrowRight", 1],
    [button(page, "Next step"), "Enter", 2],
    [picture, "Space", 3],
  ]) {
    await control.press(key);
    await reaches(page, { step });
  }
  await button(page, "More controls").click();
  await page.getByLabel("Step number").fill("7");
  await page.getByLabel("Step number").press("Enter");
  await reaches(page, { step: 7 });
});

test("the step counter groups its digits, and takes a number with or without commas", async () => {
  const page = await opened(site, "problem=hotel&approach=array-scan&recipe=same:100:1");
  await button(page, "More controls").click();
  const counter = page.getByLabel("Step number");
  for (const [typed, key, step, shown] of [
    ["3484", "Enter", 3484, "3,484"],
    ["1,200", "Enter", 1200, "1,200"],
    ["soon", "Enter", 1200, "1,200"],
    ["1,200", "ArrowDown", 1199, "1,199"],
  ]) {
    await counter.fill(typed);
    await counter.press(key);
    await reaches(page, { step });
    assert.equal(await counter.inputValue(), shown);
  }
});

test("a finger steps and scrubs", async () => {
  const page = await opened(site, "problem=crane", { hasTouch: true, viewport: { width: 360, height: 700 } });
  await button(page, "Next step").tap();
  const { steps } = await reaches(page, { step: 1 });
  await page.getByRole("slider", { name: "Position" }).tap();
  assert.ok(Math.abs((await playerState(page)).step - steps / 2) < 3);
});

test("round by round, a step is one guest", async () => {
  const page = await opened(site, "problem=hotel");
  await button(page, "More controls").click();
  await page.getByLabel("Step size").selectOption("round");
  for (const guest of [1, 2, 3]) {
    await button(page, "Next step").click();
    assert.equal(Number.parseInt((await playerState(page)).position, 10), guest);
  }
});

test("an invalid input keeps its text and the last good picture", async () => {
  const page = await opened(site, "problem=stones&at=3", { reducedMotion: "reduce" });
  const before = await pixels(page);
  await inputBox(page).fill("[2,4,5], 9");
  assert.match(await page.getByRole("alert").first().textContent(), /^Line 1, column 10: With k = 9/);
  assert.equal(await inputBox(page).inputValue(), "[2,4,5], 9");
  assert.equal(await pixels(page), before);
  const note = await page.getByText("Out of date").boundingBox();
  const picture = await page.locator("stepstones-player canvas").boundingBox();
  assert.ok(note.y >= picture.y + picture.height, "the note covers the picture");
  await button(page, "한국어").click();
  await page.getByRole("alert").filter({ hasText: "1행 10열" }).first().waitFor();
  await page.getByLabel("입력", { exact: true }).fill("[2,4,5], 2");
  await reaches(page, { answer: 4, error: undefined });
  assert.equal(await page.getByRole("alert").count(), 0);
});

test("the code follows the step, copies clean, and keeps its language", async () => {
  const page = await opened(site, "problem=hotel", { permissions: ["clipboard-read", "clipboard-write"] });
  await button(page, "Code").click();
  await page.getByLabel("Code language").selectOption("java");
  const lit = new Set();
  for (let step = 0; step < 4; step++) {
    await button(page, "Next step").click();
    lit.add(await page.locator("stepstones-player .now").textContent());
  }
  assert.ok(lit.size > 1);
  await button(page, "Copy").click();
  const source = readFileSync(
    new URL("../../src/problems/hotel/listings/pointers.java", import.meta.url),
    "utf8",
  );
  assert.equal(
    await page.evaluate(() => navigator.clipboard.readText()),
    source.replace(/^ *\/\/ @.*\n/gm, ""),
  );
  await page.goto("about:blank");
  await page.goto(`${site.url}index.html#problem=tuple`);
  await button(page, "Code").click();
  assert.equal(await page.getByLabel("Code language").inputValue(), "java");
});

test("the playground plays from disk", async () => {
  const page = await site.visit(`${pathToFileURL(join(dist, "index.html"))}#problem=stones`);
  await button(page, "Play").click();
  await reaches(page, { step: 1, answer: 3 });
  assert.deepEqual(page.errors, []);
});

test("on a phone, a trap brings the picture into view under its mistake and both answers", async () => {
  const page = await opened(site, "problem=crane", { viewport: { width: 360, height: 700 } });
  await page.getByText("Traps: common mistakes").click();
  await page.getByRole("button", { name: /pairs/ }).first().click();
  const lesson = page.getByRole("note").filter({ hasText: /Wrong answer 1.*Right answer, drawn below 2/ });
  const { y } = await lesson.and(page.locator(":focus")).boundingBox();
  assert.ok(y >= 0 && y < 100, `${y}`);
  await button(page, "Official example").click();
  await lesson.waitFor({ state: "hidden" });
});
