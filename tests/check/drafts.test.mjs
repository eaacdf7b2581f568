// No code that a learner wrote is lost, whatever arrives in its place.
import assert from "node:assert/strict";
import { after, afterEach, test } from "node:test";
import { assertAccessible, openSite } from "../lib/page.mjs";
import { checkButton, editor, editorText, goTo, openChecker, paste, readReport } from "./page.mjs";
import { changed, RIGHT } from "./right.mjs";

const site = await openSite();
after(() => site.close());
afterEach(() => Promise.all(site.browser.contexts().map((context) => context.close())));

const { craneJs, cranePy, stonesJs } = RIGHT;
const wrongJs = changed(craneJs, "+= 2", "++");
const others = (page) => page.locator(".ck-drafts pre").allTextContents();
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
  assert.deepEqual(await kept(newer), [craneJs.code]);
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
