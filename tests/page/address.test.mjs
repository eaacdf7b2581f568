// The address holds the view: reload, Back and a copied link.
import assert from "node:assert/strict";
import { test } from "node:test";
import { playerState } from "../lib/page.mjs";
import { useSite } from "../lib/site.mjs";
import { addressHolds, button, chooseFrom, chooseProblem, inputBox, opened, reaches } from "./learner.mjs";

const site = await useSite();

test("reload and a copied link bring back the same view", async () => {
  const page = await opened(site, "problem=stones");
  await chooseFrom(page, "Approach", "Binary search");
  await inputBox(page).fill("stones = [9,1,8,2]\nk = 2");
  for (let step = 0; step < 7; step++) await button(page, "Next step").click();
  const state = await reaches(page, { step: 7, answer: 8 });
  await addressHolds(page, { approach: "binary-search", at: state.position });
  const stranger = await opened(site, new URL(page.url()).hash.slice(1));
  await page.reload();
  for (const reader of [page, stranger]) {
    await reaches(reader, state);
    assert.equal(await inputBox(reader).inputValue(), "stones = [9,1,8,2]\nk = 2");
  }
});

test("stepping and typing add no history, and Back returns to the step that was left", async () => {
  const page = await opened(site, "problem=hotel");
  const entries = () => page.evaluate(() => history.length);
  const atFirst = await entries();
  await inputBox(page).fill("9, [2,");
  await inputBox(page).pressSequentially("2,2]");
  for (let step = 0; step < 5; step++) await button(page, "Next step").click();
  const hotel = await reaches(page, { step: 5, answer: [2, 3, 4] });
  await chooseProblem(page, "Crane doll game");
  await addressHolds(page, { problem: "crane" });
  assert.equal(await entries(), atFirst + 1);
  const crane = await playerState(page);
  await page.goBack();
  await reaches(page, hotel);
  assert.equal(await inputBox(page).inputValue(), "9, [2,2,2]");
  await page.goForward();
  await reaches(page, crane);
  assert.deepEqual(page.errors, []);
});

test("a step that lands just as the address changes does not cover the new address", async () => {
  const page = await opened(site, "problem=stones");
  await addressHolds(page, { problem: "stones", fmt: "1" });
  // Past the pause between two writes, so that the step writes before hashchange is heard.
  await page.waitForTimeout(1000);
  const hash = await page.evaluate(() => {
    location.hash = "problem=hotel&input=9,[2,2,2]";
    document.querySelector("stepstones-player").step = 1;
    return new Promise((resolve) => addEventListener("hashchange", () => resolve(location.hash)));
  });
  assert.match(hash, /problem=hotel/);
  await reaches(page, { answer: [2, 3, 4] });
});

test("a link's position is a round", async () => {
  const page = await opened(site, "problem=hotel&approach=pointers&input=10,[1,3,4,1,3,1]&at=4&lang=en&x=1");
  assert.match((await playerState(page)).caption, /^Guest 4 /);
});

test("a link to an unknown problem says so, and the menu still works", async () => {
  const page = await opened(site, "problem=chess");
  assert.match(await page.getByRole("alert").first().textContent(), /no problem “chess”/);
  await chooseProblem(page, "Hotel rooms");
  await reaches(page, { answer: [1, 3, 4, 2, 5, 6], error: undefined });
});

test("only the values of a pasted file reach the address and the history, and the text comes back", async () => {
  const page = await opened(site, "problem=stones");
  const script = "# secret\nprint(solution([9, 1, 8], 2))\nprint(solution([4], 1))";
  const everything = () =>
    page.evaluate(() => decodeURIComponent(location.href) + JSON.stringify(history.state));
  await inputBox(page).fill(script);
  await page.getByLabel("Test case").selectOption("2");
  await addressHolds(page, { input: "[4], 1", case: null });
  assert.doesNotMatch(await everything(), /secret|solution/);
  await chooseProblem(page, "Crane doll game");
  await addressHolds(page, { problem: "crane" });
  await page.goBack();
  await page.reload();
  await reaches(page, { answer: 4 });
  assert.equal(await inputBox(page).inputValue(), script);

  await inputBox(page).fill("# secret\nsolution([9, 1");
  await addressHolds(page, { input: "" });
  assert.doesNotMatch(await everything(), /secret|solution/);
  await page.reload();
  await reaches(page, { error: "syntax" });
  assert.equal(await inputBox(page).inputValue(), "# secret\nsolution([9, 1");
});

test("a link that is cut anywhere says so", async () => {
  const page = await opened(site, "problem=hotel&input=5,[1,1]");
  await addressHolds(page, { end: "1" });
  const { hash } = new URL(page.url());
  for (let end = 2; end < hash.lastIndexOf("&end") + 4; end += end < 24 ? 1 : 9) {
    await page.goto(`${site.url}index.html#problem=stones`);
    await page.getByText("was cut off").waitFor({ state: "detached" });
    await page.goto(`${site.url}index.html${hash.slice(0, end)}`);
    await page.getByText("was cut off").waitFor();
  }
});

test("a quick Back keeps the last steps, for Forward", async () => {
  const page = await opened(site, "problem=stones");
  await chooseProblem(page, "Hotel rooms");
  await addressHolds(page, { problem: "hotel" });
  await page.locator("stepstones-player").evaluate((player) => {
    for (let step = 1; step <= 5; step++) player.step = step;
    history.back();
  });
  await reaches(page, { answer: 3 });
  await page.goForward();
  await reaches(page, { step: 5, answer: [1, 3, 4, 2, 5, 6] });
});

test("a reload straight after typing shows the last key too", async () => {
  const page = await opened(site, "problem=stones");
  await inputBox(page).fill("[6, 7");
  await inputBox(page).pressSequentially(", 8], 1");
  await page.reload();
  await reaches(page, { answer: 6 });
  assert.equal(await inputBox(page).inputValue(), "[6, 7, 8], 1");
});

test("a reload while the address is still being packed shows the last text", async () => {
  const page = await opened(site, "problem=stones&approach=deque");
  await addressHolds(page, { fmt: "1" });
  await page.evaluate(() => {
    window.CompressionStream = class extends TransformStream {
      constructor() {
        super({ transform: () => new Promise(() => {}) });
      }
    };
  });
  await inputBox(page).fill(`[${Array(400).fill(7)}], 1`);
  // Past the pause between two writes.
  await page.waitForTimeout(1000);
  await page.reload();
  await reaches(page, { answer: 7 });
});

test("a reload that is answered after the address was rewritten shows the last text, whole", async () => {
  const page = await opened(site, "problem=stones");
  await addressHolds(page, { fmt: "1" });
  // The text changes once the reload has begun, and the server answers only when the address has it.
  await inputBox(page).evaluate((box) => {
    const type = () => {
      box.value = "[6, 7], 1 // mine";
      box.dispatchEvent(new InputEvent("input", { inputType: "insertText" }));
    };
    addEventListener("beforeunload", () => setTimeout(type, 100));
  });
  const rewritten = page.waitForEvent("framenavigated", (frame) => frame.url().includes("input=%5B6,"));
  await page.route("**/index.html", (route) => rewritten.then(() => route.continue()));
  await Promise.all([page.waitForEvent("load"), page.evaluate(() => location.reload())]);
  await reaches(page, { answer: 6 });
  assert.equal(await inputBox(page).inputValue(), "[6, 7], 1 // mine");
});

test("an earlier address of this tab opens as it is written, as a link or on a reload after its scripts failed", async () => {
  for (const fails of [false, true]) {
    const page = await opened(site, "problem=stones&input=[4],1");
    await addressHolds(page, { fmt: "1" });
    const { hash } = new URL(page.url());
    await inputBox(page).fill("[6, 7], 1");
    await addressHolds(page, { input: "[6, 7], 1" });
    if (fails) await page.route("**/playground.*.js", (route) => route.abort(), { times: 1 });
    // Without `index.html`, the same page is loaded anew.
    await page.goto(site.url + hash);
    if (fails) await Promise.all([page.waitForEvent("load"), button(page, /Reload/).click()]);
    await reaches(page, { answer: 4 });
  }
});

test("a link with a mistyped key keeps its example, for its owner to mend", async () => {
  const page = await opened(site, "problem=hotel&approach=nope");
  await addressHolds(page, { approach: "nope", input: "k = 10\nroom_number = [1, 3, 4, 1, 3, 1]" });
});
