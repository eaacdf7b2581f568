// Reads a report from its card, and compares it with what a test expects.
import assert from "node:assert/strict";

/** Runs in the page. */
export function readCard(card) {
  const texts = (selector) => [...card.querySelectorAll(selector)].map((node) => node.textContent);
  return {
    ...card.dataset,
    text: card.textContent,
    params: texts(".ck-field:not(.ck-expected, .ck-returned) code"),
    expected: texts(".ck-expected code")[0],
    returned: texts(".ck-returned code")[0],
    cause: card.querySelector("[data-cause]")?.dataset.cause,
    line: Number(texts(".ck-error .ck-line button")[0]?.match(/\d+/)) || undefined,
    printed: texts(".ck-output")[0],
    // A chart's two curves, ours and the learner's, are its only lines of these widths.
    plots: card.querySelectorAll('.ck-light :is([stroke-width="2"], [stroke-width="2.5"])').length,
    hurts: texts(".ck-hurts strong"),
  };
}

/** Fails unless the report holds what is `expected`. A RegExp matches; `items` is the longest list's length. */
export function assertReport(report, { items, ...expected }) {
  for (const [key, value] of Object.entries(expected)) {
    if (value instanceof RegExp) assert.match(report[key], value);
    else assert.deepEqual(report[key], value, `${key} in:\n${report.text}`);
  }
  if (!items) return;
  const lists = report.params.map((param) => JSON.parse(param)).filter((list) => list.map && !list[0].map);
  assert.equal(Math.max(...lists.map((list) => list.length)), items, report.text);
}

/** What must not be in a report's text. */
export const without = (pattern) => new RegExp(`^(?!.*(${pattern}))`, "s");
