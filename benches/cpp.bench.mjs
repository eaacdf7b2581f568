// C++ in the page: its download and start, and the time to a counterexample, a faulty line and a trace.
import { builtDownloads } from "../scripts/lib/files.mjs";
import { check, openChecker, suspectLine } from "../tests/check/page.mjs";
import { WRONG } from "../tests/cpp/solutions.mjs";
import { openSite } from "../tests/lib/page.mjs";
import { printTable, seconds } from "./lib/report.mjs";

/** @param {number} bytes */
const megabytes = (bytes) => `${(bytes / 1e6).toFixed(1)} MB`;

const site = await openSite();
const page = await openChecker(site);

// Code that does not compile times the start with little else.
const broken = { problem: "stones", language: "cpp", code: "#include <vector>\nint solution(" };
const first = await check(page, broken);
await page.reload();
const again = await check(page, broken);

const slips = [];
for (const [name, solution] of Object.entries(WRONG)) {
  const report = await check(page, solution);
  const { line, ms } = await suspectLine(page);
  const start = performance.now();
  await page.getByRole("button", { name: "Step through my code" }).click();
  const region = page.getByRole("region", { name: "Your code, step by step" });
  await region.locator("[data-variable]").first().waitFor({ state: "attached" });
  const named = line === solution.slip ? "right" : line ? "another" : "none";
  slips.push([
    name,
    report.finding,
    seconds(report.ms),
    named,
    seconds(ms),
    seconds(performance.now() - start),
  ]);
  await page.getByRole("button", { name: "Close", exact: true }).click();
}

const { cpp } = builtDownloads();
printTable(
  "C++: the runtime",
  ["Measure", "Value"],
  [
    ["Download", megabytes(Object.values(cpp).reduce((sum, { size }) => sum + size, 0))],
    ["First compile error, with a download from this machine", seconds(first.ms)],
    ["The same on the next visit", seconds(again.ms)],
  ],
);
printTable(
  "C++: one slip (model-written, model-labelled solutions)",
  ["Solution", "Finding", "Counterexample", "Line named", "Its search", "Trace"],
  slips,
);
await site.close();
