// No code that a learner wrote is lost, whatever arrives in its place.
import assert from "node:assert/strict";
import { test } from "node:test";
import { builtFileList } from "../../scripts/lib/files.mjs";
import { anyHash } from "../lib/files.mjs";
import { assertAccessible } from "../lib/page.mjs";
import { useSite } from "../lib/site.mjs";
import { goTo as goToPlace } from "../page/learner.mjs";
import { checkButton, editor, editorText, goTo, openChecker, paste, readReport } from "./page.mjs";
import { changed, RIGHT } from "./right.mjs";

const site = await useSite();

const { craneJs, cranePy, stonesJs } = RIGHT;
const wrongJs = changed(craneJs, "+= 2", "++");
const others = (page) => page.locator(".ck .drafts pre").allTextContents();
const kept = async (page) => [await editorText(page), ...(await others(page))];

async function reload(page) {
  await page.reload();
  await editor(page).waitFor();
}

test("code that is taken to its own problem replaces the draft of neither", async () => {
  const page = await openChecker(site);
  await paste(page, craneJs);
  await paste(page, stonesJs);
  await paste(page, { ...wrongJs, problem: undefined });
  await checkButton(page).click();
  await page.getByRole("button", { name: "Try it on that problem" }).click();
  assert.equal((await readReport(page)).cause, "pairs");
  assert.deepEqual(await kept(page), [wrongJs.code, craneJs.code]);
  await reload(page);
  assert.deepEqual(await kept(page), [craneJs.code, wrongJs.code]);
  await goTo(page, "stones");
  assert.deepEqual(await kept(page), [stonesJs.code]);
});

test("a paste in another language sets nothing over a draft, and either can be opened or deleted", async () => {
  const page = await openChecker(site);
  const earlier = changed(cranePy, "def solution", "# mine\ndef solution");
  await paste(page, craneJs);
  await paste(page, earlier);
  await paste(page, { ...cranePy, language: "javascript" });
  await editor(page).press("!");
  await reload(page);
  assert.deepEqual(await kept(page), [`${cranePy.code}!`, earlier.code]);

  await page.getByText("Your other draft is kept too").click();
  await assertAccessible(page);
  await page.getByRole("button", { name: "Open this draft" }).click();
  assert.deepEqual(await kept(page), [earlier.code, `${cranePy.code}!`]);
  await page.getByRole("button", { name: "Delete" }).click();
  const cpp = "#include <vector>\nint solution() {}";
  await paste(page, { language: "javascript", code: cpp });
  await reload(page);
  assert.equal(await editorText(page), cpp);
  await page.getByLabel("Solution language").selectOption("javascript");
  assert.equal(await editorText(page), craneJs.code);
  await page.getByLabel("Solution language").selectOption("python");
  assert.deepEqual(await kept(page), [earlier.code]);
});

test("an older tab saves nothing on Check, and its edit keeps the newer text too", async () => {
  const context = await site.browser.newContext();
  const open = async () => {
    const page = await context.newPage();
    await page.goto(`${site.url}index.html#view=check&problem=crane&lang=en`);
    return page;
  };
  const older = await open();
  await paste(older, wrongJs);
  const newer = await open();
  await paste(newer, craneJs);
  await checkButton(older).click();
  await readReport(older);
  await reload(newer);
  assert.deepEqual(await kept(newer), [craneJs.code, wrongJs.code]);
  await editor(older).press("ControlOrMeta+End");
  await editor(older).press(";");
  assert.deepEqual(await kept(older), [`${wrongJs.code};`, craneJs.code]);
});

test("with storage full, the earlier draft stays and the page says that the new text is not saved", async () => {
  const page = await openChecker(site);
  await paste(page, wrongJs);
  await page.evaluate(() => {
    for (let size = 2 ** 23; size >= 1; size /= 2) {
      try {
        localStorage.filler = (localStorage.filler ?? "") + "x".repeat(size);
      } catch {}
    }
  });
  await paste(page, craneJs);
  await page.getByText("This text is not saved").waitFor();
  await reload(page);
  assert.equal(await editorText(page), wrongJs.code);
  assert.equal(await page.getByText("This text is not saved").count(), 0);
});

test("a released draft opens in its own language, whichever was chosen last", async () => {
  const store = (code) => {
    localStorage.setItem("stepstones.check.language", "javascript");
    localStorage.setItem("stepstones.check.draft.crane.python", code);
  };
  const page = await openChecker(site, { prepare: (page) => page.addInitScript(store, cranePy.code) });
  await goTo(page, "crane");
  assert.equal(await page.getByLabel("Solution language").inputValue(), "python");
  assert.equal(await editorText(page), cranePy.code);
});

const JAVA = "class Solution {\n  int solution(int[][] board, int[] moves) {\n    return 0;\n  }\n}";

test("whatever replaces a whole draft keeps it, in any language or none, and a small edit does not", async () => {
  const page = await openChecker(site);
  await paste(page, cranePy);
  await paste(page, { language: "python", code: JAVA });
  assert.equal(await page.getByLabel("Solution language").inputValue(), "java");
  await paste(page, { language: "python", code: "notes to self" });
  await editor(page).press("Backspace");
  assert.deepEqual(await kept(page), ["notes to sel", cranePy.code]);
  await editor(page).press("ControlOrMeta+a");
  await editor(page).press("x");
  await reload(page);
  assert.deepEqual(await kept(page), ["x", "notes to sel", cranePy.code]);
});

test("a dropped file takes the code's place, one that is not UTF-8 says so, and a huge one is turned away", async () => {
  const page = await openChecker(site);
  const drop = (bytes) =>
    editor(page).evaluate((target, bytes) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([new Uint8Array(bytes)], "a.js"));
      target.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
    }, bytes);
  await paste(page, stonesJs);
  await drop([0x2f, 0x2f, 0xc7, 0xd1, 0xb1, 0xdb]);
  await page.locator(".ck").getByText("not UTF-8").waitFor();
  await drop([...Buffer.from("\ufeff// 한글", "utf16le")]);
  await editor(page).getByText("// 한글").waitFor();
  assert.equal(await page.getByText("not UTF-8").count(), 0);
  assert.ok((await others(page)).includes(stonesJs.code));
  await paste(page, { language: "javascript", code: "x++;\n".repeat(300_000) });
  await page.getByText("longer than 200,000 characters").waitFor();
  assert.equal(await editorText(page), "// 한글");
});

test("the first draft asks for lasting storage, and a file takes all drafts to another browser", async () => {
  const counting = () => {
    window.asked = 0;
    navigator.storage.persist = async () => ++window.asked > 0;
  };
  const page = await openChecker(site, { prepare: (page) => page.addInitScript(counting) });
  assert.equal(await page.evaluate(() => window.asked), 0);
  await paste(page, wrongJs);
  await paste(page, craneJs);
  await paste(page, cranePy);
  await goToPlace(page, "Watch");
  await page.fill("#input", "[[7]], [1] // mine");
  assert.equal(await page.evaluate(() => window.asked), 1);
  const [file] = await Promise.all([
    page.waitForEvent("download"),
    page.getByRole("button", { name: "Save drafts to a file" }).click(),
  ]);

  const other = await openChecker(site, { problem: "crane" });
  const picker = other.locator("footer [type=file]");
  await picker.setInputFiles({ name: "a.json", mimeType: "application/json", buffer: Buffer.from("{}") });
  await other.getByText("not a file of drafts").waitFor();
  await picker.setInputFiles(await file.path());
  await other.getByText("Drafts loaded: 4.").waitFor();
  assert.deepEqual(await kept(other), [cranePy.code]);
  await other.getByLabel("Solution language").selectOption("javascript");
  assert.deepEqual(await kept(other), [craneJs.code, wrongJs.code]);
  await paste(other, { language: "python", code: "pass" });
  await picker.setInputFiles(await file.path());
  await other.getByText("Drafts loaded: 4.").waitFor();
  assert.deepEqual(await kept(other), ["pass", cranePy.code]);
  await goToPlace(other, "Watch");
  await other.getByRole("button", { name: "My own" }).click();
  await other.waitForFunction(() => document.querySelector("#input").value === "[[7]], [1] // mine");
});

test("after a new release, an open tab says so and reloads with its draft", async () => {
  const page = await openChecker(site);
  await paste(page, cranePy);
  // The new release lists other files, and those that have changed are gone under their old names.
  const fileList = { ...builtFileList(), "share/dialog.js": { path: "share/dialog.next.js", size: 1 } };
  const body = `document.currentScript.offer = ${JSON.stringify(fileList)}`;
  const gone = (route) => route.fulfill({ status: 404 });
  await page.route("**/files.js?*", (route) => route.fulfill({ body }));
  await page.route(anyHash("check/python.js"), gone, { times: 1 });
  await checkButton(page).click();
  await page.getByText("has a new version").waitFor();
  await Promise.all([page.waitForEvent("load"), page.getByRole("button", { name: "Reload" }).click()]);
  assert.equal(
    await editor(page)
      .waitFor()
      .then(() => editorText(page)),
    cranePy.code,
  );
  await checkButton(page).click();
  await page.getByRole("button", { name: "Stop" }).waitFor();
  await page.getByText("Starting Python").waitFor();

  await page.route(anyHash("share/dialog.js"), gone);
  await page.getByRole("button", { name: "Share" }).click();
  await page.getByRole("dialog").getByRole("button", { name: "Reload" }).waitFor();
});
