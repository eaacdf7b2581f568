// Serves dist/ and opens it in Chromium, for the browser tests and benchmarks.
import assert from "node:assert/strict";
import axe from "axe-core";
import { launchChromium } from "../../scripts/lib/browser.mjs";
import { dist } from "../../scripts/lib/files.mjs";
import { serve } from "../../scripts/lib/serve.mjs";

export async function openSite() {
  const { server, url } = await serve(dist);
  const browser = await launchChromium();
  return {
    url,
    server,
    browser,
    /**
     * A new visitor's page at `path`, which may be a whole address. `page.errors` gathers what the console
     * reports. `prepare` gets the page before it loads, and the other options are Playwright's.
     */
    async visit(path, { prepare, ...options } = {}) {
      const page = await browser.newPage({ locale: "en-US", ...options });
      page.setDefaultTimeout(60_000);
      page.errors = [];
      page.on("console", (message) => message.type() === "error" && page.errors.push(message.text()));
      page.on("pageerror", (error) => page.errors.push(error.message));
      await prepare?.(page);
      await page.goto(new URL(path, url).href);
      return page;
    },
    async close() {
      await browser.close();
      server.close();
    },
  };
}

/** The state of a page's or frame's first player, once it has drawn its attributes. */
export function playerState(page) {
  return page
    .locator("stepstones-player")
    .first()
    .evaluate(async (player) => {
      await customElements.whenDefined("stepstones-player");
      await player.ready;
      const { step, steps, position, answer, error } = player;
      const caption = player.shadowRoot.querySelector(".caption").textContent;
      return { step, steps, position, answer, caption, error: error?.code };
    });
}

export async function assertAccessible(page) {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => window.axe.run());
  const found = violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html}`));
  assert.deepEqual(found, []);
}
