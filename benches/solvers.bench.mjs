// The solve… exports beside plain JavaScript. An argument, such as "hotel", picks workloads by name.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { launchChromium } from "../scripts/lib/browser.mjs";
import { serve } from "../scripts/lib/serve.mjs";
import { root } from "../scripts/lib/shell.mjs";
import { figure, printTable } from "./lib/report.mjs";
import { measure } from "./solvers/measure.mjs";

const filter = process.argv[2] ?? "";

async function measureInChromium() {
  const { server, url } = await serve(root);
  const browser = await launchChromium();
  try {
    const page = await browser.newPage();
    await page.goto(`${url}package.json`);
    const results = await page.evaluate(async (filter) => {
      const { measure } = await import("/benches/solvers/measure.mjs");
      return measure(await WebAssembly.compileStreaming(fetch("/pkg/stepstones_bg.wasm")), filter);
    }, filter);
    return { version: browser.version(), results };
  } finally {
    await browser.close();
    server.close();
  }
}

/** @param {string} engine @param {Awaited<ReturnType<typeof measure>>} results */
function printRatios(engine, results) {
  printTable(
    `Solvers in ${engine} (ms)`,
    [
      "Workload",
      "JavaScript",
      "Stepstones",
      "Ratio",
      "Target",
      "Copy in",
      "Copy out",
      "Typed arrays",
      "Their copy in",
    ],
    results.map(({ name, target, limitMs, hasNumbers, baseline, plain, typed, copy, copyTyped, copyOut }) => {
      const met = target ? baseline / plain >= target : plain < limitMs;
      const goal = `${target ? `${target}×` : `${limitMs} ms`}${met ? "" : ", **missed**"}`;
      const ratio = `${figure(baseline / plain)}×`;
      return [
        name,
        figure(baseline),
        figure(plain),
        ratio,
        goal,
        figure(copy),
        copyOut ? figure(copyOut) : "",
        ...[typed, copyTyped].map((time) => (hasNumbers ? figure(time) : "")),
      ];
    }),
  );
}

const inNode = await measure(
  new WebAssembly.Module(readFileSync(join(root, "pkg/stepstones_bg.wasm"))),
  filter,
);
printRatios(`Node ${process.versions.node}`, inNode);
const chromium = await measureInChromium();
printRatios(`Chromium ${chromium.version}`, chromium.results);

/** @param {{ plain: number, tenfold: number, tenfoldCopies: number }} result */
const growth = ({ plain, tenfold, tenfoldCopies }) => [
  `${figure(tenfold)} (${figure(tenfold / plain)}×)`,
  figure(tenfoldCopies),
];
printTable(
  "Solvers at ten times the size (banned at its limit, 16 × 16)",
  [
    "Workload",
    "Node, ms",
    "Copies alone",
    "Chromium, ms",
    "Copies alone",
    "Memory at 1×, MB",
    "Memory at 10×, MB",
  ],
  inNode.map((result, index) => [
    ...[result.name, ...growth(result), ...growth(chromium.results[index])],
    ...[figure(result.bytes / 1e6), figure(result.tenfoldBytes / 1e6)],
  ]),
);
