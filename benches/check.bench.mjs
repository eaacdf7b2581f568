// How soon the checker answers, in each language: from the click to the examples, to correctness, and to the report.
import { gzipSync } from "node:zlib";
import { builtDownloads, builtFileList, readBuilt } from "../scripts/lib/files.mjs";
import { BORDERLINE, HEAVY, SLOW } from "../tests/check/paces.mjs";
import { check, openChecker, paste, runExamples } from "../tests/check/page.mjs";
import { RIGHT } from "../tests/check/right.mjs";
import { WRONG } from "../tests/check/wrong.mjs";
import * as cpp from "../tests/cpp/solutions.mjs";
import * as java from "../tests/java/solutions.mjs";
import { openSite } from "../tests/lib/page.mjs";
import { printTable, seconds } from "./lib/report.mjs";
import { median } from "./lib/timing.mjs";

const all = (...sets) =>
  sets.flatMap((set) => Object.entries(set).map(([name, solution]) => ({ name, ...solution })));
/** Each with the verdicts that are true of it. */
const KINDS = [
  ["right", all(RIGHT, HEAVY, java.RIGHT, cpp.RIGHT), /correct/],
  ["slow", all(SLOW, BORDERLINE), /slow|error/],
  ["wrong", all(WRONG, java.WRONG, cpp.WRONG), /wrong|error|slow/],
];

const spread = (times) => `${seconds(median(times))}; ${seconds(Math.max(...times))}`;

async function timeExamples(page, solution) {
  await paste(page, solution);
  const start = performance.now();
  await runExamples(page);
  return performance.now() - start;
}

const site = await openSite();
const [starts, rows, odd] = [[], [], []];
for (const language of ["javascript", "python", "java", "cpp"]) {
  const page = await openChecker(site);
  const own = (solutions) => solutions.filter((solution) => solution.language === language);
  const [first, second] = own(KINDS[0][1]).filter(
    ({ problem }, at, list) => problem !== list[at - 1]?.problem,
  );
  starts.push([
    language,
    seconds(await timeExamples(page, first)),
    seconds(await timeExamples(page, second)),
  ]);
  for (const [kind, solutions, isTrue] of KINDS) {
    const runs = [];
    for (const solution of own(solutions)) runs.push({ ...solution, ...(await check(page, solution)) });
    const others = runs.filter(({ verdict }) => !isTrue.test(verdict));
    odd.push(...others.map(({ name, verdict, finding }) => [language, kind, name, verdict, finding]));
    rows.push([
      language,
      kind,
      `${runs.length - others.length} of ${runs.length}`,
      spread(runs.flatMap(({ correctnessMs }) => correctnessMs ?? [])),
      spread(runs.map(({ ms }) => ms)),
    ]);
  }
  await page.close();
}
await site.close();

printTable(
  "Checker: the examples (aim 2 s)",
  ["Language", "With the start, from localhost", "Once started"],
  starts,
);
printTable(
  "Checker: median and worst times (model-written, model-labelled solutions)",
  ["Language", "Solutions", "Judged so", "Correctness (aim 8 s)", "Whole report (aim 20 s)"],
  rows,
);
printTable("Checker: the other verdicts", ["Language", "Kind", "Solution", "Verdict", "Finding"], odd);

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
