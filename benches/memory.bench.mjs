// The memory of the whole browser while it checks code: in each language alone, and in all four in turn.
import { check, openChecker, suspectLine } from "../tests/check/page.mjs";
import { changed, RIGHT } from "../tests/check/right.mjs";
import { RIGHT as CPP } from "../tests/cpp/solutions.mjs";
import { named } from "../tests/java/solutions.mjs";
import { openSite } from "../tests/lib/page.mjs";
import { memoryGauge } from "./lib/memory.mjs";
import { printTable } from "./lib/report.mjs";

/** The hotel has the largest inputs and answers. */
const SOLUTIONS = {
  JavaScript: RIGHT.hotelJs,
  Python: RIGHT.hotelPy,
  Java: named("hotel with a helper class"),
  "C++": CPP.hotelLong,
};

/** @param {number} bytes */
const megabytes = (bytes) => `${Math.round(bytes / 1e6).toLocaleString("en")} MB`;

/** In a new browser, each solution is checked with a slip, whose line is sought, and then without. */
async function measure(solutions) {
  const site = await openSite();
  const page = await openChecker(site, { problem: "hotel" });
  const gauge = await memoryGauge(site.browser);
  const before = await gauge.now();
  const peak = await gauge.peakDuring(async () => {
    for (const solution of solutions) {
      await check(page, changed(solution, "+ 1", "+ 2"));
      await suspectLine(page);
      await check(page, solution);
    }
  });
  const after = await gauge.now();
  await site.close();
  return [before, peak, after].map(megabytes);
}

if (process.platform === "linux") {
  const rows = [];
  for (const [name, solution] of Object.entries(SOLUTIONS)) rows.push([name, ...(await measure([solution]))]);
  rows.push(["All four in turn", ...(await measure(Object.values(SOLUTIONS)))]);
  printTable(
    "Memory: the proportional set size of all the browser's processes",
    ["Checks of the hotel", "With the editor open", "Peak", "Afterwards"],
    rows,
  );
} else {
  console.log("\nMemory is measured only on Linux.");
}
