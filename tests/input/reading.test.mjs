import assert from "node:assert/strict";
import { test } from "node:test";
import { assertAccessible } from "../lib/page.mjs";
import { answerOf, button, summary, textBecomes, usePlayground } from "./page.mjs";

const visit = usePlayground();
const selection = (page) =>
  page
    .locator("#input:focus")
    .evaluate(({ value, selectionStart, selectionEnd }) => value.slice(selectionStart, selectionEnd));

async function openFile(page, buffer) {
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), button(page, "Open file").click()]);
  await chooser.setFiles(
    typeof buffer === "string" ? buffer : { name: "case.txt", mimeType: "text/plain", buffer },
  );
}

/** Drops a file made in the page, and tells whether the page took it from the browser. */
const dropFile = (page, text, copies = 1) =>
  page.evaluate(
    ([text, copies]) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File(Array(copies).fill(new Blob([text])), "case.txt"));
      const send = (type) =>
        document.body.dispatchEvent(new DragEvent(type, { dataTransfer, bubbles: true, cancelable: true }));
      return !send("dragover") && !send("drop");
    },
    [text, copies],
  );

test("the page shows how it read the text, with its notes", async (t) => {
  const page = await visit(t, "problem=stones");
  await page.getByLabel("Input", { exact: true }).fill("int k = 2; // the jump\nint[] stones = {7, 0, 9};");
  assert.deepEqual(await summary(page), [
    ["stones", "[7, 0, 9]", "3 items"],
    ["k", "2"],
    ["Answer", "7"],
  ]);
  assert.match(await page.textContent(".reading .note"), /here it is 0/);
});

test("an expected result is held against the answer", async (t) => {
  const page = await visit(t, "problem=hotel");
  await page.fill("#input", "assert solution(5, [2, 2]) == [2, 3]");
  assert.deepEqual((await summary(page)).at(-1), ["Answer", "[2, 3]", "✓ matches the expected result"]);
  await page.fill("#input", "assert solution(5, [2, 2]) == [2, 4]");
  assert.deepEqual((await summary(page)).at(-1), ["Answer", "[2, 3]", "✕ the text expects [2, 4]"]);
});

test("long lists that differ only near their end say where", async (t) => {
  const page = await visit(t, "problem=hotel");
  const rooms = Array.from({ length: 50 }, (_, index) => index + 1);
  await page.fill("#input", `assert solution(99, [${rooms}]) == [${rooms.with(48, 7)}]`);
  assert.equal((await summary(page)).at(-1)[2], "✕ item 49 is 49, but the text expects 7");
  await page.fill("#input", `assert solution(99, [${rooms}]) == [${rooms.slice(0, -1)}]`);
  assert.equal((await summary(page)).at(-1)[2], "✕ the text expects 49 items");
});

test("each case of a table is offered, and the choice survives a reload", async (t) => {
  const page = await visit(t, "problem=stones");
  await page.fill("#input", "stones | k | result\n[4,6] | 1 | 4\n[4,6] | 2 | 5\n[9] | 1 | 9");
  const cases = page.getByLabel("Test case");
  assert.equal(await cases.locator("option").count(), 3);
  await cases.selectOption("2");
  assert.deepEqual((await summary(page)).at(-1), ["Answer", "6", "✕ the text expects 5"]);
  await assertAccessible(page);
  await page.waitForURL(/input=%5B4,6%5D,%202&/);
  await page.reload();
  assert.deepEqual([await answerOf(page), await cases.inputValue()], [6, "2"]);
  await page.fill("#input", "[3], 1");
  assert.equal(await answerOf(page), 3);
  assert.ok(await cases.isHidden());
});

test("an error names its line and column, quotes the place and leads there", async (t) => {
  const page = await visit(t, "problem=stones");
  const text = "k = 2\n/* 😀 */ stones = [1, x, 3]";
  await page.fill("#input", text);
  assert.match(await page.locator("#input-error").getByRole("alert").textContent(), /^Line 2, column 22: /);
  assert.equal(await page.textContent("#input-error mark"), "x");
  assert.equal(await page.getAttribute("#input", "aria-invalid"), "true");
  assert.deepEqual(await summary(page), []);
  await assertAccessible(page);
  await button(page, "Go there").click();
  assert.equal(await selection(page), "x");
  assert.equal(await page.inputValue("#input"), text);
  await page.keyboard.type("2");
  assert.equal(await answerOf(page), 2);
  assert.ok(await page.isHidden("#input-error"));
});

test("a file is opened in any encoding that marks itself, or dropped", async (t) => {
  const page = await visit(t, "problem=banned");
  for (const [encoding, last] of [
    ["utf8", "가"],
    ["utf16le", "나"],
  ]) {
    await openFile(page, Buffer.from(`\ufeff["무지", "무${last}"]\r\n["무*"]`, encoding));
    await textBecomes(page, `["무지", "무${last}"]\n["무*"]`);
    assert.equal(await answerOf(page), 2);
  }
  assert.ok(await dropFile(page, '["a"]\r\n["b", 7 7]'));
  await page
    .locator("#input-error")
    .getByText(/^Line 2, /)
    .waitFor();
  assert.equal(await page.textContent("#input-error mark"), "7");
});

test("ids that a file's encoding has garbled are refused, but a garbled comment is harmless", async (t) => {
  const page = await visit(t, "problem=banned");
  const inCp949 = (text) => Buffer.from(text.replaceAll("무", "\xb9\xab"), "latin1");
  await openFile(page, inCp949('["무a", "b"], ["*a"]'));
  await page.locator("#input-error").getByText("UTF-8").waitFor();
  await openFile(page, inCp949('// 무\n["a", "b"], ["*"]'));
  await textBecomes(page, /"b"\], \["\*"\]/);
  assert.equal(await answerOf(page), 2);
});

test("a file past the limit is refused, and the text stays", async (t) => {
  const page = await visit(t, "problem=stones&input=[8],1");
  await dropFile(page, "1".repeat(1 << 20), 65);
  await page.locator("#input-error").getByText("case.txt is larger than 64 MB").waitFor();
  assert.equal(await page.inputValue("#input"), "[8],1");
});

test("a large input stays out of the text box, however it comes", async (t) => {
  const page = await visit(t, "problem=stones&approach=deque", { permissions: ["clipboard-write"] });
  const large = (stone) => `[${Array(200_000).fill(stone)}], 3`;
  const ways = [
    async (text) => {
      await page.evaluate((text) => navigator.clipboard.writeText(text), text);
      await page.press("#input", "ControlOrMeta+a");
      await page.press("#input", "ControlOrMeta+v");
    },
    // As a phone's keyboard pastes.
    (text) => page.keyboard.insertText(text),
    (text) => openFile(page, Buffer.from(text)),
  ];
  for (const [index, way] of ways.entries()) {
    await way(large(index + 1));
    await page.waitForFunction(
      (answer) => document.querySelector("stepstones-player").answer === answer,
      index + 1,
    );
    assert.equal((await summary(page))[0][2], "200,000 items");
    assert.equal(await page.inputValue("#input"), "");
    assert.match(await page.getAttribute("#input", "placeholder"), /400,004 characters/);
  }
  await page.locator("#input").pressSequentially("[");
  await button(page, "Undo").click();
  assert.equal(await answerOf(page), 3);
});

test("an error deep in a large input is quoted, and the whole text can be shown", async (t) => {
  const page = await visit(t, "problem=stones");
  await openFile(page, Buffer.from(`[${"12,".repeat(9000)}3.5,4], 1`));
  assert.equal(await page.textContent("#input-error code"), "12,12,12,12,12,12,3.5,4], 1");
  await button(page, "Go there").click();
  assert.equal(await selection(page), "3");
});

test("a faulty case is marked, and the good ones beside it can be chosen", async (t) => {
  const page = await visit(t, "problem=hotel");
  await page.fill("#input", "solution(5, [5, 5])\nsolution(9, [2, 2])\nsolution(9, [7])");
  assert.deepEqual(await answerOf(page), [2, 3]);
  const cases = page.getByLabel("Test case");
  assert.match(await cases.locator("option:disabled").textContent(), /^Case 1\/3: ✕/);
  assert.match(await page.locator("#input-error").getByRole("alert").textContent(), /^Case 1\/3\. Line 1, /);
  await cases.selectOption("3");
  assert.deepEqual(await answerOf(page), [7]);
  await assertAccessible(page);
});

test("a test block's recipe plays, and stays in the box as it was pasted", async (t) => {
  const page = await visit(t, "problem=hotel");
  const text = "// FAILED: too slow\r\nrecipe = same:3:1\r\n";
  await page.fill("#input", text);
  assert.deepEqual(await answerOf(page), [1, 2, 3]);
  assert.equal(await page.inputValue("#input"), text.replaceAll("\r", ""));
});

test("text can be dragged into the box", async (t) => {
  const page = await visit(t, "problem=stones");
  await button(page, "Clear").click();
  const { x, y } = await page.locator("#input").boundingBox();
  const session = await page.context().newCDPSession(page);
  const data = { items: [{ mimeType: "text/plain", data: "[8, 9], 1" }], dragOperationsMask: 1 };
  for (const type of ["dragEnter", "dragOver", "drop"]) {
    await session.send("Input.dispatchDragEvent", { type, x: x + 20, y: y + 20, data });
  }
  await textBecomes(page, "[8, 9], 1");
  assert.equal(await answerOf(page), 8);
});

test("values are kept from the browser's translator, and prose is not", async (t) => {
  const page = await visit(t, "problem=banned&trap=product");
  const translated = (selector) =>
    page.locator(selector).evaluateAll((all) => [...new Set(all.map(({ translate }) => translate))]);
  await summary(page);
  assert.deepEqual(await translated("#input, .reading code, .banner b, .costs b"), [false]);
  assert.deepEqual(await translated(".rule p, .notes p:first-child, .banner strong"), [true]);
});

test("a large text that was shown whole is not taken for another problem's", async (t) => {
  const page = await visit(t, "problem=stones&approach=deque&recipe=random:2001:1");
  await button(page, "Show the whole text (slow)").click();
  await textBecomes(page, /^stones = /);
  await page.evaluate(() => location.assign("#problem=crane&recipe=random:2001:1"));
  await textBecomes(page, "");
});
