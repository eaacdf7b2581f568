// Drafts, undo and presets.
import assert from "node:assert/strict";
import { test } from "node:test";
import { assertAccessible, playerState } from "../lib/page.mjs";
import { chooseFrom, chooseProblem, pressFolded } from "../page/learner.mjs";
import { answerOf, button, textBecomes, usePlayground } from "./page.mjs";

const visit = usePlayground();
const DRAFTS = { "Stepping stones": "[6, 7], 1", "Hotel rooms": "9, [4, 4", Tuple: '"{{5}}"' };

async function typeDrafts(page) {
  for (const [title, text] of Object.entries(DRAFTS)) {
    await chooseProblem(page, title);
    await page.fill("#input", text);
  }
}

async function assertDrafts(page) {
  for (const [title, text] of Object.entries(DRAFTS)) {
    await chooseProblem(page, title);
    await textBecomes(page, text);
  }
}

test("each problem keeps its text, even a faulty one, across problems, a reload and a new visit", async (t) => {
  const page = await visit(t, "");
  await typeDrafts(page);
  await assertDrafts(page);
  await page.reload();
  await assertDrafts(page);
  await page.goto(page.url().split("#")[0]);
  await assertDrafts(page);
});

test("a link's input does not replace the saved one", async (t) => {
  const page = await visit(t, "problem=stones");
  const bare = page.url().split("#")[0];
  await page.fill("#input", "[6], 1");
  await page.goto(`${bare}#problem=stones&input=[2],1`);
  await textBecomes(page, "[2],1");
  await page.goto(bare);
  await textBecomes(page, "[6], 1");
});

test("an input too long for the address survives a reload", async (t) => {
  const page = await visit(t, "problem=stones&approach=deque");
  await page.fill(
    "#input",
    `[${Array.from({ length: 9000 }, (_, index) => 5 + ((index ** 3 * 7919) % 1_000_003))}], 1`,
  );
  await page.waitForURL(/omitted=/);
  await page.reload();
  assert.equal(await answerOf(page), 5);
});

const STORAGES = {
  blocked: () => {
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("Denied", "SecurityError");
      },
    });
  },
  full: () => {
    for (let size = 1 << 23; size >= 1; size >>= 1) {
      try {
        localStorage.setItem("filler", (localStorage.getItem("filler") ?? "") + "x".repeat(size));
      } catch {
        // Less may still fit.
      }
    }
  },
  damaged: () => {
    const values = { crane: "{", stones: "null", hotel: '{"input":7}', tuple: "[]" };
    for (const [problem, value] of Object.entries(values))
      localStorage.setItem(`stepstones.draft.${problem}`, value);
  },
};

for (const [state, script] of Object.entries(STORAGES)) {
  test(`${state} storage breaks nothing`, async (t) => {
    const page = await visit(t, "", { prepare: (page) => page.addInitScript(script) });
    assert.equal(await answerOf(page), 4);
    await typeDrafts(page);
    await assertDrafts(page);
    assert.deepEqual(await answerOf(page), [5]);
  });
}

test("undo and redo take typing a burst at a time, and each problem has its own", async (t) => {
  const page = await visit(t, "problem=stones&input=[1],1");
  assert.ok(await button(page, "Undo").isDisabled());
  // In one task, so that a busy machine cannot part the keys.
  await page.locator("#input").evaluate((field) => {
    field.focus();
    field.setSelectionRange(2, 2);
    for (const key of ",23") document.execCommand("insertText", false, key);
  });
  await button(page, "Official example").click();
  await chooseProblem(page, "Hotel rooms");
  assert.ok(await button(page, "Undo").isDisabled());
  await chooseProblem(page, "Stepping stones");
  for (const [keys, text] of [
    ["z", "[1,23],1"],
    ["z", "[1],1"],
    ["z", "[1],1"],
    ["Shift+z", "[1,23],1"],
  ]) {
    await page.press("#input", `ControlOrMeta+${keys}`);
    await textBecomes(page, text);
  }
  await page.fill("#input", "[9],1");
  assert.ok(await button(page, "Redo").isDisabled());
});

test("every trap is a preset that runs and tells its mistake", async (t) => {
  const page = await visit(t, "");
  const card = page.locator("details", { hasText: "Traps" });
  await card.locator("summary").click();
  for (const title of ["Crane", "Tuple", "Banned", "Hotel", "Stepping"]) {
    await chooseProblem(page, title);
    const traps = await card.getByRole("button").all();
    assert.ok(traps.length >= 3);
    for (const trap of traps) {
      await trap.click();
      assert.equal((await playerState(page)).error, undefined);
      assert.match(await trap.locator("small").textContent(), /\w.+\.$/);
      assert.deepEqual(await card.getByRole("button", { pressed: true }).allTextContents(), [
        await trap.textContent(),
      ]);
    }
  }
});

test("a refused save is told, and the earlier input stays saved", async (t) => {
  const page = await visit(t, "problem=stones");
  await page.fill("#input", "[6], 1");
  await page.evaluate(STORAGES.full);
  await page.fill("#input", "[7, 8, 9, 10, 11, 12], 1");
  await page.getByText("lasts only until the page is closed").waitFor();
  await page.goto(page.url().split("#")[0]);
  await textBecomes(page, "[6], 1");
});

test("Clear empties the box for a paste, and loses nothing", async (t) => {
  const page = await visit(t, "problem=stones");
  await page.fill("#input", "[6], 1");
  await button(page, "Clear").click();
  assert.equal(await page.inputValue("#input:focus"), "");
  await button(page, "My own").click();
  await textBecomes(page, "[6], 1");
  await button(page, "Clear").click();
  await page.waitForURL(/input=&/);
  await page.reload();
  await textBecomes(page, "[6], 1");
});

const earlier = (page) => page.locator(".side .drafts pre").allTextContents();

test("an edit of another input, or a text in the whole one's place, sets the saved one aside", async (t) => {
  const page = await visit(t, "problem=stones");
  await page.fill("#input", "[6, 7], 1");
  await page.press("#input", "Backspace");
  await page.press("#input", "2");
  assert.deepEqual(await earlier(page), []);
  await page.goto(`${page.url().split("#")[0]}#problem=stones&input=[3,3],1&at=1`);
  await textBecomes(page, "[3,3],1");
  await page.press("#input", "End");
  await page.press("#input", "Space");
  await page.getByText("Your earlier input is kept").waitFor();
  await page
    .locator(".input [type=file]")
    .setInputFiles({ name: "a.txt", mimeType: "text/plain", buffer: Buffer.from("[9], 1") });
  await textBecomes(page, "[9], 1");
  for (const keys of ["z", "Shift+z"]) await page.press("#input", `ControlOrMeta+${keys}`);
  await page.reload();
  await textBecomes(page, "[9], 1");
  assert.deepEqual(await earlier(page), ["[3,3],1 ", "[6, 7], 2"]);
  await page.getByText("Your 2 earlier inputs are kept").click();
  await assertAccessible(page);
  await button(page, "Delete").dblclick();
  await button(page, "Bring it back").click();
  assert.deepEqual(await earlier(page), ["[6, 7], 2", "[3,3],1 "]);
  await page.getByRole("button", { name: "Delete" }).last().click();
  await button(page, "Open this draft").click();
  await textBecomes(page, "[6, 7], 2");
  assert.deepEqual(await earlier(page), ["[9], 1"]);
  await button(page, "Undo").click();
  await textBecomes(page, "[9], 1");
  assert.deepEqual(await earlier(page), ["[6, 7], 2"]);
  for (const keys of ["End", "Control+Shift+Backspace"]) await page.press("#input", keys);
  await textBecomes(page, "");
  assert.deepEqual(await earlier(page), ["[9], 1", "[6, 7], 2"]);
});

test("two inputs of the largest size leave room for a third, and an emptied one of version 1 is no text", async (t) => {
  const empty = () => {
    localStorage["stepstones.draft.stones"] ??= "{}";
  };
  const page = await visit(t, "problem=stones&approach=deque", {
    prepare: (page) => page.addInitScript(empty),
  });
  for (const stone of [199_999_999, 199_999_998]) {
    const buffer = Buffer.from(`[${Array(200_000).fill(stone)}], 1`);
    await page.locator(".input [type=file]").setInputFiles({ name: "a.txt", mimeType: "text/plain", buffer });
    await page.getByText(`${stone}`, { exact: true }).waitFor();
  }
  await page.fill("#input", "[6, 7], 1");
  await page.reload();
  await textBecomes(page, "[6, 7], 1");
  assert.equal((await earlier(page)).length, 2);
});

test("a file that is not UTF-8 says so", async (t) => {
  const page = await visit(t, "problem=banned");
  const buffer = Buffer.from([...Buffer.from('["'), 0xb9, 0xab, ...Buffer.from('"], ["*"]')]);
  await page.locator(".input [type=file]").setInputFiles({ name: "a.txt", mimeType: "text/plain", buffer });
  await page.getByText("not UTF-8").waitFor();
});

test("a hotel with no guests plays to its end in every approach", async (t) => {
  const page = await visit(t, "problem=hotel&input=3,[1]");
  await button(page, "Edit picture").click();
  await page.getByRole("button", { name: /^Remove guest 1/ }).click();
  await button(page, "Done").click();
  for (const approach of ["Filter a map", "Walk an array", "No path compression", "Pointers"]) {
    await chooseFrom(page, "Approach", approach);
    await pressFolded(page, "Last step");
    const { answer, caption } = await playerState(page);
    assert.deepEqual([answer, caption.startsWith("No guest asks")], [[], true]);
  }
});
