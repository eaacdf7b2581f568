// `quiz`, as a reader meets it. Whether the questions are true is tested in src/learn/quiz.
import assert from "node:assert/strict";
import { test } from "node:test";
import { loadEngine } from "../../scripts/lib/engine.mjs";
import { assertAccessible, playerState } from "../lib/page.mjs";
import { openBlog, setAttributes, tag } from "./host.mjs";

const { site, script, visit, plain, post } = await openBlog();
const LEARN = `<script src="${site.url}stepstones-learn.js"></script>`;
const HOTEL = tag('problem="hotel" approach="array-scan" input="6, [2, 2, 2, 2]" quiz speed="16"');
const choices = (page) => page.getByRole("group", { name: "Question" }).getByRole("button");
const choose = (page, name) => choices(page).filter({ hasText: name }).click();

async function untilAsked(page, position) {
  await page.waitForFunction((position) => {
    const player = document.querySelector("stepstones-player");
    return player.position === position && !player.playing;
  }, position);
}

test("play stops to ask, a wrong answer gets its reason, and the end gives a count and a new input", async (t) => {
  const page = await plain(
    t,
    `<html lang="en"><title>Post</title><main><h1>Post</h1>${HOTEL}</main>${LEARN}`,
  );
  await page.getByLabel("Play", { exact: true }).click();
  await untilAsked(page, "2");
  assert.match((await playerState(page)).caption, /Guest 2 wants room 2.*\?$/);
  await assertAccessible(page);
  await choose(page, "Room 3");
  await untilAsked(page, "3");
  await setAttributes(page, { speed: "0.1" });
  await choose(page, "Room 1");
  assert.match(await page.locator(".reply").textContent(), /^✕ .*lower room.* Answer: Room 4\.$/);
  assert.deepEqual(await page.evaluate(() => document.querySelector("stepstones-player").position), "3");
  await assertAccessible(page);
  await page.getByLabel("Pause").click();
  await setAttributes(page, { speed: "16" });
  await page.getByLabel("Play", { exact: true }).click();
  await untilAsked(page, "4");
  await choose(page, "Room 5");
  await page.getByText("You got 2 of 3 right.").waitFor();

  await page.getByRole("button", { name: "Same input again" }).click();
  await untilAsked(page, "2");
  await page.getByLabel("Last step").click();
  await page.getByRole("button", { name: "New input" }).click();
  await choices(page).nth(1).waitFor();
  assert.equal((await playerState(page)).answer.length, 6);
  assert.deepEqual(page.errors, []);
});

test("questions are numbered, a skipped one counts, a restart asks again, and a double tap answers none", async (t) => {
  const page = await post(t, LEARN + HOTEL, { hasTouch: true });
  await page.getByLabel("Play", { exact: true }).click();
  await page.getByText("Question 1 of 3").waitFor();
  await choose(page, "Room 3");
  await page.getByText("Question 2 of 3").waitFor();
  await page.getByLabel("First step").click();
  await page.getByLabel("Play", { exact: true }).click();
  await page.getByText("Question 1 of 3").waitFor();
  await choose(page, "Room 3");
  await page.getByLabel("Last step").click();
  await page.getByText("You got 1 of 3 right. 2 skipped.").waitFor();

  // The second tap comes as soon as there is a question under it.
  await setAttributes(page, { speed: "100000" });
  const phase = await page.locator(".practice").evaluate(async () => {
    const find = (selector) => player.shadowRoot.querySelector(selector);
    const tap = () => new MouseEvent("click", { detail: 1, clientX: 50, clientY: 400 });
    const [first, second] = [tap(), tap()];
    find(".choices button").dispatchEvent(first);
    while (!find("[role=group][aria-label=Question] button")) await new Promise(requestAnimationFrame);
    find(".choices button").dispatchEvent(second);
    return find(".reply").textContent;
  });
  assert.match(phase, /^Question 1 of/);

  await setAttributes(page, { input: `99, [${Array(40).fill(2)}]` });
  await page.getByLabel("Play", { exact: true }).click();
  await page.getByText("Question 1 of 12").waitFor();
});

test("no speed or step size passes a question, and the keyboard keeps its place", async (t) => {
  const page = await post(t, LEARN + HOTEL);
  await setAttributes(page, { speed: "100000", by: "round" });
  await page.locator(".practice").waitFor();
  // The array, the first guest, then into the second.
  for (let click = 0; click < 3; click++) await page.getByLabel("Next step").click();
  await untilAsked(page, "2");
  await page.locator(".play").press("Enter");
  for (const position of ["3", "4"]) {
    await page.keyboard.press("Enter");
    await untilAsked(page, position);
    await page.keyboard.press("Tab");
  }
  assert.equal(
    await choices(page)
      .first()
      .evaluate((button) => button.matches(":focus")),
    true,
  );
});

test("the second script brings practice before or after the first, which alone says what is missing", async (t) => {
  for (const body of [script + LEARN + HOTEL, HOTEL + LEARN + script, HOTEL + script + LEARN]) {
    const page = await plain(t, body);
    await page.locator(".practice").waitFor();
    await page.getByLabel("Play", { exact: true }).click();
    await choices(page).first().waitFor();
    assert.deepEqual(page.errors, []);
  }
  const asked = [];
  const page = await post(t, HOTEL, {
    prepare: (page) => page.on("request", (request) => asked.push(request.url())),
  });
  await page.getByText("stepstones-learn.js").waitFor();
  assert.deepEqual(asked, [page.url(), `${site.url}stepstones.js`]);
  assert.deepEqual((await playerState(page)).answer, [2, 3, 4, 5]);
});

test("embed.html fetches practice only when it is wanted, and says when it cannot", async (t) => {
  let [isOffline, fetches] = [true, 0];
  const prepare = (page) =>
    page.route("**/stepstones-learn.js*", (route) =>
      ++fetches && isOffline ? route.abort() : route.continue(),
    );
  const page = await visit(t, "embed.html#problem=stones", { prepare });
  await playerState(page);
  assert.equal(fetches, 0);
  await page.goto(`${site.url}embed.html#problem=stones&quiz`);
  await page.getByText("could not be downloaded").waitFor();
  isOffline = false;
  await page.getByRole("button", { name: "Try again" }).click();
  await page.locator(".practice").waitFor();
  await page.getByLabel("Play", { exact: true }).click();
  await choices(page).first().waitFor();
});

test("on a phone every question and reply fits its place, and nothing changes the height", async (t) => {
  const page = await post(t, LEARN + tag("quiz"), { viewport: { width: 340, height: 740 } });
  const faults = [];
  for (const { id: problem, approaches } of (await loadEngine()).catalog().filter((it) => it.hasPractice)) {
    for (const [approach, lang] of approaches.flatMap(({ id }) => [
      [id, "en"],
      [id, "ko"],
    ])) {
      await setAttributes(page, { problem, approach, lang });
      await page.locator(".practice").waitFor();
      faults.push(...(await page.evaluate(findSpills)));
    }
  }
  assert.deepEqual(faults, []);
});

/** Runs in the page. Answers each question with another of its choices. */
function findSpills() {
  const [shadow, height, found] = [player.shadowRoot, player.offsetHeight, []];
  const check = () => {
    for (const box of shadow.querySelectorAll(".caption, .practice, .choices button")) {
      if (box.scrollHeight > box.clientHeight || box.scrollWidth > box.clientWidth)
        found.push(box.textContent);
    }
    if (player.offsetHeight !== height) found.push(`step ${player.step} jumps`);
  };
  for (let step = 0; step <= player.steps; step++) {
    player.step = step;
    check();
    const buttons = shadow.querySelectorAll(".practice [role=group] button");
    buttons[step % buttons.length]?.click();
    player.pause();
    check();
  }
  return found;
}
