// Java in the page: its download and start, the time to a report, the faulty line, and a long trace.
import { builtDownloads } from "../scripts/lib/files.mjs";
import { check, openChecker, suspectLine } from "../tests/check/page.mjs";
import { openJava } from "../tests/java/runtime.mjs";
import { named, WRONG } from "../tests/java/solutions.mjs";
import { openSite } from "../tests/lib/page.mjs";
import { printTable, seconds } from "./lib/report.mjs";

const TARGET_MS = 5000;

const site = await openSite();
const page = await openChecker(site);
page.setDefaultTimeout(900_000);
const start = await check(page, { problem: "crane", language: "java", code: "class Empty {}" });

const slips = [];
for (const solution of WRONG) {
  const { ms, verdict } = await check(page, solution);
  slips.push({ ...solution, ms, verdict, search: await suspectLine(page) });
}
await page.close();

const run = await openJava(site);
const stones = Array.from({ length: 2000 }, (_, index) => 1 + ((index * 7919) % 1000));
const [{ recording, ms: traceMs }] = await run({
  code: named("stones with a binary search").code,
  inputs: [JSON.stringify([stones, 1000])],
  tracing: true,
});
await site.close();

const files = Object.values(builtDownloads().java);
const spread = (times) => {
  const sorted = times.toSorted((a, b) => a - b);
  return `median ${seconds(sorted[sorted.length >> 1])}, slowest ${seconds(sorted.at(-1))}`;
};
const share = (test) => `${slips.filter(test).length} of ${slips.length}`;
const steps = JSON.parse(recording.events).filter((event) => event.line).length;
printTable(
  "Java in the page (model-written, model-labelled solutions)",
  ["What", "Measured"],
  [
    ["Download", `${(files.reduce((sum, { size }) => sum + size, 0) / 1e6).toFixed(1)} MB`],
    ["Start, served from localhost", seconds(start.ms)],
    ["One-slip solutions caught", share(({ verdict }) => !["correct", "incomplete"].includes(verdict))],
    ["Time to their report", spread(slips.map(({ ms }) => ms))],
    [`Reports within ${TARGET_MS / 1000} s`, share(({ ms }) => ms <= TARGET_MS)],
    ["The slip's line named", share(({ line, search }) => search.line === line)],
    ["Another line named", share(({ line, search }) => search.line && search.line !== line)],
    ["Time of that search", spread(slips.map(({ search }) => search.ms))],
    ["A long trace", `${steps.toLocaleString("en")} steps in ${seconds(traceMs)}`],
  ],
);
printTable(
  "Java: slips whose line was not named",
  ["Slip", "Its line", "Named"],
  slips
    .filter(({ line, search }) => search.line !== line)
    .map(({ name, line, search }) => [name.replaceAll("|", "\\|"), line, search.line ?? "none"]),
);
