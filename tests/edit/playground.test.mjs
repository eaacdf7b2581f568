// The editor's place in the page.
import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { answerOf, button, textBecomes, usePlayground } from "../input/page.mjs";
import { dist } from "../lib/page.mjs";
import { slider, useEditor } from "./page.mjs";

const [visit, edit] = [usePlayground(), useEditor()];
const heights = (page) =>
  page
    .locator(".edit [role=slider]")
    .evaluateAll((stones) => stones.map((stone) => Number(stone.ariaValueNow)));

test("the editor is fetched when first wanted, and again after a failure", async (t) => {
  let requests = 0;
  const prepare = (page) =>
    page.route("**/edit.js*", (route) => (++requests > 1 ? route.continue() : route.abort()));
  const page = await visit(t, "problem=stones", { prepare });
  assert.equal(requests, 0);
  await button(page, "Edit picture").click();
  await page.getByRole("alert").getByText("The editor did not load").waitFor();
  page.errors.length = 0;
  await button(page, "Edit picture").click();
  await slider(page, "Stone 0").waitFor();
  assert.ok(await page.isHidden("#input-error"));
});

test("it works in a page opened from disk", async (t) => {
  const page = await edit(t, "problem=stones&input=[3],1", {
    address: pathToFileURL(join(dist, "index.html")).href,
  });
  await button(page, "Add a stone").click();
  await textBecomes(page, "stones = [3, 3]\nk = 1");
});

test("text and picture stay in step through typing, drawing, undo and redo", async (t) => {
  const page = await edit(t, "problem=stones&input=[1,2],1");
  await slider(page, "Stone 0").press("ArrowUp");
  await page.fill("#input", "solution([7, 8, 9], 2)");
  assert.deepEqual(await heights(page), [7, 8, 9]);
  await slider(page, "Stone 2").press("Delete");
  const states = [
    ["[1,2],1", [1, 2]],
    ["stones = [2, 2]\nk = 1", [2, 2]],
    ["solution([7, 8, 9], 2)", [7, 8, 9]],
    ["stones = [7, 8]\nk = 2", [7, 8]],
  ];
  for (const [key, state] of [
    ["z", 2],
    ["z", 1],
    ["z", 0],
    ["y", 1],
    ["y", 2],
    ["y", 3],
  ]) {
    await page.keyboard.press(`Control+${key}`);
    await textBecomes(page, states[state][0]);
    assert.deepEqual(await heights(page), states[state][1]);
  }
});

test("looking around changes no text, and a faulty text locks the picture", async (t) => {
  const page = await edit(t, "problem=stones&input=solution([1,2],1)");
  await slider(page, "Stone 1").click();
  assert.equal(await page.inputValue("#input"), "solution([1,2],1)");
  assert.ok(await button(page, "Undo").isDisabled());
  await page.fill("#input", "[1,");
  await page.locator(".edit-surface[inert]").waitFor();
  assert.match(await page.textContent(".edit-message.refused"), /The text has an error/);
  await button(page, "Undo").click();
  await button(page, "Remove this stone").click();
  await textBecomes(page, "stones = [1]\nk = 1");
});

test("Done, or another view, brings back the player with the edited input", async (t) => {
  const page = await edit(t, "problem=stones&input=[3],1");
  assert.ok(await button(page, "Play").isHidden());
  await slider(page, "Stone 0").press("ArrowUp");
  await button(page, "Done").click();
  await button(page, "Play").waitFor();
  assert.equal(await answerOf(page), 4);
  await button(page, "Edit picture").click();
  await slider(page, "Stone 0").waitFor();
  await page.getByText("Compare", { exact: true }).click();
  await button(page, "Play").waitFor();
  assert.equal(await button(page, "Edit picture").getAttribute("aria-pressed"), "false");
});
