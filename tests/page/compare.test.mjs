// Races, the growth chart and inputs of the contest's size.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { openSite, playerState } from "../lib/page.mjs";
import { addressHolds, button, opened, reaches } from "./learner.mjs";

const site = await openSite();
after(() => site.close());

test("the question on test 13 races the rescan against the deque", async () => {
  const page = await opened(site, "problem=stones");
  await page.getByRole("button", { name: "Why does only efficiency test 13 time out?" }).click();
  await page.getByText("likely cause").filter({ visible: true }).waitFor();
  await addressHolds(page, { approach: "rescan", versus: "deque", recipe: "falling:200000:1" });
  await button(page, "Last step").click();
  const { caption } = await reaches(page, { step: 16_000_000 });
  assert.match(caption, /finished in [\d,]{7} operations\. .* needs [\d,]{13,14}\./);
  assert.deepEqual(page.errors, []);
});

for (const [problem, recipe, fast, others] of [
  ["hotel", "same:200000:1", "pointers", ["map-scan", "array-scan"]],
  ["stones", "falling:200000:1", "deque", ["simulate", "windows", "rescan", "binary-search"]],
]) {
  test(`${problem}: every approach races at 200,000 items, and loses to ${fast}`, async () => {
    const page = await opened(site, `problem=${problem}&approach=${fast}&recipe=${recipe}`);
    const { steps } = await playerState(page);
    await page.getByRole("tab", { name: "Compare" }).click();
    for (const versus of others) {
      await page.getByLabel("Second approach").selectOption(versus);
      await addressHolds(page, { approach: fast, versus });
      await button(page, "Last step").click();
      const { caption, step } = await playerState(page);
      assert.ok(step > steps && caption.includes(`${steps.toLocaleString("en")} operations`), caption);
    }
    assert.deepEqual(page.errors, []);
  });
}

test("the growth chart ends at the official maximum", async () => {
  const page = await opened(site, "problem=stones&recipe=falling:50:1");
  await page.getByRole("tab", { name: "Compare" }).click();
  await button(page, "Growth chart").click();
  await addressHolds(page, { chart: "falling" });
  assert.match((await playerState(page)).caption, /^At size 200,000, 3 of the 5 .* rule of thumb/);
});

test("a generated input is linked by its recipe, and its overview strip leads to any part of it", async () => {
  const page = await opened(site, "problem=stones&approach=deque");
  await page.getByText("Generate a test case").click();
  await page.getByLabel("Generator").selectOption("random");
  await button(page, "Official maximum: 200,000").click();
  await addressHolds(page, { recipe: "random:200000:1", input: null });
  const picture = page.locator("stepstones-player canvas");
  const { width, height } = await picture.boundingBox();
  await picture.click({ position: { x: width * 0.75, y: height * 0.96 } });
  const round = Number.parseInt((await playerState(page)).position, 10);
  assert.ok(round > 140_000 && round < 160_000, `${round}`);
});

test("on a phone, a race's two lanes, its verdict and its controls fit together", async () => {
  const page = await opened(site, "problem=stones&versus=deque", { viewport: { width: 360, height: 740 } });
  await page.locator("stepstones-player").evaluate((player) => player.scrollIntoView());
  for (const part of ["canvas", ".caption", ".play"]) {
    const { y, height } = await page.locator(`stepstones-player ${part}`).boundingBox();
    assert.ok(y >= 0 && y + height <= 740, part);
  }
});

test("nothing lies over the growth chart's legend on a narrow phone", async () => {
  const phone = { viewport: { width: 320, height: 640 } };
  const page = await opened(site, "problem=hotel&versus=links&chart=scattered", phone);
  const caption = page.locator("stepstones-player .caption");
  const { y, height } = await page.locator("stepstones-player canvas").boundingBox();
  assert.ok(y + height <= (await caption.boundingBox()).y + 1);
  assert.equal(await caption.evaluate((it) => getComputedStyle(it).boxShadow), "none");
});
