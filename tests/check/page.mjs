// Drives the Check view of the built site, as a learner would.
import { join } from "node:path";
import { launchChromium } from "../../scripts/lib/browser.mjs";
import { serve } from "../../scripts/lib/serve.mjs";
import { root } from "../../scripts/lib/shell.mjs";

export async function openSite() {
  const { server, url } = await serve(join(root, "dist"));
  const browser = await launchChromium();
  return {
    url,
    server,
    browser,
    /** A new visitor's Check view. `prepare` gets the page before it loads. */
    async visit({ problem = "stones", lang = "en", prepare, ...options } = {}) {
      const page = await (await browser.newContext(options)).newPage();
      page.setDefaultTimeout(180_000);
      await prepare?.(page);
      await page.goto(`${url}index.html#view=check&problem=${problem}&lang=${lang}`);
      await page.locator(".cm-content").waitFor();
      return page;
    },
    async close() {
      await browser.close();
      server.close();
    },
  };
}

export const editor = (page) => page.getByLabel("Your solution");
export const checkButton = (page) => page.locator(".ck").getByRole("button", { name: "Check", exact: true });

/** Changes the problem without loading the page again, so that Python stays started. */
export async function goTo(page, problem) {
  await page.evaluate((hash) => {
    location.hash = hash;
  }, `view=check&problem=${problem}&lang=en`);
  await page.locator(`.ck[data-problem="${problem}"]`).waitFor();
}

export async function paste(page, { problem, language, code }) {
  if (problem) await goTo(page, problem);
  await page.getByLabel("Solution language").selectOption(language);
  await editor(page).press("ControlOrMeta+a");
  await editor(page).evaluate((target, text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", text);
    target.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true }));
  }, code);
}

export async function readReport(page) {
  await page.locator("[data-verdict], .ck-status:not(.ck-unseen)").first().waitFor();
  return page.locator(".ck").evaluate((view) => {
    const card = view.querySelector("[data-verdict]");
    if (!card) throw new Error(view.querySelector(".ck-status").textContent);
    const texts = (selector) => [...card.querySelectorAll(selector)].map((node) => node.textContent);
    return {
      ...card.dataset,
      text: card.textContent,
      params: texts(".ck-field:not(.ck-expected, .ck-returned) code"),
      expected: texts(".ck-expected code")[0],
      returned: texts(".ck-returned code")[0],
      cause: card.querySelector("[data-cause]")?.dataset.cause,
      line: Number(texts(".ck-line button")[0]?.match(/\d+/)) || undefined,
      printed: texts(".ck-output")[0],
      hurts: texts(".ck-hurts strong"),
    };
  });
}

/** Pastes a solution, presses Check, and gives the report with the milliseconds that it took. */
export async function check(page, solution) {
  await paste(page, solution);
  const ms = await checkButton(page).evaluate((button) => {
    const start = performance.now();
    button.click();
    return new Promise((resolve) => {
      const done = () => button.ariaDisabled !== "true" && resolve(performance.now() - start);
      new MutationObserver(done).observe(button, { attributes: true });
      done();
    });
  });
  return { ...(await readReport(page)), ms };
}
