// The two answers as they arrive, and where a finished report leads, on a phone.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { builtFileList, dist } from "../../scripts/lib/files.mjs";
import { assertAccessible } from "../lib/page.mjs";
import { useSite } from "../lib/site.mjs";
import { addressHolds, button, goTo } from "../page/learner.mjs";
import { check, checkButton, editor, openChecker, paste, readReport, suspectLine } from "./page.mjs";
import { around, changed, js, RIGHT } from "./right.mjs";

const site = await useSite();

const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true };
const { craneJs, stonesJs } = RIGHT;
const countsPairs = changed(craneJs, "+= 2", "++");
const walksRooms = js(
  "hotel",
  `function solution(k, room_number) {
  const taken = new Set();
  return room_number.map((room) => {
    while (taken.has(room)) room++;
    taken.add(room);
    return room;
  });
}`,
);

const card = (page) => page.locator(".ck-report");

async function assertOnScreen(page, part = card(page)) {
  const { y, height } = await part.boundingBox();
  assert.ok(y >= -1 && y + height <= PHONE.viewport.height + 1, `from ${y}, ${height} px high`);
}

/** Checks, and does `act` in the page at the moment that correctness shows. Gives the card's state at that moment. */
async function atCorrectness(page, act) {
  await checkButton(page).click({ trial: true });
  return checkButton(page).evaluate(
    (check, act) =>
      new Promise((resolve) => {
        const observer = new MutationObserver(() => {
          const card = document.querySelector("[data-correctness]");
          if (!card) return;
          observer.disconnect();
          resolve({
            ...card.dataset,
            isInView: card.getBoundingClientRect().bottom <= innerHeight,
            bars: document.querySelectorAll("progress").length,
          });
          if (act === "type") document.querySelector(".cm-content").focus({ preventScroll: true });
          if (act === "type") scrollTo(0, 0);
          else if (act === "break") MessagePort.prototype.postMessage = undefined;
          else [...document.querySelectorAll("button")].find((it) => it.textContent === "Stop").click();
        });
        observer.observe(document.body, { subtree: true, childList: true, attributes: true });
        check.click();
      }),
    act,
  );
}

test("correctness shows before the verdict, and Stop keeps it", async () => {
  const page = await openChecker(site, PHONE);
  await paste(page, stonesJs);
  assert.deepEqual(await atCorrectness(page, "stop"), { correctness: "passed", isInView: true, bars: 1 });
  const { verdict, finding, correctness, marks } = await readReport(page);
  assert.deepEqual([verdict, finding, correctness], ["incomplete", "stopped", "passed"]);
  assert.deepEqual(marks, ["passed", "unknown"]);
  assert.ok(await button(page, "Copy my code").isVisible());
  assert.deepEqual(await card(page).locator(".primary").allTextContents(), ["Check again"]);
  assert.equal(await page.getByText(/trap inputs|on your computer/).count(), 0);
});

test("a runtime that breaks after correctness has shown does not take that away", async () => {
  const page = await openChecker(site, PHONE);
  await paste(page, stonesJs);
  await atCorrectness(page, "break");
  await button(page, "Try again").waitFor();
  const { marks, unfolded } = await readReport(page);
  assert.deepEqual(marks, ["passed", "unknown"]);
  assert.match(unfolded, /^.The check could not finish/);
  assert.equal(await button(page, "Check again").count(), 0);
});

test("an input in the history does not lead back to a report that is gone", async () => {
  const page = await openChecker(site, PHONE);
  await check(page, countsPairs);
  await button(page, "Play this input").click();
  await button(page, "Back to the report").click();
  await paste(page, stonesJs);
  await page.goBack();
  await page.goBack();
  await page.locator(".banner").waitFor();
  assert.equal(await button(page, "Back to the report").count(), 0);
});

test("a verdict does not pull away someone who has gone back to the editor", async () => {
  const page = await openChecker(site, PHONE);
  await paste(page, craneJs);
  await checkButton(page).focus();
  await atCorrectness(page, "type");
  await readReport(page);
  assert.equal(await page.evaluate(() => scrollY), 0);
});

test("slow code leads to the lesson's hints, one at a time, and to the picture that works like it", async () => {
  const page = await openChecker(site, PHONE);
  const lesson = await site.visit("en/hotel.html");
  const hints = await lesson.locator(".hint > p").allTextContents();
  const shownHint = () => page.locator("[data-hint] [tabindex] p").textContent();

  const { verdict, marks, line, text } = await check(page, walksRooms);
  assert.deepEqual([verdict, marks, line], ["slow", ["passed", "failed"], 4]);
  assert.ok(hints.every((hint) => !text.includes(hint)));
  assert.equal(await page.getByText(/trap inputs|on your computer/).count(), 0);
  await assertOnScreen(page);
  assert.deepEqual(await card(page).locator(".primary").allTextContents(), ["Get a hint"]);
  await button(page, "Get a hint").click();
  assert.equal(await shownHint(), hints[2], "the code walks the rooms, and lacks only the method");
  await assertOnScreen(page, page.locator("[data-hint]"));
  await assertAccessible(page);

  await button(page, "Watch why it is slow").click();
  await addressHolds(page, { view: null, approach: "array-scan" });
  await page.locator(".banner").getByText("“Walk an array”, whose work grows like").waitFor();
  await button(page, "Back to the report").click();
  await page.locator(".ck-report:focus").waitFor();
  await assertOnScreen(page);
  assert.equal(await shownHint(), hints[2]);

  await button(page, "Play this input").click();
  await addressHolds(page, { view: null, approach: "array-scan" });
  await goTo(page, "Check my code");

  await check(page, walksRooms);
  await button(page, "Last hint: the method").click();
  assert.equal(await shownHint(), hints[3]);
  await button(page, "Previous hint").click();
  assert.equal(await shownHint(), hints[2]);
  assert.equal(
    await page.getByRole("link", { name: "Open the lesson" }).getAttribute("href"),
    "en/hotel.html#hints",
  );

  const pictures = [];
  await card(page).getByText("Details").click();
  for (const theme of ["Dark theme", "Light theme"]) {
    await button(page, theme).click();
    const [saved] = await Promise.all([
      page.waitForEvent("download"),
      button(page, "Save the chart as PNG").click(),
    ]);
    pictures.push(readFileSync(await saved.path()));
  }
  for (const png of pictures)
    assert.deepEqual([png.toString("latin1", 1, 4), png.readUInt32BE(16)], ["PNG", 1200]);
  assert.ok(!pictures[0].equals(pictures[1]));
  assert.deepEqual(page.errors, []);
});

test("every note on the code shows, however slow the code is", async () => {
  const page = await openChecker(site, PHONE);
  const { verdict, unfolded } = await check(page, around(walksRooms, "function solution() {}\n"));
  assert.equal(verdict, "slow");
  assert.match(unfolded, /2 functions are named solution/);
  await assertOnScreen(page);
});

test("an input that is no fault of slowness gets a picture that can show it, under no verdict", async () => {
  const page = await openChecker(site, PHONE);
  const recursive = js(
    "hotel",
    `function solution(k, room_number) {
  const next = new Map();
  function find(room) {
    const free = next.has(room) ? find(next.get(room)) : room;
    next.set(room, free + 1);
    return free;
  }
  return room_number.map(find);
}`,
  );
  const { finding } = await check(page, recursive);
  assert.equal(finding, "deep");
  await assertOnScreen(page);
  assert.ok(await card(page).getByRole("button", { name: "Next problem" }).isVisible());
  assert.equal(await button(page, "Play a short input").count(), 0);
  await button(page, "Play this input").click();
  await page.locator(".banner").getByText("An input from your report").waitFor();
  await addressHolds(page, { approach: "pointers" });
  await page.waitForFunction(() => document.querySelector("stepstones-player").answer !== undefined);
});

test("a long error scrolls within the one screen", async () => {
  const page = await openChecker(site, PHONE);
  await check(
    page,
    js("crane", 'function solution(board, moves) {\n  throw new Error("too long ".repeat(99));\n}'),
  );
  await suspectLine(page);
  await assertOnScreen(page);
  assert.ok(await page.locator(".ck-thrown").evaluate((it) => it.scrollHeight > it.clientHeight));
  await assertAccessible(page);
});

test("the hints come with the checker, and not with the playground", () => {
  const holds = (name) =>
    readFileSync(join(dist, builtFileList()[name].path), "utf8").includes("Nobody checks out");
  assert.deepEqual(["check/view.js", "playground.js"].map(holds), [true, false]);
});

test("a wrong answer's report fits the screen, and has the one Step through my code until an edit", async () => {
  const page = await openChecker(site, PHONE);
  await check(page, countsPairs);
  await suspectLine(page);
  await assertOnScreen(page);
  const step = card(page).getByRole("button", { name: "Step through my code" });
  assert.deepEqual([await step.count(), await button(page, "Step through my code").count()], [1, 1]);
  await editor(page).press(";");
  await step.waitFor({ state: "detached" });
  await button(page, "한국어").click();
  await page.getByText("정확성", { exact: true }).waitFor();
  assert.ok((await card(page).boundingBox()).height <= PHONE.viewport.height);
});

test("a pass leads to the judge and to the next problem", async () => {
  const page = await openChecker(site, { ...PHONE, permissions: ["clipboard-read", "clipboard-write"] });
  assert.deepEqual((await check(page, craneJs)).marks, ["passed", "passed"]);
  await assertOnScreen(page);
  await button(page, "Copy my code").click();
  await page.getByText("Copied").waitFor();
  assert.equal(await page.evaluate(() => navigator.clipboard.readText()), craneJs.code);
  assert.equal(
    await page.getByRole("link", { name: "Open the judge's page" }).getAttribute("href"),
    "https://school.programmers.co.kr/learn/courses/30/lessons/64061?language=javascript",
  );
  await button(page, "Next problem: Tuple").click();
  await addressHolds(page, { problem: "tuple", view: "check" });
  assert.equal(await card(page).count(), 0);
  assert.equal(await page.evaluate(() => document.activeElement.ariaLabel), "Problem: Tuple");
});

test("code that bears no language's marks, and does not run, is offered the trap inputs", async () => {
  const page = await openChecker(site);
  const traps = page.getByText("Try the trap inputs");
  await check(page, changed(craneJs, "let doll = 0", "let doll = ="));
  assert.equal(await traps.count(), 0);
  await check(page, js("crane", "pub fn solve(board: Vec<Vec<i32>>) -> i32 { 0 }"));
  await traps.click();
  await page.getByLabel("Your result for trap 1").waitFor();
});
