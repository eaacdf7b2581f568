// The checker among the other places: what it keeps while the learner is away, and the language that they share.
import assert from "node:assert/strict";
import { test } from "node:test";
import { anyHash } from "../lib/files.mjs";
import { useSite } from "../lib/site.mjs";
import { button, chooseProblem, goTo } from "../page/learner.mjs";
import {
  check,
  checkButton,
  editor,
  editorText,
  languageSelect,
  openChecker,
  paste,
  readReport,
} from "./page.mjs";
import { around, changed, RIGHT } from "./right.mjs";

const site = await useSite();

const { craneJs, cranePy } = RIGHT;
const wrongJs = changed(craneJs, "+= 2", "++");
const choice = (page) => page.evaluate(() => localStorage.getItem("stepstones.code"));
const inEditor = async (page) => [await languageSelect(page).inputValue(), await editorText(page)];

async function comeBack(page) {
  await editor(page).waitFor({ state: "detached" });
  await goTo(page, "Check my code");
  await editor(page).waitFor();
}

/** Watch, with its listing open. */
async function openWatch(code) {
  const page = await site.visit(`index.html#problem=crane&code=${code}&lang=en`);
  return [page, page.locator("stepstones-player").getByLabel("Code language")];
}

test("after Play this input, the code, its undo history, the report and the trace are as they were", async () => {
  const page = await openChecker(site);
  await paste(page, craneJs);
  // CodeMirror undoes as one the edits that come within half a second.
  await page.waitForTimeout(600);
  const { params } = await check(page, wrongJs);
  await button(page, "Step through my code").click();
  const region = page.getByRole("region", { name: "Your code, step by step" });
  await button(region, "Go to where it goes wrong").click();
  await page.getByLabel("Arguments to run it on").fill("[[3]], [1]");
  await page.getByText("Details").click();

  await button(page, "Play this input").click();
  await comeBack(page);
  assert.match(await page.evaluate(() => document.activeElement.textContent), /^Check my code/);
  assert.equal(await editorText(page), wrongJs.code);
  assert.deepEqual((await readReport(page)).params, params);
  await region.getByRole("img", { name: "By the rules" }).waitFor();
  assert.equal(await region.getAttribute("data-line"), "13");
  await button(region, "Next step").click();
  assert.notEqual(await region.getAttribute("data-line"), "13");
  assert.equal(await page.getByLabel("Arguments to run it on").inputValue(), "[[3]], [1]");
  assert.ok(await button(page, "Copy board").isVisible());
  await editor(page).press("ControlOrMeta+z");
  assert.equal(await editorText(page), craneJs.code);
  await page.getByText("You have edited the code since").waitFor();
  assert.deepEqual(page.errors, []);
});

test("a check goes on while the learner is away, and its blamed line is in view when they are back", async () => {
  const page = await openChecker(site);
  const held = new Promise((resolve) => page.route(anyHash("python_stdlib.zip"), resolve));
  await paste(page, around(changed(cranePy, "basket and ", ""), "# above\n".repeat(100)));
  await checkButton(page).click();
  await goTo(page, "Watch");
  await comeBack(page);
  await page.getByText("Downloading Python").waitFor();
  assert.ok(await button(page, "Stop").isVisible());

  await goTo(page, "Watch");
  await Promise.all([page.waitForEvent("worker"), (await held).continue()]);
  await comeBack(page);
  assert.equal((await readReport(page)).line, 109);
  await goTo(page, "Watch");
  await comeBack(page);
  const [frame, blamed] = await Promise.all(
    [".cm-editor", ".ck-blamed"].map((it) => page.locator(it).boundingBox()),
  );
  assert.ok(blamed.y >= frame.y && blamed.y < frame.y + frame.height);
});

test("a look at another problem in Watch costs no report, and opening it in the checker does", async () => {
  const page = await openChecker(site);
  await check(page, wrongJs);
  await goTo(page, "Watch");
  await chooseProblem(page, "Hotel rooms");
  await chooseProblem(page, "Crane");
  await comeBack(page);
  assert.equal((await readReport(page)).cause, "pairs");
  await chooseProblem(page, "Hotel rooms");
  await page.locator("[data-verdict]").waitFor({ state: "detached" });
  assert.match(
    (await inEditor(page)).join(),
    /^javascript,function solution\(k, room_number\) \{\n +var answer = \[\];/,
  );
});

test("the editor opens in Python, or in the language that a link names in any way", async () => {
  for (const [link, language] of [
    ["", "python"],
    ["&code=C%2B%2B", "cpp"],
    ["&code=js", "javascript"],
    ["&code=cobol", "python"],
  ]) {
    const page = await site.visit(`index.html#view=check&problem=crane&lang=en${link}`);
    assert.equal(await languageSelect(page).inputValue(), language, link);
    assert.equal(await choice(page), null);
  }
});

test("a language chosen in Watch is the checker's, and one chosen or pasted there is Watch's", async () => {
  const [page, listing] = await openWatch("java");
  await goTo(page, "Check my code");
  await paste(page, { language: "java", code: craneJs.code });
  assert.equal(await choice(page), "javascript");
  await goTo(page, "Watch");
  assert.equal(await listing.inputValue(), "javascript");

  await listing.selectOption("python");
  await comeBack(page);
  assert.deepEqual(await inEditor(page), [
    "python",
    "def solution(board, moves):\n    answer = 0\n    return answer",
  ]);
  await languageSelect(page).selectOption("javascript");
  assert.deepEqual([await choice(page), await editorText(page)], ["javascript", craneJs.code]);
  await goTo(page, "Watch");
  assert.equal(await listing.inputValue(), "javascript");
});

test("a problem's only draft opens without changing the choice, until the choice is made again", async () => {
  const [page, listing] = await openWatch("python");
  await listing.selectOption("cpp");
  await page.evaluate(
    (code) => localStorage.setItem("stepstones.check.draft.crane.javascript", code),
    craneJs.code,
  );
  await goTo(page, "Check my code");
  assert.deepEqual(await inEditor(page), ["javascript", craneJs.code]);
  await editor(page).press("ControlOrMeta+End");
  await editor(page).press(";");
  await goTo(page, "Watch");
  assert.deepEqual([await choice(page), await listing.inputValue()], ["cpp", "cpp"]);
  await comeBack(page);
  assert.equal(await languageSelect(page).inputValue(), "javascript");

  await goTo(page, "Watch");
  for (const language of ["java", "cpp"]) await listing.selectOption(language);
  await comeBack(page);
  assert.equal(await languageSelect(page).inputValue(), "cpp");
  await languageSelect(page).selectOption("javascript");
  assert.equal(await editorText(page), `${craneJs.code};`);
});
