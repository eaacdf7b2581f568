// What a compiled language does in Firefox and WebKit.
import { runnerScript } from "../../tests/check/runner.mjs";
import { evaluateIn, OTHER_BROWSERS } from "../../tests/lib/other-browsers.mjs";
import { printTable } from "./report.mjs";

/** Runs in the page. */
async function runAll(script, language, tasks) {
  document.head.append(Object.assign(document.createElement("script"), { text: script }));
  const results = [];
  for (const task of tasks) {
    const start = performance.now();
    const [{ end, text, recording }] = await runner
      .run(language, task)
      .catch((error) => [{ end: "broken", text: `${error}` }]);
    const said = recording
      ? `${JSON.parse(recording.events).length} events`
      : text.slice(0, end === "broken" ? 200 : 30);
    results.push(`${end}: ${said} (${((performance.now() - start) / 1000).toFixed(1)} s)`);
  }
  return results;
}

/** @param {string} title @param {string} language @param {Record<string, object>} tasks */
export async function printBrowsers(title, language, tasks) {
  const args = [await runnerScript(), language, Object.values(tasks)];
  const columns = [];
  for (const browser of OTHER_BROWSERS) {
    if (browser.skip) columns.push([browser.skip]);
    else columns.push(await evaluateIn(browser, runAll, ...args).catch(({ message }) => [message]));
  }
  printTable(
    title,
    ["Task", ...OTHER_BROWSERS.map(({ name }) => name)],
    Object.keys(tasks).map((name, index) => [name, ...columns.map((results) => results[index] ?? "")]),
  );
}
