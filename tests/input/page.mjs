// The playground's input card, as its user sees it.
import assert from "node:assert/strict";
import { after, before } from "node:test";
import { openSite, playerState } from "../lib/page.mjs";

/** Gives `visit(fragment, options)`, whose pages are closed after their test and must log no error. */
export function usePlayground() {
  let site;
  before(async () => {
    site = await openSite();
  });
  after(() => site.close());
  return async (test, fragment, { address = "index.html", ...options } = {}) => {
    const page = await site.visit(`${address}#${fragment}`, options);
    test.after(async () => {
      await page.close();
      assert.deepEqual(page.errors, []);
    });
    await page.locator("#input").waitFor();
    return page;
  };
}

export const button = (page, name) => page.getByRole("button", { name, exact: true }).first();

export const answerOf = async (page) => (await playerState(page)).answer;

/** Waits until the text box holds `wanted`, a string or a pattern. */
export async function textBecomes(page, wanted) {
  const fits = (wanted) => {
    // Just after a load, the page has yet to draw the box.
    const box = document.querySelector("#input");
    return box && (typeof wanted === "string" ? box.value === wanted : wanted.test(box.value));
  };
  await page.waitForFunction(fits, wanted).catch(async () => {
    assert.fail(`The text is ${await page.inputValue("#input")}, not ${wanted}`);
  });
}

/** Under the text box: each parameter as it was read, and then the answer. */
export async function summary(page) {
  await playerState(page);
  const cells = (rows) =>
    rows.map((row) => [...row.querySelectorAll("dt, span, code, small")].map((cell) => cell.textContent));
  const parts = await Promise.all(
    [".reading dl > div", ".answer"].map((it) => page.locator(it).evaluateAll(cells)),
  );
  return parts.flat();
}
