// A newcomer's way around: the first screen, the two menus and the four places.
import assert from "node:assert/strict";
import { test } from "node:test";
import { loadEngine } from "../../scripts/lib/engine.mjs";
import { assertAccessible } from "../lib/page.mjs";
import { useSite } from "../lib/site.mjs";
import { assertCalm, assertWhole, PHONE } from "./calm.mjs";
import {
  addressHolds,
  button,
  chooseFrom,
  chooseProblem,
  goTo,
  inputBox,
  opened,
  reaches,
} from "./learner.mjs";

const site = await useSite();

const catalog = (await loadEngine()).catalog();
const current = (page) => page.locator("nav [aria-current] span").textContent();
const rows = (page) => page.locator(".panel > :is(a, button)").filter({ visible: true }).allInnerTexts();

test("a phone's first screen is calm, in Watch and in Compare", async () => {
  const page = await opened(site, "", PHONE);
  await page.getByText(/Kakao.*Programmers.*step by step.*checker/).waitFor();
  await assertCalm(page, "Watch");
  await goTo(page, "Compare");
  await addressHolds(page, { versus: "columns" });
  await assertCalm(page, "Compare");
});

test("a practice question is whole on a phone's first screen", async () => {
  const page = await opened(site, "problem=hotel&quiz&speed=max", PHONE);
  await button(page, "Play").click();
  await page.getByRole("group", { name: "Question" }).getByRole("button").first().waitFor();
  await assertWhole(page, ["canvas", ".caption", ".quiz", ".play"], "practice");
  assert.ok(await page.locator(".answer").isHidden());
  await goTo(page, "Watch");
  await addressHolds(page, { quiz: null });
});

test("a problem from the menu opens on its first idea, says its rule once, and names no other approach", async () => {
  const page = await opened(site, "problem=stones&view=compare");
  for (const { id, title, intro, approaches } of catalog) {
    await chooseProblem(page, title.en);
    await addressHolds(page, { problem: id, approach: intro.firstIdea, versus: null });
    const words = await page.locator("body").innerText();
    const named = approaches.filter(({ name }) => words.includes(name.en)).map(({ id }) => id);
    assert.deepEqual(named, [intro.firstIdea]);
    assert.equal(words.split(intro.rules.en).length, 2);
    assert.ok(await page.getByText(intro.limits.en).isVisible());
  }
});

test("a link that names a problem keeps its default, and the bare address goes on at the first idea", async () => {
  const page = await opened(site, "problem=hotel");
  await addressHolds(page, { approach: "pointers" });
  await page.goto(site.url);
  await addressHolds(page, { problem: "hotel", approach: "array-scan" });
  await button(page, "Play").click();
  await reaches(page, { step: 1 });
});

test("the menu of approaches shows the chosen one's whole name on a narrow phone", async () => {
  const page = await opened(site, "problem=hotel", { viewport: { width: 320, height: 640 } });
  for (const { name } of catalog.find(({ id }) => id === "hotel").approaches) {
    await chooseFrom(page, "Approach", name.en);
    const opener = page.getByRole("button", { name: /^Approach: / });
    assert.ok((await opener.innerText()).endsWith(name.en));
    assert.ok(
      await opener.evaluate(
        (it) => it.scrollWidth <= it.clientWidth && it.getBoundingClientRect().right <= 320,
      ),
    );
  }
});

for (const path of ["index.html#problem=crane", "en/crane.html"]) {
  test(`the menu in ${path} finds a problem by either title or by its number`, async () => {
    const page = await site.visit(path);
    await page.locator(".problems .opener").click();
    await assertAccessible(page);
    for (const [query, found] of [
      ["", ["64061", "64065", "64064", "64063", "64062"]],
      [" STONES stepping", ["64062"]],
      ["호텔방", ["64063"]],
      ["징검달", ["64062"]],
      ["홑", ["64063"]],
      ["크레인 읺", ["64061"]],
      ["ㅈㄱㄷㄹ", ["64062"]],
      ["[프로그래머스] 카카오 호텔 방 배정", ["64063"]],
      ["[카카오] 튜플 64065", ["64065"]],
      ["https://school.programmers.co.kr/learn/courses/30/lessons/64064?language=java", ["64064"]],
      ["chess", []],
    ]) {
      await page.getByRole("searchbox").fill(query);
      assert.deepEqual(
        (await rows(page)).map((row) => row.slice(-5)),
        found,
        query,
      );
    }
    assert.ok(await page.getByText("No problem here matches").isVisible());
    await page.keyboard.press("Escape");
    assert.deepEqual(await rows(page), []);
    await page.keyboard.press("Enter");
    await page.locator("input:focus").press("Enter");
    await page.locator("input:focus").fill("64063");
    await page.keyboard.press("Enter");
    await page.locator("h1", { hasText: "Hotel rooms" }).waitFor();
  });
}

test("the four places lead to each other, and stay where they are", async () => {
  const page = await site.visit("en/hotel.html", PHONE);
  const where = await page.locator("nav").boundingBox();
  for (const place of [
    "Watch",
    "Learn",
    "Compare",
    "Learn",
    "Check my code",
    "Watch",
    "Compare",
    "Check my code",
  ]) {
    await goTo(page, place);
    await page.locator("body:not(.loading) nav [aria-current]", { hasText: place }).waitFor();
    assert.deepEqual(await page.locator("nav").boundingBox(), where, place);
    if (place === "Watch") await addressHolds(page, { approach: "array-scan", versus: null });
  }
  await page.goBack();
  await addressHolds(page, { versus: "pointers" });
  assert.equal(await current(page), "Compare");
});

test("the learner's own input and approach are still there after a look at the lesson", async () => {
  const page = await opened(site, "problem=hotel&approach=links");
  await inputBox(page).fill("9, [2, 2] // mine");
  for (const places of [["Watch"], ["Check my code", "Watch"], ["Compare", "Watch"]]) {
    await goTo(page, "Learn");
    await page.waitForURL(/hotel\.html/);
    for (const place of places) {
      await goTo(page, place);
      await page.locator("body:not(.loading) main[data-place]").waitFor();
    }
    await addressHolds(page, { approach: "links", input: "9, [2,2]", view: null });
    assert.equal(await inputBox(page).inputValue(), "9, [2, 2] // mine");
  }
});

test("a language chosen in a lesson holds in Watch and in Check, and theirs in the lesson", async () => {
  const page = await opened(site, "problem=hotel&code=python");
  await addressHolds(page, { fmt: "1" });
  await goTo(page, "Learn");
  await page.getByRole("heading", { name: "The solution" }).click();
  await page.locator("#solution > .listing").getByText("C++", { exact: true }).click();
  await page.goBack();
  await addressHolds(page, { code: "cpp" });
  await goTo(page, "Check my code");
  assert.equal(await page.getByLabel("Solution language").inputValue(), "cpp");
  await page.getByLabel("Solution language").selectOption("java");
  await goTo(page, "Watch");
  await addressHolds(page, { code: "java", view: null });
  await goTo(page, "Learn");
  assert.equal(await page.locator("#solution > .listing :checked").inputValue(), "java");
});

test("a new choice holds in Check even after a lesson, and code in the old language is a press away", async () => {
  const page = await opened(site, "problem=hotel&view=check");
  await page.getByLabel("Your solution").fill("def solution(k, rooms): return rooms");
  await goTo(page, "Learn");
  await page.getByRole("heading", { name: "The solution" }).click();
  await page.locator("#solution > .listing").getByText("C++", { exact: true }).click();
  await goTo(page, "Check my code");
  assert.equal(await page.getByLabel("Solution language").inputValue(), "cpp");
  await button(page, "Open my Python code").click();
  await page.getByText("return rooms").waitFor();
});

test("a language chosen in another tab does not turn the editor away from the code being typed", async () => {
  const context = await site.browser.newContext({ locale: "en-US" });
  const code = "function solution(k, rooms) { return rooms; }";
  await context.addInitScript((code) => {
    localStorage["stepstones.check.draft.hotel.javascript"] ??= code;
  }, code);
  const [one, other] = [await context.newPage(), await context.newPage()];
  for (const page of [one, other]) {
    await page.goto(`${site.url}#problem=hotel&view=check`);
    await page.getByText("return rooms").waitFor();
  }
  await other.getByLabel("Solution language").selectOption("java");
  await one.getByLabel("Your solution").press("End");
  await one.keyboard.type(" // hello");
  await one.getByText(`${code} // hello`).waitFor();
});

test("the checker's language of version 1 becomes the one choice", async () => {
  const page = await opened(site, "problem=hotel");
  await page.evaluate(() =>
    Object.assign(localStorage, { "stepstones.code": "python", "stepstones.check.language": "java" }),
  );
  await page.reload();
  await button(page, "Code").click();
  await addressHolds(page, { code: "java" });
  await page.getByLabel("Code language").selectOption("cpp");
  await page.goto(site.url);
  await button(page, "Code").click();
  await addressHolds(page, { code: "cpp" });
});
