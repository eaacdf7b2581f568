// Drives the checker of the built site, as a learner would.
import { readCard } from "./report.mjs";

/** A new visitor's checker. The options are those of `site.visit`. */
export async function openChecker(site, { problem = "stones", lang = "en", ...options } = {}) {
  const page = await site.visit(`index.html#view=check&problem=${problem}&lang=${lang}`, options);
  page.setDefaultTimeout(180_000);
  await page.locator(".cm-content").waitFor();
  return page;
}

export const editor = (page) => page.getByLabel("Your solution");
export const editorText = async (page) =>
  (await editor(page).locator(".cm-line").allTextContents()).join("\n");
export const checkButton = (page) => page.getByRole("button", { name: "Check", exact: true });
export const languageSelect = (page) => page.getByLabel("Solution language");

/** Changes the problem without loading the page again, so that Python stays started. */
export async function goTo(page, problem) {
  await page.evaluate((hash) => {
    location.hash = hash;
  }, `view=check&problem=${problem}&lang=en`);
  await page.locator(`.ck[data-problem="${problem}"]`).waitFor();
}

export async function paste(page, { problem, language, code }) {
  if (problem) await goTo(page, problem);
  await languageSelect(page).selectOption(language);
  await editor(page).press("ControlOrMeta+a");
  await pasteAtCursor(page, code);
}

export async function pasteAtCursor(page, code) {
  await editor(page).evaluate((target, text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", text);
    target.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true }));
  }, code);
}

export async function readReport(page) {
  await page.locator("[data-verdict], .ck-status:not(.ck-unseen)").first().waitFor();
  const card = page.locator("[data-verdict]");
  if ((await card.count()) === 0) throw new Error(await page.locator(".ck-status").textContent());
  return card.evaluate(readCard);
}

/** Pastes a solution, presses Check, and gives the report with the milliseconds that it, and its correctness, took. */
export async function check(page, solution) {
  await paste(page, solution);
  const times = await checkButton(page).evaluate(async (button) => {
    const start = performance.now();
    button.click();
    // The page is drawn just after the click.
    await new Promise((resolve) => setTimeout(resolve));
    let correctnessMs;
    return new Promise((resolve) => {
      const look = () => {
        const ms = performance.now() - start;
        if (document.querySelector("[data-correctness]")) correctnessMs ??= ms;
        if (button.ariaDisabled === "true") return;
        observer.disconnect();
        resolve({ ms, correctnessMs });
      };
      const observer = new MutationObserver(look);
      observer.observe(document.body, { attributes: true, childList: true, subtree: true });
      look();
    });
  });
  return { ...(await readReport(page)), ...times };
}

/** Waits for the search for a faulty line to end. Gives any `lines` that it names, the first `line`, and the time waited. */
export async function suspectLine(page) {
  const start = performance.now();
  const line = await page.locator("[data-suspect-line]").getAttribute("data-suspect-line");
  const ms = performance.now() - start;
  const named = await page.locator(".ck-repair .ck-line button").allTextContents();
  return { line: Number(line) || undefined, lines: named.map((text) => Number(text.match(/\d+/))), ms };
}

/** Presses a button that runs the code on a few inputs, and gives each row's mark and text. */
export async function runExamples(page, name = "Run the examples") {
  await page.getByRole("button", { name, exact: true }).click();
  const rows = page.locator('.ck-runs [aria-busy="false"] > li');
  await rows.first().waitFor();
  const read = async (row) => ({ mark: await row.getAttribute("data-mark"), text: await row.innerText() });
  return Promise.all((await rows.all()).map(read));
}
