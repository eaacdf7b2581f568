// The runtimes' lives: one at a time, freed when idle, and started again from what the page has kept.
import assert from "node:assert/strict";
import { test } from "node:test";
import { build } from "esbuild";
import { root } from "../../scripts/lib/shell.mjs";
import { fileListScript } from "../lib/files.mjs";
import { useSite } from "../lib/site.mjs";

const site = await useSite();

const { outputFiles } = await build({
  absWorkingDir: root,
  entryPoints: ["www/check/runtimes.ts"],
  alias: { "#engine": "./build/tools/stepstones.js" },
  define: { "import.meta.url": "location.href" },
  bundle: true,
  write: false,
  globalName: "lives",
});

/** Each counts the calls that its worker has seen. */
const COUNTERS = {
  javascript: "function solution() { return (Math.calls = (Math.calls ?? 0) + 1); }",
  python: `import math
def solution():
    math.calls = getattr(math, "calls", 0) + 1
    return math.calls`,
};

/** The page's `count(language)` runs a counter, and its `said` gathers the progress. */
async function openRuntimes(prepare) {
  const page = await site.visit("LICENSE.txt", { prepare });
  await page.addScriptTag({ content: fileListScript() + outputFiles[0].text });
  await page.evaluate((counters) => {
    window.said = [];
    window.count = async (language) => {
      const task = { code: counters[language], inputs: ["[]"], limitMs: 60_000 };
      const whole = { ...task, withoutTestCalls: false, light: false };
      const { signal } = new AbortController();
      const [{ text }] = await lives.runtimes.run(language, whole, signal, ({ en }) => said.push(en));
      return Number(text);
    };
    return lives.runtimes.start();
  }, COUNTERS);
  return page;
}

test("another language waits for a task and ends its runtime, which restarts offline with no shelf", async () => {
  const page = await openRuntimes((page) => page.addInitScript(() => delete window.caches));
  const inTurn = (...languages) => page.evaluate((all) => Promise.all(all.map(count)), languages);
  assert.deepEqual(await inTurn("javascript", "javascript"), [1, 2]);
  assert.deepEqual(await inTurn("python"), [1]);
  assert.match(await page.evaluate(() => said.splice(0).join()), /Downloading/);

  await page.context().setOffline(true);
  assert.deepEqual(await inTurn("python", "javascript", "python"), [2, 1, 1]);
  assert.equal(await page.locator("iframe").count(), 1);
  assert.match(await page.evaluate(() => said.join()), /^Starting Python[^,]*$/);
});

test("a runtime outlasts a few minutes' thought, but not a long pause, or a minute out of sight", async () => {
  const page = await openRuntimes((page) => page.clock.install());
  const countAfter = async (pause) => {
    await page.clock.runFor(10);
    await page.clock.fastForward(pause);
    return page.evaluate(() => count("javascript"));
  };
  assert.equal(await countAfter(0), 1);
  assert.equal(await countAfter("03:00"), 2);
  assert.equal(await countAfter("03:00"), 3);
  assert.equal(await countAfter("06:00"), 1);
  await page.evaluate(() => {
    Object.defineProperty(document, "visibilityState", { value: "hidden" });
    document.dispatchEvent(new Event("visibilitychange"));
  });
  assert.equal(await countAfter("01:00"), 1);
});
