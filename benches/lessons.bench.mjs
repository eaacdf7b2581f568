// A cold visit to each lesson: when its first picture has arrived, and when its figures are alive.
import { once } from "node:events";
import { createServer } from "node:http";
import { gzipSync } from "node:zlib";
import { launchChromium } from "../scripts/lib/browser.mjs";
import { builtPath, readBuilt } from "../scripts/lib/files.mjs";
import { LESSONS } from "../tests/lessons/site.mjs";
import { figure, printTable } from "./lib/report.mjs";
import { median } from "./lib/timing.mjs";

const SLOW_LINE = { offline: false, latency: 150, downloadThroughput: 200_000, uploadThroughput: 90_000 };

const files = [builtPath("stepstones-learn.js"), ...LESSONS.map(({ path }) => path)];
const packed = new Map(files.map((file) => [`/${file}`, gzipSync(readBuilt(file))]));
const host = createServer(({ url }, response) => {
  const type = url.endsWith(".html") ? "text/html" : "text/javascript";
  response.writeHead(200, { "content-encoding": "gzip", "content-type": type }).end(packed.get(url));
}).listen(0, "127.0.0.1");
await once(host, "listening");
const browser = await launchChromium();

/** Runs in the page, and notes the first frame in which each thing is there. */
function watch() {
  const seen = (selector) =>
    new Promise((resolve) => {
      const look = () =>
        document.querySelector(selector) ? resolve(performance.now()) : requestAnimationFrame(look);
      requestAnimationFrame(look);
    });
  window.moments = Promise.all([seen("#hints"), seen(".alive")]);
}

async function visit(path) {
  const page = await browser.newPage({ viewport: { width: 360, height: 740 } });
  await page.addInitScript(watch);
  const session = await page.context().newCDPSession(page);
  await session.send("Network.enable");
  await session.send("Network.emulateNetworkConditions", SLOW_LINE);
  await page.goto(`http://localhost:${host.address().port}/${path}`);
  const moments = await page.evaluate(() => window.moments);
  await page.close();
  return moments;
}

const rows = [];
for (const { path } of LESSONS.filter(({ lang }) => lang === "ko")) {
  const visits = [await visit(path), await visit(path), await visit(path)];
  const times = [0, 1].map((moment) => figure(median(visits.map((moments) => moments[moment]))));
  rows.push([path, figure(packed.get(`/${path}`).length / 1000), ...times]);
}
printTable(
  "Lessons, cold, at 1.6 Mbit/s and 150 ms",
  ["", "KB gzipped", "Rules and picture, ms", "Alive, ms"],
  rows,
);
await browser.close();
host.close();
