// Races, the growth chart and inputs of the contest's size.
import assert from "node:assert/strict";
import { test } from "node:test";
import { loadEngine } from "../../scripts/lib/engine.mjs";
import { playerState } from "../lib/page.mjs";
import { useSite } from "../lib/site.mjs";
import {
  addressHolds,
  button,
  chooseFrom,
  chooseProblem,
  goTo,
  inputBox,
  opened,
  pressFolded,
  reaches,
} from "./learner.mjs";

const site = await useSite();

const catalog = (await loadEngine()).catalog();
const nameOf = (problem, approach) =>
  catalog.find(({ id }) => id === problem).approaches.find(({ id }) => id === approach).name.en;

test("the question on test 13 races the rescan against the deque", async () => {
  const page = await opened(site, "problem=stones&view=compare");
  await page.getByRole("button", { name: "Why does only efficiency test 13 time out?" }).click();
  await page.getByText("likely cause").filter({ visible: true }).waitFor();
  await addressHolds(page, { approach: "rescan", versus: "deque", recipe: "falling:200000:1" });
  await pressFolded(page, "Last step");
  const { caption } = await reaches(page, { step: 16_000_000 });
  assert.match(caption, /^Stopped at our limit .* needs [\d,]{13,14} operations, .* took [\d,]{7}\./);
  assert.deepEqual(page.errors, []);
});

for (const [problem, recipe, fast, others] of [
  ["hotel", "same:200000:1", "pointers", ["map-scan", "array-scan"]],
  ["stones", "falling:200000:1", "deque", ["simulate", "windows", "rescan", "binary-search"]],
]) {
  test(`${problem}: every approach races at 200,000 items, and loses to ${fast}`, async () => {
    const page = await opened(site, `problem=${problem}&approach=${fast}&recipe=${recipe}`);
    const { steps } = await playerState(page);
    await goTo(page, "Compare");
    for (const versus of others) {
      await chooseFrom(page, "Second approach", nameOf(problem, versus));
      await addressHolds(page, { approach: fast, versus });
      await pressFolded(page, "Last step");
      const { caption, step } = await playerState(page);
      assert.ok(
        step > steps && new RegExp(`(took|operations, not) ${steps.toLocaleString("en")}`).test(caption),
        caption,
      );
    }
    assert.deepEqual(page.errors, []);
  });
}

test("the growth chart ends at the official maximum", async () => {
  const page = await opened(site, "problem=stones&recipe=falling:50:1");
  await goTo(page, "Compare");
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

test("Compare opens on its own case, and Watch then has what it had", async () => {
  const page = await opened(site, "problem=hotel&approach=links&speed=2");
  const watched = await playerState(page);
  await goTo(page, "Compare");
  await addressHolds(page, {
    ...catalog.find(({ id }) => id === "hotel").intro.race,
    input: null,
    speed: "max",
  });
  await goTo(page, "Watch");
  await addressHolds(page, { approach: "links", versus: null, recipe: null, speed: "2" });
  assert.deepEqual(await playerState(page), watched);
});

test("Watch has what it had with storage blocked too, and after a key that was typed and deleted", async () => {
  const block = () => {
    for (const name of ["localStorage", "sessionStorage"])
      Object.defineProperty(window, name, { value: null });
  };
  const page = await opened(site, "problem=hotel&approach=links&input=9,[2,2,7]", {
    prepare: (page) => page.addInitScript(block),
  });
  // In one task, so that a busy machine cannot part the keys.
  await inputBox(page).evaluate((field) => {
    field.focus();
    document.execCommand("insertText", false, " ");
    document.execCommand("delete");
  });
  await goTo(page, "Compare");
  await button(page, "Race on our test input").click();
  await addressHolds(page, { recipe: "same:40:1" });
  await goTo(page, "Watch");
  await addressHolds(page, { approach: "links", input: "9,[2,2,7]", versus: null });
});

test("Compare races the learner's own input, and offers its case beside it", async () => {
  const page = await opened(site, "problem=hotel&approach=links");
  await inputBox(page).fill("9, [2, 2]");
  await goTo(page, "Compare");
  await addressHolds(page, { approach: "links", versus: "pointers", input: "9, [2, 2]", speed: null });
  await button(page, "Race on our test input").click();
  await addressHolds(page, { approach: "links", input: null, speed: "max" });
  await goTo(page, "Watch");
  await addressHolds(page, { approach: "links", versus: null, input: "9, [2, 2]", speed: null });
});

test("Compare's own case stays behind, and an edit of it sets the learner's input aside", async () => {
  const page = await opened(site, "problem=hotel&trap=one-hop");
  await goTo(page, "Compare");
  await addressHolds(page, { recipe: "same:40:1" });
  for (const title of ["Tuple", "Hotel rooms"]) await chooseProblem(page, title);
  await addressHolds(page, { problem: "hotel", recipe: null, trap: "one-hop" });
  await inputBox(page).fill("9, [2, 2]");
  await goTo(page, "Compare");
  await button(page, "Race on our test input").click();
  await addressHolds(page, { recipe: "same:40:1" });
  await inputBox(page).press("Space");
  await page.locator(".drafts pre", { hasText: "9, [2, 2]" }).waitFor({ state: "attached" });
  await button(page, "Undo").click();
  await goTo(page, "Watch");
  await addressHolds(page, { input: "9, [2, 2]", versus: null });
});

test("an older link to Compare keeps its approaches, its input and its step", async () => {
  const page = await opened(site, "problem=stones&view=compare&at=3");
  await addressHolds(page, { approach: "windows", versus: "deque", at: "3", recipe: null, speed: null });
  await reaches(page, { answer: 3 });
});

test("nothing lies over the growth chart's legend on a narrow phone", async () => {
  const phone = { viewport: { width: 320, height: 640 } };
  const page = await opened(site, "problem=hotel&versus=links&chart=scattered", phone);
  const caption = page.locator("stepstones-player .caption");
  const { y, height } = await page.locator("stepstones-player canvas").boundingBox();
  assert.ok(y + height <= (await caption.boundingBox()).y + 1);
  assert.equal(await caption.evaluate((it) => getComputedStyle(it).boxShadow), "none");
});
