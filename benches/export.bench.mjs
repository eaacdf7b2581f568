// The whole GIF of every official example with every approach, at 720 px: from the click to the saved file.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import init, { catalog } from "../build/tools/stepstones.js";
import { root } from "../scripts/lib/shell.mjs";
import { gzippedBytes } from "../scripts/lib/weight.mjs";
import { openSite } from "../tests/lib/page.mjs";
import { download, openShare } from "../tests/share/dialog.mjs";
import { readGif } from "../tests/share/gif.mjs";
import { figure, printTable } from "./lib/report.mjs";

const [MOST_SECONDS, MOST_BYTES] = [10, 2e6];

await init({ module_or_path: readFileSync(join(root, "build", "tools", "stepstones_bg.wasm")) });
const site = await openSite();

/** @param {Record<string, string>} view */
async function measure(view) {
  const page = await openShare(site, `index.html#${new URLSearchParams({ ...view, lang: "ko" })}`, {
    platform: "velog",
  });
  const whole = page.getByRole("button", { name: "전체 담기" });
  if (await whole.isVisible()) await whole.click();
  const facts = (await page.locator("dialog [role=status]", { hasText: "약" }).textContent()) ?? "";
  const [, size, unit] = facts.match(/약 ([\d.]+) (.B)/) ?? [];
  const start = performance.now();
  const { bytes } = await download(page);
  const seconds = (performance.now() - start) / 1000;
  await page.close();
  const { delays } = readGif(bytes);
  return {
    seconds,
    bytes: bytes.length,
    error: Math.abs((Number(size) * (unit === "MB" ? 1e6 : 1e3)) / bytes.length - 1),
    frames: delays.length,
    length: delays.reduce((sum, delay) => sum + delay) / 100,
  };
}

const rows = [];
/** One row: the worst of `views` in each column. @param {string} name @param {Record<string, string>[]} views */
async function report(name, views) {
  const results = [];
  for (const view of views) results.push(await measure(view));
  const [seconds, bytes, error, frames, length] = ["seconds", "bytes", "error", "frames", "length"].map(
    (key) => Math.max(...results.map((result) => result[key])),
  );
  const isMet = seconds <= MOST_SECONDS && bytes < MOST_BYTES;
  rows.push([
    name,
    views.length,
    frames,
    Math.round(length),
    figure(seconds),
    figure(bytes / 1e6),
    Math.round(error * 100),
    isMet ? "met" : "missed",
  ]);
}

for (const { id: problem, approaches, examples, intro } of catalog()) {
  for (const { id: approach } of approaches) {
    await report(
      `${problem}, ${approach}`,
      examples.map((input) => ({ problem, approach, input })),
    );
  }
  const { approach, versus } = intro.questions[0];
  await report(`${problem}, race`, [{ problem, approach, versus }]);
}
await site.close();

printTable(
  `GIFs of the official examples, the worst of each (target: ${MOST_SECONDS} s and ${MOST_BYTES / 1e6} MB)`,
  ["Run", "Examples", "Frames", "Plays for (s)", "Made in (s)", "MB", "Estimate off by (%)", "Target"],
  rows,
);
printTable(
  "What sharing loads on demand",
  ["File", "KB gzipped"],
  ["share/dialog.js", "tools.js"].map((name) => [name, figure(gzippedBytes([name]) / 1000)]),
);
