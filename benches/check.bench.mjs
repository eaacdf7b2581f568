// How soon the checker shows a shrunk counterexample: from the click on Check to the finished report.
import { gzipSync } from "node:zlib";
import { builtDownloads, builtFileList, readBuilt } from "../scripts/lib/files.mjs";
import { check, openChecker } from "../tests/check/page.mjs";
import { RIGHT } from "../tests/check/right.mjs";
import { WRONG } from "../tests/check/wrong.mjs";
import { openSite } from "../tests/lib/page.mjs";
import { printTable } from "./lib/report.mjs";

const TARGET_MS = { javascript: 2000, python: 5000 };

/** @param {number} ms */
const seconds = (ms) => `${(ms / 1000).toFixed(2)} s`;

const site = await openSite();
const page = await openChecker(site);
const start = await check(page, { problem: "crane", language: "python", code: "pass" });

const runs = [];
for (const solution of WRONG) runs.push({ ...solution, ...(await check(page, solution)) });
const passes = [];
for (const solution of Object.values(RIGHT)) passes.push({ ...solution, ...(await check(page, solution)) });
await site.close();

const groups = Object.entries(TARGET_MS).flatMap(([language, target]) =>
  [false, true].map((large) => {
    const isLarge = (run) => run.text.includes("Large inputs");
    const group = runs.filter((run) => run.language === language && isLarge(run) === large);
    const times = group.map((run) => run.ms).sort((a, b) => a - b);
    return [
      language,
      large ? "only on large inputs" : "on short inputs",
      `${group.filter((run) => !["correct", "incomplete"].includes(run.verdict)).length} of ${group.length}`,
      seconds((times[times.length >> 1] + times[(times.length - 1) >> 1]) / 2),
      seconds(times.at(-1)),
      `${times.filter((ms) => ms <= target).length} within ${target / 1000} s`,
    ];
  }),
);
printTable(
  "Checker: time to a shrunk counterexample",
  ["Language", "Fails", "Caught", "Median", "Slowest", "Target"],
  groups,
);

printTable(
  "Checker: time to pass a right solution",
  ["Problem", "Language", "Verdict", "Time"],
  passes.map((run) => [run.problem, run.language, run.verdict, seconds(run.ms)]),
);

const { "check/view.js": view, "tools.js": tools } = builtFileList();
const downloads = builtDownloads();
Object.assign(downloads.editor, { view, tools });
/** @param {Buffer[]} files */
const kilobytes = (files) => `${Math.round(Buffer.concat(files).length / 1000).toLocaleString("en")} KB`;
printTable(
  "Checker: downloads",
  ["Part", "Size", "Gzipped"],
  Object.entries(downloads).map(([group, entries]) => {
    const files = Object.values(entries).map(({ path }) => readBuilt(path));
    return [group, kilobytes(files), kilobytes(files.map((file) => gzipSync(file)))];
  }),
);
console.log(`\nPython starts in ${seconds(start.ms)}, served from localhost.`);
