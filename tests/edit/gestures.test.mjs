// The five editors by mouse, finger and keyboard.
import assert from "node:assert/strict";
import { test } from "node:test";
import { answerOf, button, textBecomes } from "../input/page.mjs";
import { assertAccessible } from "../lib/page.mjs";
import { chooseFrom, chooseProblem } from "../page/learner.mjs";
import { field, focused, middle, PHONE, slider, swipe, useEditor } from "./page.mjs";

const edit = useEditor();

async function press(page, ...keys) {
  for (const key of keys) await page.keyboard.press(key);
}

test("crane: columns add moves, and tools add, change and remove dolls", async (t) => {
  const page = await edit(t, "problem=crane&input=[[0,0],[1,2]],[1]", PHONE);
  const taps = [
    ...["Add a move to column 2", "Doll 1", "Row 2, column 2: doll 2", "Doll 3", "Row 1, column 1: empty"],
    ...["Row 1, column 2: empty", "Eraser: remove dolls", "Row 1, column 1: doll 3", "Board size: one more"],
  ];
  for (const name of taps) await button(page, name).tap();
  await textBecomes(page, "board = [\n  [0, 0, 0],\n  [0, 3, 0],\n  [1, 1, 0]\n]\nmoves = [1, 2]");
  await assertAccessible(page);
});

test("stones: a drag changes the text as it goes, and is undone as one", async (t) => {
  const page = await edit(t, "problem=stones&input=[2,4,5],2");
  const { x, y } = await middle(slider(page, "Stone 1"));
  await page.mouse.move(x, y);
  await page.mouse.down();
  await page.mouse.move(x, y - 38, { steps: 6 });
  await textBecomes(page, "stones = [2, 7, 5]\nk = 2");
  await page.mouse.move(x + 90, y + 150, { steps: 6 });
  await page.mouse.up();
  await textBecomes(page, "stones = [2, 0, 5]\nk = 2");
  assert.equal(await answerOf(page), 2);
  await button(page, "Undo").click();
  await textBecomes(page, "[2,4,5],2");
  assert.equal(await slider(page, "Stone 1").getAttribute("aria-valuenow"), "4");
});

test("stones: a finger scrolls the page over a stone, and drags it by its handle", async (t) => {
  const page = await edit(t, "problem=stones&input=[2,4,5],2", PHONE);
  await slider(page, "Stone 1").tap();
  await swipe(page, await middle(slider(page, "Stone 1").locator("span")), 0, -38);
  await textBecomes(page, "stones = [2, 7, 5]\nk = 2");
  const before = await page.evaluate(() => scrollY);
  await swipe(page, await middle(slider(page, "Stone 2")), 0, -100);
  await page.waitForFunction((before) => scrollY > before + 40, before);
  await textBecomes(page, "stones = [2, 7, 5]\nk = 2");
});

test("nothing but a stone's handle keeps a finger from scrolling", async (t) => {
  const page = await edit(t, "problem=stones&recipe=random:50:1", PHONE);
  const blockers = (all) =>
    all.filter(
      (it) => it.checkVisibility() && !/auto|manipulation|pan-y/.test(getComputedStyle(it).touchAction),
    ).length;
  for (const title of ["Stepping", "Crane", "Tuple", "Banned", "Hotel"]) {
    await chooseProblem(page, title);
    assert.equal(await page.locator(".edit *").evaluateAll(blockers), title === "Stepping" ? 1 : 0);
  }
});

test("stones: the keyboard picks, raises and removes a stone", async (t) => {
  const page = await edit(t, "problem=stones&input=[2,4,5],2");
  await press(page, "Tab", "ArrowRight", "ArrowUp", "PageUp", "End", "ArrowDown");
  await textBecomes(page, "stones = [2, 10, 4]\nk = 2");
  await press(page, "Delete");
  await textBecomes(page, "stones = [2, 10]\nk = 2");
  assert.equal(await focused(page), "Stone 1");
  await press(page, "Tab");
  assert.equal(await focused(page), "Height of stone 1: one less");
});

test("crane: arrows move over the board, which is one Tab stop", async (t) => {
  const page = await edit(t, "problem=crane&input=[[0,0],[1,2]],[1,2]");
  await press(page, "Tab", "ArrowRight", "Enter", "Tab", "Tab", "ArrowRight", "ArrowDown", "Space");
  assert.equal(await focused(page), "Row 2, column 2: empty");
  await press(page, "Tab", "Delete", "Delete");
  await textBecomes(page, "board = [\n  [0, 0],\n  [1, 0]\n]\nmoves = []");
  assert.equal(await focused(page), "Crane doll game");
});

test("hotel: a door queues a guest, who can be removed, and one who cannot fit is refused", async (t) => {
  const page = await edit(t, "problem=hotel&input=3,[2]");
  await button(page, "Queue a guest for room 2, taken").click();
  assert.deepEqual(await answerOf(page), [2, 3]);
  await button(page, "Queue a guest for room 3, taken").click();
  assert.match(await page.textContent(".edit-message.refused"), /^Guest 3 finds no room/);
  await textBecomes(page, "k = 3\nroom_number = [2, 2]");
  await button(page, "Remove guest 1, who wants room 2 and gets 2").click();
  await textBecomes(page, "k = 3\nroom_number = [2]");
});

test("banned: letters turn into stars, and ids and patterns are typed", async (t) => {
  const page = await edit(t, 'problem=banned&input=["ab"],["a*"]', PHONE);
  await button(page, "Add an id").tap();
  await page.keyboard.type("<b");
  await button(page, "Pattern 1, letter 1: a").tap();
  await textBecomes(page, 'user_id = ["ab", "<b"]\nbanned_id = ["**"]');
  assert.equal(await answerOf(page), 2);
  await button(page, "Type pattern 1").tap();
  await page.keyboard.type("a*");
  await textBecomes(page, 'user_id = ["ab", "<b"]\nbanned_id = ["a*"]');
});

test("a refused field keeps what was typed, and the input goes back to what it was", async (t) => {
  const page = await edit(t, "problem=stones&input=[2,4,5],2");
  const k = field(page, "Longest jump, k");
  await k.selectText();
  await page.keyboard.type("12");
  await press(page, "Tab");
  assert.match(await page.textContent(".edit-message.refused"), /k = 12 and only 3 stones/);
  await textBecomes(page, "stones = [2, 4, 5]\nk = 2");
  assert.deepEqual([await k.inputValue(), await k.getAttribute("aria-invalid")], ["12", "true"]);
  await k.press("Escape");
  assert.deepEqual([await k.inputValue(), await k.getAttribute("aria-invalid")], ["2", "false"]);
});

test("tuple: a typed tuple gives its shuffled string", async (t) => {
  const page = await edit(t, "problem=tuple");
  await field(page, "Tuple (the answer)").selectText();
  await page.keyboard.type("1, 30, 12 7");
  assert.deepEqual(await answerOf(page), [1, 30, 12, 7]);
  const before = await page.inputValue("#input");
  await button(page, "Shuffle").click();
  assert.deepEqual(await answerOf(page), [1, 30, 12, 7]);
  assert.notEqual(await page.inputValue("#input"), before);
});

test("a large input pans, and an edit at its far end is not lost to a quick change of problem", async (t) => {
  const page = await edit(t, "problem=stones&approach=deque&recipe=random:200000:1", PHONE);
  const bar = slider(page, "Stones in view");
  await bar.scrollIntoViewIfNeeded();
  await swipe(page, await middle(bar), 130, 0);
  // A tap so soon after a swipe would only stop its fling.
  await slider(page, "Stone 199,999").click();
  await field(page, "Height of stone 199,999").fill("42");
  await chooseProblem(page, "Hotel rooms");
  await chooseProblem(page, "Stepping stones");
  await bar.press("End");
  assert.equal(await slider(page, "Stone 199,999").getAttribute("aria-valuenow"), "42");
  assert.equal(await page.inputValue("#input"), "");
});

for (const [lang, colorScheme] of [
  ["en", "light"],
  ["ko", "dark"],
]) {
  test(`every editor is accessible and fits a phone: ${lang}, ${colorScheme}`, async (t) => {
    const page = await edit(t, `problem=crane&lang=${lang}`, { ...PHONE, colorScheme });
    for (const lesson of ["64061", "64062", "64063", "64064", "64065"]) {
      await chooseFrom(page, lang === "ko" ? "문제" : "Problem", lesson);
      await assertAccessible(page);
      assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);
      assert.ok((await page.locator(".edit-surface button").count()) > 0);
    }
  });
}
