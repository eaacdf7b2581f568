// Run the examples and Step through my code, before any check.
import assert from "node:assert/strict";
import { test } from "node:test";
import { anyHash } from "../lib/files.mjs";
import { assertAccessible } from "../lib/page.mjs";
import { useSite } from "../lib/site.mjs";
import { button, goTo } from "../page/learner.mjs";
import { check, checkButton, editorText, openChecker, paste, readReport, runExamples } from "./page.mjs";
import { changed, js, RIGHT } from "./right.mjs";

const site = await useSite();

const trace = (page) => page.getByRole("region", { name: "Your code, step by step" });
const traced = (page, name, hasText) =>
  trace(page).locator(`[data-variable="${name}"]`, { hasText }).waitFor({ state: "attached" });

test("each example shows its own result, and none is a verdict", async () => {
  const page = await openChecker(site, { problem: "banned", viewport: { width: 320, height: 700 } });
  const code = `function solution(users, banned) {
  console.log("patterns", banned.length);
  if (banned.length === 4) return banned.nothing();
  return 2;
}`;
  await paste(page, js("banned", code));
  const rows = await runExamples(page);
  assert.deepEqual(
    rows.map(({ mark }) => mark),
    ["right", "right", "wrong"],
  );
  assert.match(rows[0].text, /"frodo".*Right answer\s+2\s+Your answer\s+2\s+Your code printed\s+patterns 2/s);
  assert.match(rows[2].text, /Right answer\s+3.*nothing is not a function\s+Line 3/s);
  await page.getByRole("heading", { name: "2 of 3 right" }).waitFor();
  assert.equal(await page.locator("[data-verdict], [data-correctness]").count(), 0);
  await assertAccessible(page);
  assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));

  await button(page, "Line by line: Example 2").click();
  await traced(page, "banned", "*rodo");

  await paste(page, js("banned", code.replace("return 2", "return 2 +")));
  await page.getByText("You have edited the code since this run.").waitFor();
  const [only, ...rest] = await runExamples(page);
  assert.match(only.text, /^Syntax error/);
  assert.deepEqual([rest, page.errors], [[], []]);
});

test("a typed input gets our answer, and one that cannot be read stays in its box", async () => {
  const page = await openChecker(site);
  await paste(page, js("hotel", "```js\nfunction solution(k, rooms) {\n  return rooms;\n}\n```"));
  await runExamples(page);
  assert.match(await editorText(page), /^function/);
  const box = page.getByLabel("Try your own values");
  await box.fill("5, [2, 2");
  await button(page, "Run these").click();
  await page.locator(".ck-runs").getByRole("alert").waitFor();
  assert.equal(await box.inputValue(), "5, [2, 2");
  assert.equal(await page.locator(".ck-runs li").count(), 0, "the last results are not this input's");

  await box.fill("solution(5, [2, 2, 2])\nsolution(5, [4, 1])");
  const rows = await runExamples(page, "Run these");
  assert.deepEqual(
    rows.map(({ mark }) => mark),
    ["wrong", "right"],
  );
  assert.match(rows[0].text, /Right answer\s+\[2, 3, 4\]\s+Your answer\s+\[2, 2, 2\]/);
  assert.equal(await page.locator(".ck-runs").getByRole("alert").count(), 0);
});

test("a run that is not judged is counted neither way", async () => {
  const page = await openChecker(site);
  await paste(page, js("stones", "function solution(stones, k) {\n  return 1;\n}"));
  await runExamples(page);
  const ruledOut = "solution([300000000], 1)";
  for (const [input, name] of [
    [ruledOut, "Nothing could be judged"],
    [`${ruledOut}\nsolution([1], 1)`, "1 of 1 right, 1 not judged"],
  ]) {
    await page.getByLabel("Try your own values").fill(input);
    await button(page, "Run these").click();
    await page.getByRole("heading", { name }).waitFor();
  }
});

test("a typed input stays as it was typed: in both boxes, on a second press, and after a reload", async () => {
  const page = await openChecker(site);
  await paste(page, js("hotel", "function solution(k, rooms) {\n  return rooms;\n}"));
  const [step, typed] = [button(page, "Step through my code"), "10\n\n1 3 4"];
  await step.click();
  await page.getByLabel("Arguments to run it on").fill(typed);
  await step.click();
  await traced(page, "rooms", "[1, 3, 4]");
  assert.equal(await page.getByLabel("Arguments to run it on").inputValue(), typed);
  await page.reload();
  await runExamples(page);
  assert.equal(await page.getByLabel("Try your own values").inputValue(), typed);
});

test("another problem's code is refused, and runs once it is taken there, without the old report", async () => {
  const page = await openChecker(site);
  await check(page, js("stones", "function solution(stones, k) {\n  return 0;\n}"));
  await button(page, "Step through my code").click();
  await trace(page).waitFor();
  await paste(page, { ...RIGHT.craneJs, problem: undefined });
  await button(page, "Run the examples").click();
  await button(page, "Try it on that problem").click();
  await page.getByRole("heading", { name: "1 of 1 right" }).waitFor();
  assert.equal(await page.locator(".ck-report, .tr").count(), 0);
});

test("a paste in another language ends the report and its search", async () => {
  const page = await openChecker(site);
  await check(page, changed(RIGHT.craneJs, "+= 2", "++"));
  await paste(page, { ...RIGHT.cranePy, language: "javascript" });
  await page.getByText("downloads Python").waitFor();
  assert.equal(await page.locator(".ck-report").count(), 0);
});

test("a check takes over the download that a run began", async () => {
  const page = await openChecker(site);
  const [asked, file] = [[], anyHash("python_stdlib.zip")];
  await page.route(file, (route) => void asked.push(route));
  await paste(page, changed(RIGHT.cranePy, "+= 2", "+= 1"));
  await Promise.all([page.waitForRequest(file), button(page, "Run the examples").click()]);
  await checkButton(page).click();
  await page.locator(".ck-report").getByText("Downloading Python").waitFor();
  await asked[0].continue();
  assert.equal((await readReport(page)).cause, "pairs");
  assert.equal(asked.length, 1);
});

test("a run shows its download and can be stopped, and a check takes its place", async () => {
  const page = await openChecker(site);
  await page.route(anyHash("python_stdlib.zip"), () => {});
  await paste(page, RIGHT.cranePy);
  await button(page, "Run the examples").click();
  await page.getByText("Downloading Python").waitFor();
  await button(page, "Stop").click();
  await page.getByText("Stopped. Your code is still here.").waitFor();

  await paste(page, changed(RIGHT.craneJs, "+= 2", "++"));
  await runExamples(page);
  await checkButton(page).click();
  assert.equal(await page.locator(".ck-runs").count(), 0);
  assert.equal((await runExamples(page))[0].mark, "wrong");
  assert.equal((await readReport(page)).cause, "pairs");
});

test("stepping opens on the input from Watch, offers the examples, and follows the code as it now is", async () => {
  const page = await site.visit("index.html#problem=stones&lang=en");
  await page.getByLabel("Input", { exact: true }).fill("[7, 8, 9], 2");
  await goTo(page, "Check my code");
  const named = (name) => js("stones", `function solution(${name}, k) {\n  return 0;\n}`);
  await paste(page, { ...named("first"), problem: undefined });
  const step = button(page, "Step through my code");
  await step.click();
  await traced(page, "first", "[7, 8, 9]");

  const box = page.getByLabel("Arguments to run it on");
  await box.fill("[6, 6], 1");
  await paste(page, { ...named("second"), problem: undefined });
  await button(page, "Example 1").click();
  await traced(page, "second", "[2, 4, 5");
  await button(page, "My own").click();
  await traced(page, "second", "[6, 6]");

  await check(page, { ...named("third"), problem: undefined });
  assert.equal(await step.count(), 1);
  await paste(page, { ...named("fourth"), problem: undefined });
  await step.click();
  await traced(page, "fourth", "[1]");
});
