// Chromium copies a string into wasm by another route than Node 20 does.
import assert from "node:assert/strict";
import { test } from "node:test";
import { argumentsOf, workloads } from "../../benches/solvers/workloads.mjs";
import { solveTuple } from "../../pkg/index.js";
import { launchChromium } from "../../scripts/lib/browser.mjs";
import { serve } from "../../scripts/lib/serve.mjs";
import { root } from "../../scripts/lib/shell.mjs";

function outcome(solve, s) {
  try {
    return [...solve(s)];
  } catch (error) {
    return error.code;
  }
}

test("a tuple has the same outcome in Chromium as in Node", async (t) => {
  const [long] = argumentsOf(
    workloads.findIndex(({ solver }) => solver === "solveTuple"),
    0.2,
  );
  // U+0131 and U+00B1 would read as "1" if they lost their high bits.
  const typos = ["\u0131", "\u00b1", "\ud83d", "\0"].flatMap((typo) => [`{{${typo}}}`, `${long}${typo}`]);
  const strings = [long, long.slice(0, -1), "{{1}}", "{{12}}", "{{123}}", "", ...typos];

  const { server, url } = await serve(root);
  t.after(() => server.close());
  const browser = await launchChromium();
  t.after(() => browser.close());
  const page = await browser.newPage();
  await page.goto(`${url}package.json`);
  await page.addScriptTag({ content: String(outcome) });
  const outcomes = await page.evaluate(async (strings) => {
    const { solveTuple } = await import("/pkg/index.js");
    return strings.map((s) => outcome(solveTuple, s));
  }, strings);

  assert.equal(outcomes[0].length, 224);
  assert.deepEqual(
    outcomes,
    strings.map((s) => outcome(solveTuple, s)),
  );
});
