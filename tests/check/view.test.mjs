// The checker as a page: loading, drafts, Stop, the sandbox, and the way to the animation.
import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { dist } from "../../scripts/lib/files.mjs";
import { anyHash } from "../lib/files.mjs";
import { assertAccessible } from "../lib/page.mjs";
import { useSite } from "../lib/site.mjs";
import { goTo as goToPlace } from "../page/learner.mjs";
import {
  check,
  checkButton,
  editorText as code,
  editor,
  goTo,
  languageSelect,
  openChecker,
  paste,
  readReport,
  runExamples,
} from "./page.mjs";
import { around, changed, RIGHT } from "./right.mjs";
import { WRONG } from "./wrong.mjs";

const site = await useSite();

const { craneJs, cranePy } = RIGHT;
const selected = (page) => languageSelect(page).inputValue();

const withoutCpp = (page) =>
  page.route(anyHash("files.json"), async (route) => {
    const { cpp: _, ...json } = await (await route.fetch()).json();
    await route.fulfill({ json });
  });

async function checkCpp(page) {
  await paste(page, { language: "javascript", code: "#include <vector>\nint solution() {}" });
  await checkButton(page).click();
}

/** On a site `withoutCpp`. */
async function openBlockAndTraps(page) {
  await checkCpp(page);
  await page.getByRole("textbox", { name: "Test block" }).waitFor();
  await page.getByText("Try the trap inputs").click();
  await page.getByLabel("Your result for trap 1").waitFor();
}

test("a wrong solution to each problem leads to an animation of its input", async () => {
  const page = await openChecker(site);
  for (const problem of new Set(WRONG.map(({ problem }) => problem))) {
    const report = await check(
      page,
      WRONG.find((solution) => solution.problem === problem),
    );
    assert.equal(report.verdict, "wrong");
    await page.getByRole("button", { name: "Play this input" }).click();
    const squeezed = (text) => text.replace(/\s/g, "");
    const typed = squeezed(await page.getByLabel("Input", { exact: true }).inputValue());
    for (const param of report.params) assert.ok(typed.includes(squeezed(param)), typed);
    const answer = await page
      .locator("stepstones-player")
      .first()
      .evaluate(async (player) => {
        await player.ready;
        while (player.step === 0) await new Promise(requestAnimationFrame);
        return typeof player.answer === "number" ? player.answer : [...player.answer];
      });
    assert.deepEqual(answer, JSON.parse(report.expected));
  }
});

test("Python is fetched only on Check, after its size is stated, and a failed download can be retried", async () => {
  const asked = [];
  const page = await openChecker(site, {
    prepare: (page) => page.on("request", (request) => asked.push(request.url())),
  });
  await paste(page, cranePy);
  await page.getByText(/downloads Python \(up to 1\d\.\d MB\)/).waitFor();
  assert.deepEqual(
    asked.filter((url) => /pyodide|python/.test(url)),
    [],
  );

  await page.route(anyHash("python_stdlib.zip"), (route) => route.abort());
  await checkButton(page).click();
  await page.getByText("The check could not run").waitFor();
  await page.unroute(anyHash("python_stdlib.zip"));
  assert.equal((await check(page, changed(cranePy, "+= 2", "+= 1"))).cause, "pairs");
  assert.deepEqual(
    asked.filter((url) => url.startsWith("http") && !url.startsWith(site.url)),
    [],
  );
});

test("the editor is fetched only when its view opens, and each failed download can be retried", async () => {
  const asked = [];
  const page = await site.visit("index.html#lang=en", {
    prepare: (page) => page.on("request", (request) => asked.push(request.url())),
  });
  const link = page.getByRole("link", { name: "Check my code", exact: true });
  await link.waitFor();
  assert.deepEqual(
    asked.filter((url) => url.includes("/check/")),
    [],
  );
  for (const file of ["check/view.js", "tools.js"]) {
    await page.route(anyHash(file), (route) => route.abort(), { times: 1 });
  }
  await link.click();
  for (const file of ["check/view.js", "tools.js"]) {
    await page.getByRole("alert").getByText(`${file} could not be downloaded`).waitFor();
    await page.getByRole("button", { name: "Try again", exact: true }).click();
  }
  await editor(page).waitFor();
});

test("a sign-in page in place of any file is named, and Try again fetches the file afresh", async () => {
  const page = await site.visit("index.html#lang=en&problem=crane");
  const files = ["check/view.js", "check/files.json", "tools.js", "pyodide/pyodide.asm.wasm"];
  const signIn = { body: "<!-- Sign in -->" };
  for (const file of files) await page.route(anyHash(file), (route) => route.fulfill(signIn), { times: 1 });
  await goToPlace(page, "Check my code");
  for (const file of files) {
    if (file.startsWith("pyodide")) {
      await paste(page, changed(cranePy, "+= 2", "+= 1"));
      await checkButton(page).click();
    }
    await page.getByText(`${file} is not that file`).waitFor();
    await page.getByRole("button", { name: "Try again" }).click();
  }
  assert.equal((await readReport(page)).cause, "pairs");
});

test("code reaches neither the network, nor storage, nor the page", async () => {
  const page = await openChecker(site);
  const hits = [];
  site.server.on("request", (request) => request.url.includes("leak") && hits.push(request.url));
  const probe = `function solution() {
    import("${site.url}leak-import").catch(() => {});
    const attempts = [() => fetch("${site.url}leak-fetch"), () => localStorage.length, () => indexedDB.open("x"),
      () => parent.document, () => { const x = new XMLHttpRequest(); x.open("GET", "${site.url}leak-xhr", false); x.send(); }];
    console.log(attempts.map((attempt) => { try { attempt(); return "open"; } catch { return "shut"; } }).join());
  }`;
  const { printed } = await check(page, { ...craneJs, code: probe });
  assert.equal(printed, "shut,shut,shut,shut,shut\n");

  // Python can run JavaScript in its worker, so the frame's policy must hold there too.
  const request = `{ const x = new XMLHttpRequest(); x.open("GET", "${site.url}leak-python", false); x.send(); }`;
  const python = `import pyodide_js\ndef solution(board, moves):\n    pyodide_js.runPython.constructor('${request}')()`;
  assert.match((await check(page, { ...cranePy, code: python })).text, /NetworkError/);
  // The page itself is heard, so the server was listening.
  await page.evaluate(() => fetch("leak-page"));
  assert.deepEqual(hits, ["/leak-page"]);
});

test("Ctrl+Enter starts a run, Stop ends it and hands the focus back, and the next one works", async () => {
  const page = await openChecker(site);
  await paste(
    page,
    changed(
      craneJs,
      "return count",
      "for (const end = Date.now() + 200; Date.now() < end; );\n  return count",
    ),
  );
  await editor(page).press("ControlOrMeta+Enter");
  await page.getByRole("button", { name: "Stop", exact: true }).click();
  await page
    .getByText("Stopped. Your code is still here.")
    .or(page.locator('[data-finding="stopped"]'))
    .waitFor();
  assert.equal(await page.evaluate(() => document.activeElement.textContent), "Check");
  assert.equal(await page.locator("iframe[sandbox]").count(), 0);
  assert.equal((await check(page, changed(craneJs, "+= 2", "++"))).verdict, "wrong");
});

test("each problem and language keeps its draft, and a reload runs nothing", async () => {
  const page = await openChecker(site);
  await paste(page, craneJs);
  // Python pasted while JavaScript is chosen.
  await paste(page, { ...cranePy, language: "javascript" });
  assert.equal(await selected(page), "python");
  await goTo(page, "tuple");
  assert.equal(await code(page), "def solution(s):\n    answer = []\n    return answer");
  await goTo(page, "crane");
  await page.reload();
  await editor(page).waitFor();
  assert.equal(await code(page), cranePy.code);
  await page.getByLabel("Solution language").selectOption("javascript");
  assert.equal(await code(page), craneJs.code);
  assert.equal(await page.locator("iframe[sandbox], [data-verdict]").count(), 0);
});

test("Undo brings back the draft that a paste under the other language replaced", async () => {
  const page = await openChecker(site);
  const earlier = changed(cranePy, "def solution", "# mine\ndef solution");
  await paste(page, earlier);
  await paste(page, { ...cranePy, language: "javascript" });
  assert.equal(await code(page), cranePy.code);
  await editor(page).press("ControlOrMeta+z");
  assert.deepEqual([await selected(page), await code(page)], ["python", earlier.code]);
});

test("typed code keeps its indentation, and survives choosing its language afterwards", async () => {
  const page = await openChecker(site);
  const typed = changed(cranePy, "def solution", "def solve").code;
  await page.getByLabel("Solution language").selectOption("javascript");
  await editor(page).fill(typed);
  await page.getByLabel("Solution language").selectOption("python");
  assert.equal(await code(page), typed);
});

test("blocked storage breaks nothing, and the page says that the draft is not kept", async () => {
  const block = () =>
    Object.defineProperty(window, "localStorage", {
      get: () => {
        throw new Error("blocked");
      },
    });
  const page = await openChecker(site, { prepare: (page) => page.addInitScript(block) });
  const wrong = changed(craneJs, "+= 2", "++");
  assert.equal((await check(page, wrong)).verdict, "wrong");
  await goTo(page, "tuple");
  await goTo(page, "crane");
  assert.equal(await code(page), wrong.code);
  await page.getByText("This text is not saved").waitFor();
});

test("each value copies as the judge's form wants it", async () => {
  const page = await openChecker(site, { permissions: ["clipboard-read", "clipboard-write"] });
  await check(page, changed(craneJs, "+= 2", "++"));
  await page.getByText("Details").click();
  const copy = async (name) => {
    const button = page.getByRole("button", { name: `Copy ${name}` });
    await button.click();
    await button.getByText("Copied").waitFor();
    return page.evaluate(() => navigator.clipboard.readText());
  };
  assert.match(await copy("board"), /^\[(\[\d(, \d){4}\](, )?){5}\]$/);
  assert.equal(await copy("Right answer"), "2");
});

test("C++ on a site without its compiler is sent to the test block, and typed results name a mistake", async () => {
  const page = await openChecker(site, { problem: "hotel", prepare: withoutCpp });
  await checkCpp(page);
  assert.match(await page.getByRole("textbox", { name: "Test block" }).inputValue(), /namespace stepstones/);
  await assertAccessible(page);
  await page.getByText("Try the trap inputs").click();
  await page.getByLabel("Your result for trap 1").fill("1 2 2");
  assert.equal(await page.locator("[data-cause]").getAttribute("data-cause"), "one-hop");
  await page.getByText("Wrong · Likely cause: Follows only one arrow").waitFor();
  await page.getByLabel("Your result for trap 2").fill("[9, 9]");
  await page.getByText("No mistake that we know").waitFor();
});

test("the judge's other languages are sent to the trap inputs", async () => {
  const page = await openChecker(site);
  for (const code of [
    "class Solution {\n    fun solution(stones: IntArray, k: Int): Int {}\n}",
    "func solution(_ stones:[Int], _ k:Int) -> Int {}",
    "using System;\npublic class Solution {\n    public int solution(int[] stones, int k) {}\n}",
    "#include <stdio.h>\nint solution(int stones[], size_t stones_len, int k) {}",
    "object Solution {\n    def solution(stones: Vector[Int], k: Int): Int = {}\n}",
    "def solution(stones, k)\n    stones.min\nend",
  ]) {
    await assert.rejects(check(page, { language: "javascript", code }), /Use the trap inputs/, code);
  }
  await page.getByLabel("Your result for trap 1").waitFor();
});

test("a solution to another problem is recognised, typed or not, and checked there", async () => {
  const page = await openChecker(site);
  for (const code of [
    "def solution(board: list[list[int]], moves: list[int]) -> int:",
    "class Solution {\n  public int solution(int[][] board, int[] moves) {}\n}",
    changed(craneJs, "+= 2", "++").code,
  ]) {
    await assert.rejects(check(page, { language: "javascript", code }), /another problem: Crane/, code);
  }
  await page.getByRole("button", { name: "Try it on that problem" }).click();
  assert.equal((await readReport(page)).cause, "pairs");
});

test("code and values are kept from the browser's translator, and prose is not", async () => {
  const page = await openChecker(site, { prepare: withoutCpp });
  const translated = (selector) =>
    page.locator(selector).evaluateAll((all) => [...new Set(all.map((one) => one.translate))]);
  const report = () => check(page, changed(craneJs, "basket.pop()", "console.log(1), basket.top()"));
  for (const show of [report, runExamples, openBlockAndTraps]) {
    await show(page);
    assert.deepEqual(await translated(".ck :is(code, pre, textarea, .cm-content)"), [false]);
    assert.deepEqual(await translated(".ck :is(h2, h3, p)"), [true]);
  }
});

for (const lang of ["en", "ko"]) {
  test(`a phone's first screen has the editor, its language and Check, and little else, in ${lang}`, async () => {
    const viewport = { width: 390, height: 720 };
    const page = await openChecker(site, { problem: "hotel", lang, viewport, hasTouch: true });
    for (const part of [".cm-editor", ".ck select", ".ck .primary"]) {
      const { y, height } = await page.locator(part).boundingBox();
      assert.ok(y >= 0 && y + height <= viewport.height, part);
    }
    const controls = await page
      .locator("a[href], button, select, input, textarea, summary, [contenteditable]")
      .evaluateAll(
        (all) =>
          all.filter((it) => it.checkVisibility() && it.getBoundingClientRect().top < innerHeight).length,
      );
    assert.ok(controls <= 16, `${controls} controls`);
    assert.doesNotMatch(await page.locator(".ck").innerText(), /union|유니온/i);
  });
}

test("a long line that is blamed wraps, in the editor and in the report", async () => {
  const page = await openChecker(site, { viewport: { width: 360, height: 720 } });
  const long = `basket.${"nothing_".repeat(12)}()`;
  await check(
    page,
    around(
      changed(craneJs, "basket.pop()", long),
      "// A line that is too long for the editor, and is not blamed.\n".repeat(80),
    ),
  );
  const [frame, blamed] = await Promise.all(
    [".cm-editor", ".ck-blamed"].map((it) => page.locator(it).boundingBox()),
  );
  assert.ok(blamed.y >= frame.y && blamed.y + blamed.height <= frame.y + frame.height, "it is scrolled to");
  assert.ok(blamed.x >= frame.x && blamed.x + blamed.width <= frame.x + frame.width, "it fits");
  const cutOff = await page
    .locator("html, .ck-blamed, .ck-error")
    .evaluateAll((all) => all.filter((it) => it.scrollWidth > it.clientWidth).map((it) => it.className));
  assert.deepEqual(cutOff, []);
});

test("a page opened as a file says what to do", async () => {
  const page = await site.visit(`${pathToFileURL(join(dist, "index.html"))}#view=check&lang=en`);
  await page.getByText("The checker needs a web server").waitFor();
});

for (const colorScheme of ["light", "dark"]) {
  test(`reports pass axe and fit 320 px, in ${colorScheme}`, async () => {
    const viewport = { width: 320, height: 700 };
    const page = await openChecker(site, { colorScheme, viewport, prepare: withoutCpp });
    const assertSound = async () => {
      await assertAccessible(page);
      assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));
    };
    for (const solution of [changed(craneJs, "+= 2", "++"), changed(craneJs, "pop()", "top()"), craneJs]) {
      await check(page, solution);
      await page.getByText("Details").click();
      await assertSound();
    }
    await runExamples(page);
    await assertSound();
    await openBlockAndTraps(page);
    await assertSound();
  });
}
