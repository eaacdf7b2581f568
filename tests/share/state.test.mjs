// What is shared is what the preview showed.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { openSite, playerState } from "../lib/page.mjs";
import { download, openShare, pasted, press, reopen, SITE, setStep, unfold, visitPost } from "./dialog.mjs";

const site = await openSite();
after(() => site.close());

const HOTEL = "index.html#problem=hotel&lang=en";
const previewOf = (page) => page.locator("dialog stepstones-player");

test("a step, speed, code language and input changed in the preview reach every live form", async () => {
  const page = await openShare(site, `${HOTEL}&code=python`, { site: SITE, editable: "on" });
  const preview = previewOf(page);
  const input = preview.getByRole("textbox");
  await input.fill("9, [2, 2, 2");
  await page.getByText("Put the input right").waitFor();
  assert.equal(await page.locator("dialog .outlet button").count(), 0);
  await input.fill("9, [2, 2, 2, 2] // mine");
  await preview.getByLabel("Speed").selectOption("2");
  await preview.getByLabel("Code language").selectOption("java");
  for (let step = 0; step < 5; step++) await preview.getByRole("button", { name: "Next step" }).click();
  assert.equal(await input.inputValue(), "9, [2, 2, 2, 2] // mine");
  const at = await preview.evaluate((player) => player.position);
  const expected = Object.entries({ input: "9, [2,2,2,2]", at, speed: "2", code: "java" });

  const script = await pasted(page, "Code to paste");
  await press(page, "HTML file");
  const file = (await download(page)).bytes.toString().match(/<main>.*<\/main>/s)[0];
  for (const [name, value] of expected) {
    for (const markup of [script, file])
      assert.ok(markup.includes(` ${name}="${value}"`), `${name}: ${markup}`);
  }
  for (const [form, field] of [
    ["Link", "Link"],
    ["iframe", "Code to paste"],
  ]) {
    await press(page, form);
    const keys = new URLSearchParams(
      (await pasted(page, field)).match(/#([^"]*)/)[1].replaceAll("&amp;", "&"),
    );
    for (const [name, value] of expected) assert.equal(keys.get(name), value, form);
    assert.equal(await previewOf(page).evaluate((player) => player.step), 5);
  }
  await press(page, "PNG");
  assert.match(await pasted(page, "Image tag"), /Step 5: .*k = 9/);
  assert.deepEqual(page.errors, []);
  await page.close();
});

test("a faulty input in the preview outdates “Copied”, and is dropped for a link, which has no box", async () => {
  const permissions = ["clipboard-write"];
  const page = await openShare(site, HOTEL, { site: SITE, editable: "on" }, { permissions });
  await page.locator("dialog .outlet .primary").click();
  await page.getByText("Copied.").waitFor();
  await previewOf(page).getByRole("textbox").fill("9, [2, 2");
  await page.getByText("Put the input right").waitFor();
  await press(page, "Link");
  assert.match(await pasted(page, "Link"), /input=10/);
  await page.close();
});

test("the language that an author chose for their code outlasts its fold", async () => {
  const page = await openShare(site, HOTEL, { site: SITE }, { folds: ["author"] });
  const code = page.getByRole("textbox", { name: "Your code", exact: true });
  await code.fill("def solution(k, rooms):\n    return rooms");
  await page.getByLabel("Written in").selectOption("java");
  await page.getByText("Add your own words and code").click();
  await code.waitFor({ state: "detached" });
  await unfold(page, "author");
  await code.press("x");
  assert.match(await pasted(page, "Code to paste"), / code="java"/);
  await page.close();
});

test("a range holds the step and the sheet's panels, is said to limit a link, and ends with a reload", async () => {
  const page = await openShare(site, `${HOTEL}&at=end`, { site: SITE, platform: "naver" });
  const { steps } = await playerState(page);
  await press(page, "Step sheet");
  await press(page, "Remove step");
  await press(page, "GIF");
  await setStep(page, "From step", 8);
  await setStep(page, "To step", 20);
  await press(page, "Step sheet");
  const panels = [...(await pasted(page, "Alt text")).matchAll(/Step (\d+):/g)].map(([, step]) =>
    Number(step),
  );
  assert.ok(panels.length > 0 && panels.every((step) => step >= 8 && step <= 20), `${panels}`);
  await press(page, "Link");
  const step = page.getByRole("spinbutton", { name: "Step, as a number", exact: true });
  await page.getByText("Readers can reach only steps 8 to 20.").waitFor();
  assert.equal(await step.inputValue(), "20");
  await page.reload();
  await reopen(page);
  await press(page, "Link");
  assert.doesNotMatch(await pasted(page, "Link"), /from=|to=/);
  assert.equal(await step.inputValue(), `${steps}`);
  await page.close();
});

test("the code that is open is shared, and the top speed only of a run that needs it", async () => {
  const page = await openShare(site, `${HOTEL}&code=cpp&speed=max`, { code: "off" });
  assert.match(await pasted(page, "Code to paste"), /^(?!.*speed).* code="cpp"/s);
  const long = await openShare(site, `${HOTEL}&recipe=same:20000:1&speed=max`);
  assert.match(await pasted(long, "Code to paste"), / speed="max"/);
  await Promise.all([page.close(), long.close()]);
});

test("Share from the checker links to the checker", async () => {
  const page = await openShare(site, `${HOTEL}&view=check&input=5,[1,1]&at=2`, { site: SITE });
  assert.equal(await pasted(page, "Link"), `${SITE}#fmt=1&view=check&problem=hotel&lang=en&end=1`);
  await page.close();
});

test("typing the address neither runs a long input again nor lays its snippet out", async () => {
  const page = await site.visit("index.html#problem=stones&lang=en");
  const input = `[${Array.from({ length: 20_000 }, (_, at) => 1 + ((at * at) % 99_991))}], 3`;
  await page.getByRole("textbox", { name: "Input" }).evaluate((area, text) => {
    Object.assign(area, { value: text }).dispatchEvent(new InputEvent("input", { bubbles: true }));
  }, input);
  await page.waitForFunction(() => document.querySelector("stepstones-player").steps > 10_000);
  await reopen(page);
  const stage = await previewOf(page).evaluateHandle((player) =>
    player.ready.then(() => player.internals.stage),
  );
  await page.getByLabel("Public address").pressSequentially("a.example");
  assert.ok(await previewOf(page).evaluate((player, stage) => player.internals.stage === stage, stage));
  assert.ok((await page.getByRole("textbox", { name: "Code to paste" }).inputValue()).length < 5000);
  assert.ok((await pasted(page, "Code to paste")).includes(` input="${input}"`));
  await page.close();
});

test("a quiz comes with the second script, in a snippet and in an HTML file", async () => {
  const page = await openShare(site, HOTEL);
  await page.getByLabel("Ask readers what happens next").check();
  const script = await download(page, page.getByRole("button", { name: "stepstones-learn.js" }));
  assert.equal(script.name, "stepstones-learn.js");
  await page.getByLabel("Public address").fill(SITE);
  const snippet = await pasted(page, "Code to paste");
  await press(page, "HTML file");
  for (const markup of [snippet, (await download(page)).bytes.toString()]) {
    const post = await visitPost(site, markup);
    await post.getByLabel("Speed").selectOption("max");
    await post.getByRole("button", { name: "Play", exact: true }).click();
    await post.getByRole("group", { name: "Question" }).getByRole("button").first().waitFor();
    await post.close();
  }
  await page.close();
});
