// Reads a report from its card, and compares it with what a test expects.
import assert from "node:assert/strict";

/** Runs in the page. */
export function readCard(card) {
  const texts = (selector) => [...card.querySelectorAll(selector)].map((node) => node.textContent);
  return {
    ...card.dataset,
    text: card.textContent,
    unfolded: [...card.children]
      .filter((part) => !part.matches(".ck-details"))
      .map((part) => part.textContent)
      .join(""),
    params: texts(".ck-field:not(.ck-expected, .ck-returned) code"),
    expected: texts(".ck-expected code")[0],
    returned: texts(".ck-returned code")[0],
    cause: card.querySelector("[data-cause]")?.dataset.cause,
    line: Number(texts(".ck-error .ck-line button")[0]?.match(/\d+/)) || undefined,
    printed: texts(".ck-output")[0],
    marks: [...card.querySelectorAll(".ck-grades dd")].map((grade) => grade.dataset.mark),
    chart: card.querySelector(".ck-chart")?.ariaLabel,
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
