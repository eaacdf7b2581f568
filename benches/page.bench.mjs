// The playground in Chromium: loading, and running at the contest's size and at our limits.
import { once } from "node:events";
import { createServer } from "node:http";
import { extname } from "node:path";
import { gzipSync } from "node:zlib";
import { loadEngine } from "../scripts/lib/engine.mjs";
import { builtPath, readBuilt } from "../scripts/lib/files.mjs";
import { BUDGETS, gzippedBytes } from "../scripts/lib/weight.mjs";
import { openSite } from "../tests/lib/page.mjs";
import { figure, printTable } from "./lib/report.mjs";
import { median } from "./lib/timing.mjs";
import { choose, jump, longestFreeze, play, watch } from "./page/measure.mjs";

/** Each problem's approaches, its generators, its official size and our limit. */
const PROBLEMS = Object.fromEntries(
  (await loadEngine())
    .catalog()
    .map(({ id, approaches, generators }) => [
      id,
      [
        approaches.map(({ id }) => id),
        generators.map(({ id }) => id),
        generators[0].officialSize,
        generators[0].maxSize,
      ],
    ]),
);
const RACES = [
  ["hotel", "array-scan", "pointers"],
  ["stones", "rescan", "deque"],
  ["stones", "simulate", "windows"],
];
const LANES = [
  ...Object.entries(PROBLEMS).flatMap(([problem, [approaches]]) => approaches.map((id) => [problem, id])),
  ...RACES,
];

const site = await openSite();

async function open(address, prepare) {
  const page = await site.visit(address, {
    viewport: { width: 1280, height: 720 },
    async prepare(page) {
      await page.addInitScript(watch);
      await prepare?.(await page.context().newCDPSession(page));
    },
  });
  return { page, shownAt: await page.evaluate(() => window.firstPicture) };
}

const megabytes = (page) => page.evaluate(() => window.memory.buffer.byteLength / 1e6);
const link = ([problem, approach, versus], recipe) =>
  `problem=${problem}&approach=${approach}&recipe=${recipe}${versus ? `&versus=${versus}` : ""}`;
const name = ([problem, ...approaches]) => `${problem}: ${approaches.join(" vs ")}`;

async function loading() {
  const types = { ".html": "text/html", ".css": "text/css", ".js": "text/javascript" };
  const packed = new Map(
    BUDGETS.flatMap(({ files }) =>
      files.map(builtPath).map((path) => [`/${path}`, gzipSync(readBuilt(path))]),
    ),
  );
  const host = createServer(({ url }, response) => {
    response
      .writeHead(200, { "content-encoding": "gzip", "content-type": types[extname(url.split("?")[0])] })
      .end(packed.get(url));
  }).listen(0, "127.0.0.1");
  await once(host, "listening");
  const slowLine = { offline: false, latency: 150, downloadThroughput: 200_000, uploadThroughput: 90_000 };
  const rows = [];
  for (const { name, files, limit } of BUDGETS) {
    const [times, shifts] = [[], []];
    for (let turn = 0; turn < 5 && files[0].endsWith(".html"); turn++) {
      const { page, shownAt } = await open(
        `http://localhost:${host.address().port}/${files[0]}#problem=stones`,
        async (session) => {
          await session.send("Network.enable");
          await session.send("Network.emulateNetworkConditions", slowLine);
        },
      );
      await page.waitForTimeout(500);
      times.push(shownAt);
      shifts.push(await page.evaluate(() => window.shift));
      await page.close();
    }
    const measured = times.length > 0 ? [figure(median(times)), figure(Math.max(...shifts))] : ["", ""];
    rows.push([name, (gzippedBytes(files) / 1000).toFixed(1), limit / 1000, ...measured]);
  }
  host.close();
  printTable(
    "Weight, and a cold load at 1.6 Mbit/s and 150 ms",
    ["", "KB gzipped", "Budget", "First picture, ms", "Layout shift"],
    rows,
  );
}

async function slowProcessor() {
  const rows = [];
  for (const problem of Object.keys(PROBLEMS)) {
    const { page } = await open(`index.html#problem=${problem}`, (session) =>
      session.send("Emulation.setCPUThrottlingRate", { rate: 4 }),
    );
    const rates = [];
    for (const speed of ["1", "4"])
      rates.push(figure((await page.evaluate(play, { speed, longest: 5000 })).rate));
    rows.push([problem, ...rates]);
    await page.close();
  }
  printTable("Official examples, with the CPU slowed fourfold", ["", "Frames a second at 1×", "At 4×"], rows);
}

async function officialSize() {
  const rows = [];
  for (const lanes of LANES) {
    const [, generators, size] = PROBLEMS[lanes[0]];
    const { page } = await open(`index.html#problem=${lanes[0]}`);
    const [firsts, jumps, slowest] = [[], [], []];
    for (const generator of generators.toReversed()) {
      firsts.push(await page.evaluate(choose, link(lanes, `${generator}:${size}:1`)));
      const times = (await page.evaluate(jump, 100)).sort((a, b) => a - b);
      jumps.push(times[94]);
      slowest.push(times[99]);
    }
    const { rate, seconds } = await page.evaluate(play, { speed: "max", longest: 20_000 });
    const worst = [firsts, jumps, slowest].map((all) => Math.max(...all));
    rows.push([name(lanes), ...[...worst, rate, seconds, await megabytes(page)].map(figure)]);
    await page.close();
  }
  const columns = [
    "First picture, ms",
    "Jump p95, ms",
    "Slowest jump, ms",
    "Frames a second",
    "Top speed, s",
    "Wasm, MB",
  ];
  printTable("The largest official input, worst generator", ["", ...columns], rows);
}

async function growth() {
  const rows = [];
  for (const lanes of RACES) {
    const [, generators, size] = PROBLEMS[lanes[0]];
    const { page } = await open(`index.html#problem=${lanes[0]}`);
    const sizes = [];
    for (let change = 1; change <= generators.length + 100; change++) {
      await page.evaluate(
        longestFreeze,
        link(lanes, `${generators[change % generators.length]}:${size}:${change}`),
      );
      if (change % 50 === generators.length) sizes.push(figure(await megabytes(page)));
    }
    rows.push([name(lanes), ...sizes]);
    await page.close();
  }
  printTable(
    "Wasm memory over changes of input",
    ["", "MB after each generator once", "After 50 more", "After 100"],
    rows,
  );
}

async function ourLimits() {
  const rows = [];
  for (const [problem, [, generators, , size]] of Object.entries(PROBLEMS)) {
    const { page } = await open(`index.html#problem=${problem}`);
    const views = generators.flatMap((generator) => [
      ...LANES.filter(([id]) => id === problem).map((lanes) => link(lanes, `${generator}:${size}:1`)),
      `problem=${problem}&chart=${generator}`,
    ]);
    let worst = [0];
    for (const view of views) {
      const freeze = await page.evaluate(longestFreeze, view);
      if (freeze > worst[0])
        worst = [freeze, view.replace(/problem=\w+&|approach=|recipe=/g, "").replaceAll("&", " ")];
    }
    rows.push([problem, size.toLocaleString("en"), figure(worst[0]), worst[1]]);
    await page.close();
  }
  printTable("Our limits", ["", "Size", "Longest freeze, ms", "In"], rows);
}

const parts = { loading, slowProcessor, officialSize, growth, ourLimits };
for (const part of process.argv.length > 2 ? process.argv.slice(2) : Object.keys(parts)) await parts[part]();
await site.close();
