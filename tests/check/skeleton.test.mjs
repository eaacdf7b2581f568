// The editor before any run: the judge's skeleton, and long lines on a phone.
import assert from "node:assert/strict";
import { test } from "node:test";
import { useSite } from "../lib/site.mjs";
import { goTo as goToPlace } from "../page/learner.mjs";
import {
  checkButton,
  editor,
  editorText,
  languageSelect,
  openChecker,
  paste,
  pasteAtCursor,
} from "./page.mjs";
import { RIGHT } from "./right.mjs";

const site = await useSite();

const PYTHON = "def solution(board, moves):\n    answer = 0\n    return answer";
const JAVASCRIPT = "function solution(board, moves) {\n    var answer = 0;\n    return answer;\n}";
const stored = (page) =>
  page.evaluate(() =>
    Object.entries(localStorage).filter(
      ([key, text]) => /check\.(draft|aside)/.test(key) && text.includes("solution"),
    ),
  );

test("an untouched skeleton is no draft, and Check asks for a solution without a download", async () => {
  const asked = [];
  const prepare = (page) => page.on("request", (request) => asked.push(request.url()));
  const page = await openChecker(site, { problem: "crane", prepare });
  assert.equal(await editorText(page), PYTHON);
  await editor(page).press("x");
  assert.equal((await stored(page)).length, 1);
  await editor(page).press("Backspace");
  await checkButton(page).click();
  await page.getByText("Write or paste your solution first.").waitFor();
  await languageSelect(page).selectOption("javascript");
  assert.equal(await editorText(page), JAVASCRIPT);
  assert.equal(await page.getByRole("button", { name: "Open my Python code" }).count(), 0);
  assert.deepEqual([await stored(page), asked.filter((url) => /pyodide/.test(url))], [[], []]);
});

test("a whole solution takes the skeleton's place wherever it goes in, and a body joins it", async () => {
  const page = await openChecker(site, { problem: "crane" });
  const { cranePy, craneJs } = RIGHT;
  // A phone's keyboard types what it pastes.
  for (const put of [(code) => pasteAtCursor(page, code), (code) => page.keyboard.insertText(code)]) {
    await editor(page).getByText("answer = 0").click();
    await put(cranePy.code);
    assert.equal(await editorText(page), cranePy.code);
    assert.equal(await page.locator(".ck .drafts").count(), 0);
    await editor(page).press("ControlOrMeta+z");
    assert.equal(await editorText(page), PYTHON);
    await page.evaluate(() => localStorage.clear());
    await page.reload();
  }

  const body = "\n    # my solution(s)\n    answer += len(moves)";
  await editor(page).getByText("answer = 0").click();
  await pasteAtCursor(page, body);
  assert.equal(await editorText(page), PYTHON.replace("= 0", `= 0${body}`));
  await editor(page).press("ControlOrMeta+z");

  await pasteAtCursor(page, craneJs.code);
  assert.deepEqual(
    [await languageSelect(page).inputValue(), await editorText(page)],
    ["javascript", craneJs.code],
  );
  await editor(page).press("ControlOrMeta+z");
  assert.equal(await editorText(page), JAVASCRIPT);
});

/** For each line, where its rows of text begin, and how far its number is from level with it. */
function readLines(frame) {
  const numbers = [...frame.querySelectorAll(".cm-lineNumbers .cm-gutterElement")].slice(1);
  return [...frame.querySelectorAll(".cm-line")].map((line, index) => {
    const [rows, walker] = [new Map(), document.createTreeWalker(line, NodeFilter.SHOW_TEXT)];
    while (walker.nextNode()) {
      for (const { index: at } of walker.currentNode.data.matchAll(/\S/g)) {
        const range = new Range();
        range.setStart(walker.currentNode, at);
        range.setEnd(walker.currentNode, at + 1);
        const { top, left } = range.getBoundingClientRect();
        const row = Math.floor(
          (top - line.getBoundingClientRect().top) / parseFloat(getComputedStyle(line).lineHeight),
        );
        if (!rows.has(row)) rows.set(row, left);
      }
    }
    const drift = numbers[index].getBoundingClientRect().top - line.getBoundingClientRect().top;
    return { starts: [...rows.values()], firstRow: [...rows.keys()][0], drift };
  });
}

test("on a phone, long lines wrap under their indent, level with their numbers", async () => {
  const page = await openChecker(site, { viewport: { width: 360, height: 720 }, hasTouch: true });
  const long = "total = first_value + second_value + third_value + fourth_value";
  const lines = ["", "    ", "        ", "\t", "\t\t"].map((indent) => indent + long);
  await paste(page, { language: "python", code: lines.join("\n") });

  async function assertLevel() {
    const frame = page.locator(".cm-editor");
    await page.waitForFunction(
      `(${readLines})(document.querySelector(".cm-editor")).every(({ drift }) => Math.abs(drift) < 1)`,
      null,
      { timeout: 20_000 },
    );
    const read = await frame.evaluate(readLines);
    for (const {
      starts: [first, ...rest],
      firstRow,
    } of read) {
      assert.ok(firstRow === 0 && rest.length > 0 && rest.every((left) => left > first), `${first}: ${rest}`);
    }
    const [none, one, two, tab, tabs] = read.map(({ starts }) => starts[0]);
    assert.ok(none < one && one < two && Math.abs(tab - one) < 1 && Math.abs(tabs - two) < 1);
    assert.ok(await frame.locator(".cm-scroller").evaluate((it) => it.scrollWidth <= it.clientWidth));
  }
  await assertLevel();
  await goToPlace(page, "Watch");
  await page.setViewportSize({ width: 320, height: 720 });
  await goToPlace(page, "Check my code");
  await editor(page).waitFor();
  await assertLevel();
  await page.addStyleTag({ content: ".ck .cm-editor { font-size: 20px !important }" });
  await assertLevel();
});
