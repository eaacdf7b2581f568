// The editor's place in the page.
import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { dist } from "../../scripts/lib/files.mjs";
import { answerOf, button, textBecomes, usePlayground } from "../input/page.mjs";
import { anyHash } from "../lib/files.mjs";
import { chooseProblem, goTo } from "../page/learner.mjs";
import { slider, useEditor } from "./page.mjs";

const [visit, edit] = [usePlayground(), useEditor()];
const heights = (page) =>
  page
    .locator(".edit [role=slider]")
    .evaluateAll((stones) => stones.map((stone) => Number(stone.ariaValueNow)));

test("the editor is fetched when first wanted, and again after a failure", async (t) => {
  let requests = 0;
  const prepare = (page) =>
    page.route(`${anyHash("edit.js")}*`, (route) => (++requests > 1 ? route.continue() : route.abort()));
  const page = await visit(t, "problem=stones", { prepare });
  assert.equal(requests, 0);
  await button(page, "Edit picture").click();
  await page.getByRole("alert").getByText("edit.js could not be downloaded").waitFor();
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
  await page.locator("stepstones-player canvas:focus").waitFor();
  assert.equal(await answerOf(page), 4);
  await button(page, "Edit picture").click();
  await slider(page, "Stone 0").waitFor();
  await goTo(page, "Compare");
  await button(page, "Play").waitFor();
  assert.equal(await button(page, "Edit picture").getAttribute("aria-pressed"), "false");
});

test("an edit keeps a table's other cases, and says that its own expected result is gone", async (t) => {
  const page = await edit(t, "problem=stones");
  const table = "stones | k | result\n[4,6] | 1 | 4\n[5,6] | 2 | 6";
  await page.fill("#input", table);
  await page.getByLabel("Test case").selectOption("2");
  await slider(page, "Stone 1").press("ArrowUp");
  await textBecomes(page, "stones = [4, 6]\nk = 1\nresult = 4\n\nstones = [5, 7]\nk = 2");
  assert.equal(await answerOf(page), 7);
  assert.match(await page.textContent(".edit .note"), /expected result/);
  await button(page, "Undo").click();
  await textBecomes(page, table);
  assert.equal(await page.textContent(".edit .note"), "");
});

test("Clear, then Edit picture, gives a blank picture to build on, and keeps the saved input", async (t) => {
  const page = await visit(t, "problem=hotel");
  await page.fill("#input", "9, [4, 4]");
  for (const title of ["Crane", "Tuple", "Banned", "Stepping", "Hotel"]) {
    await chooseProblem(page, title);
    await button(page, "Clear").click();
    await button(page, "Edit picture").click();
    await page.locator(".edit-surface:not([inert]) :is(button, input)").first().waitFor();
    assert.equal(await page.getByRole("alert").count(), 0, title);
    assert.equal(await page.locator(".refused, [aria-invalid=true]").count(), 0, title);
    if (title === "Hotel") continue;
    await button(page, "Done").click();
    assert.notEqual(await answerOf(page), undefined, title);
  }
  await page
    .locator(".edit-surface")
    .getByRole("button", { name: /room 2\b/i })
    .click();
  assert.deepEqual(await answerOf(page), [2]);
  assert.deepEqual(await page.locator(".drafts pre").allTextContents(), ["9, [4, 4]"]);
});

test("a refused value is red only while its reason is shown", async (t) => {
  const page = await edit(t, "problem=stones&input=[1,2],1");
  const k = page.locator(".edit input").first();
  await k.fill("x");
  await page.locator(".edit [aria-invalid=true]").waitFor();
  await button(page, "Add a stone").click();
  assert.equal(await page.locator(".edit :is([aria-invalid=true], .refused)").count(), 0);
  assert.notEqual(await k.inputValue(), "x");
});

for (const file of ["edit.js", "tools.js"]) {
  test(`a sign-in page in place of ${file} is named, and Try again recovers`, async (t) => {
    const portal = { status: 200, contentType: "text/html", body: "<!doctype html><h1>Sign in</h1>" };
    const prepare = (page) => page.route(anyHash(file), (route) => route.fulfill(portal));
    const page = await visit(t, "problem=stones", { prepare });
    await button(page, "Edit picture").click();
    await page.getByRole("alert").getByText(`What arrived as ${file} is not that file`).waitFor();
    page.errors.length = 0;
    await button(page, "Try again").click();
    await slider(page, "Stone 0").waitFor();
  });
}

test("the editor's picture is drawn again when the pixel ratio changes", async (t) => {
  const page = await edit(t, "problem=stones");
  const session = await page.context().newCDPSession(page);
  const { width, height } = page.viewportSize();
  const metrics = { width, height: height - 1, deviceScaleFactor: 2, mobile: false };
  await session.send("Emulation.setDeviceMetricsOverride", metrics);
  await page.waitForFunction(() => {
    const canvas = document.querySelector(".edit canvas");
    return Math.abs(canvas.width - 2 * canvas.clientWidth) <= 1;
  });
});
