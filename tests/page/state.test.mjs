// What reload, Back and the menus keep, and what they must leave alone.
import assert from "node:assert/strict";
import { test } from "node:test";
import { loadEngine } from "../../scripts/lib/engine.mjs";
import { playerState } from "../lib/page.mjs";
import { useSite } from "../lib/site.mjs";
import {
  addressHolds,
  button,
  chooseFrom,
  chooseProblem,
  goTo,
  inputBox,
  opened,
  reaches,
} from "./learner.mjs";

const site = await useSite();

const { traps, intro } = (await loadEngine()).catalog().find(({ id }) => id === "hotel");
const [[trap], [question]] = [traps, intro.questions];
const attribute = (page, name) => page.locator("stepstones-player").getAttribute(name);
const preset = (page, name) => page.getByRole("button", { name });

async function chooseTrap(page) {
  await page.locator("summary", { hasText: "Traps" }).click();
  await preset(page, trap.name.en).click();
}

test("a trap's banner, with both answers, outlasts a reload and reaches a second person", async () => {
  const page = await opened(site, "problem=hotel");
  await chooseTrap(page);
  await addressHolds(page, { trap: trap.id });
  const stranger = await opened(site, new URL(page.url()).hash.slice(1));
  await page.reload();
  for (const reader of [page, stranger]) {
    await reader.locator(".banner").getByText(trap.name.en).waitFor();
    assert.deepEqual(await reader.locator(".banner b").allTextContents(), [trap.wrong, "[1, 2, 3]"]);
  }
  await inputBox(page).fill("10, [1]");
  await page.locator(".banner").waitFor({ state: "hidden" });
});

test("a link cannot put a trap's answers over another input", async () => {
  const page = await opened(site, `problem=hotel&trap=${trap.id}&input=9,[5]`);
  assert.ok(await page.locator(".banner").isHidden());
});

test("a question's race keeps its banner, and leaves the saved input and the speed as they were", async () => {
  const page = await opened(site, "problem=hotel&speed=2", { viewport: { width: 320, height: 640 } });
  await inputBox(page).fill("9, [2, 2]");
  await goTo(page, "Compare");
  await preset(page, question.question.en).press("Enter");
  await addressHolds(page, { recipe: question.recipe, speed: "max" });
  const focus = await page.locator(".banner:focus").evaluate((banner) => banner.getBoundingClientRect().top);
  assert.ok(focus >= 0 && focus < 320, "the focus goes with the scroll");
  await button(page, "My own").click();
  await addressHolds(page, { input: "9, [2, 2]", speed: "2" });
  await page.goBack();
  await page.reload();
  await page.locator(".banner").getByText(question.answer.en).waitFor();
  await page.goto(site.url);
  await reaches(page, { answer: [2, 3] });
  assert.equal(await attribute(page, "speed"), null);
});

test("examples, traps and generated inputs do not replace the saved input", async () => {
  const page = await opened(site, "problem=hotel");
  await inputBox(page).fill("9, [2, 2]");
  await button(page, "Official example").click();
  await chooseTrap(page);
  await page.locator("summary", { hasText: "Generate a test case" }).click();
  await button(page, "Generate").click();
  await page.goto(site.url);
  await reaches(page, { answer: [2, 3] });
});

test("playing the checker's failing input does not replace the saved one", async () => {
  const page = await opened(site, "problem=hotel");
  await inputBox(page).fill("9, [2, 2]");
  await goTo(page, "Check my code");
  await page.getByLabel("Solution language").selectOption("javascript");
  await page.getByLabel("Your solution").fill("function solution(k, rooms) { return rooms; }");
  await button(page, "Check").click();
  await button(page, "Play this input").click();
  await page.locator(".banner .bad").waitFor();
  await page.goto(site.url);
  await reaches(page, { answer: [2, 3] });
  assert.equal(await inputBox(page).inputValue(), "9, [2, 2]");
});

test("a failing input that the first idea would take ages over is played by the next plainest approach", async () => {
  const page = await opened(site, "problem=stones&view=check");
  const code = `function solution(stones, k) {
    let best = 200000;
    for (let i = 0; i + k <= stones.length; i++) best = Math.min(best, Math.max(...stones.slice(i, i + k)));
    return best;
  }`;
  await page.getByLabel("Your solution").fill(code);
  await button(page, "Check").click();
  await button(page, "Play this input").click();
  await addressHolds(page, { view: null, approach: "windows" });
});

test("an author's captions end with their input, and their heading with its approach", async () => {
  const page = await opened(site, "problem=hotel&heading=Mine&notes=1:%20Look");
  await button(page, "Code").click();
  await addressHolds(page, { code: "python", heading: "Mine", notes: "1: Look" });
  await inputBox(page).fill("9, [2]");
  await addressHolds(page, { heading: "Mine", notes: null });
  await chooseFrom(page, "Approach", "Filter a map");
  await addressHolds(page, { heading: null });
});

test("Back leaves the language, the theme and the code's language alone", async () => {
  const page = await opened(site, "problem=hotel&code=python&lang=en&theme=light");
  await addressHolds(page, { fmt: "1" });
  await chooseProblem(page, "Stepping stones");
  await addressHolds(page, { problem: "stones" });
  await page.locator("stepstones-player .code select").first().selectOption("java");
  await button(page, "Dark theme").click();
  await button(page, "한국어").click();
  await page.goBack();
  await addressHolds(page, { problem: "hotel", lang: "ko", theme: "dark", code: "java" });
});

test("choosing the current problem changes nothing", async () => {
  const page = await opened(site, "problem=stones&approach=deque&at=3");
  const before = await playerState(page);
  await chooseProblem(page, "Stepping stones");
  assert.deepEqual(await playerState(page), before);
});

test("an autoplay link that was paused stays paused on reload", async () => {
  const page = await opened(site, "problem=stones&autoplay=1");
  await button(page, "Pause").click();
  await addressHolds(page, { autoplay: null, fmt: "1" });
  await page.reload();
  await playerState(page);
  assert.equal(await page.locator("stepstones-player").evaluate((player) => player.playing), false);
});

test("steps write the address within Safari's limit, and a refused write is made again", async () => {
  const page = await opened(site, "problem=stones&recipe=random:200:1", {
    prepare: (page) => page.clock.install(),
  });
  await addressHolds(page, { fmt: "1" });
  await page.evaluate(() => {
    const replace = history.replaceState.bind(history);
    Object.assign(window, { writes: 0, refuses: false });
    history.replaceState = (...values) => {
      window.writes += 1;
      if (window.refuses) throw new DOMException("Too often", "SecurityError");
      replace(...values);
    };
    setInterval(() => document.querySelector("stepstones-player").step++, 100);
  });
  const start = await page.evaluate(() => Date.now());
  await page.clock.runFor(6000);
  const [writes, now] = await page.evaluate(() => [window.writes, Date.now()]);
  assert.ok(writes > 5 && (writes / (now - start)) * 30_000 < 100, `${writes} writes in ${now - start} ms`);
  await page.evaluate(() => Object.assign(window, { refuses: true }).writes);
  await page.clock.runFor(1000);
  const stuck = await page.evaluate(() => Object.assign(window, { refuses: false }).location.hash);
  await page.waitForFunction((stuck) => location.hash !== stuck, stuck);
  assert.deepEqual(page.errors, []);
});

test("a link that left its input out never shows the reader's own, even of the same length", async () => {
  const page = await opened(site, "problem=stones");
  await inputBox(page).fill("[6, 7], 1");
  await addressHolds(page, { input: "[6, 7], 1" });
  await page.goto(`${site.url}index.html#problem=stones&omitted=9`);
  await page.getByRole("alert").getByText("leaves it out").waitFor();
  await reaches(page, { answer: 3 });
});
