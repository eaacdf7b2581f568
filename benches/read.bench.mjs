// readInput in Node, built for speed as in the package and for size as in the page.
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { root } from "../scripts/lib/shell.mjs";
import { buildWasm, settings } from "../scripts/lib/wasm.mjs";
import { figure, printTable } from "./lib/report.mjs";
import { OFFICIAL, REFUSED } from "./read/texts.mjs";

// The page's builds do not export readInput, so the package's exports are built with their settings.
const { api, player } = settings.builds;
settings.builds.small = { ...player, features: api.features, "out-dir": "build/small" };
await buildWasm("small", false);
const BUILDS = { Package: api["out-dir"], Page: settings.builds.small["out-dir"] };

/** @param {string} folder @param {"official" | "refused"} group @param {number} index */
function measure(folder, group, index) {
  const args = [join(root, "benches/read/measure.mjs"), join(root, folder), group, String(index)];
  return JSON.parse(execFileSync(process.execPath, args, { encoding: "utf8" }));
}

/** @param {number} time @param {number} limit */
const judged = (time, limit) => `${figure(time)}${time < limit ? "" : ", **missed**"}`;

for (const [build, folder] of Object.entries(BUILDS)) {
  printTable(
    `Reading the largest official inputs: ${build.toLowerCase()} build (ms; target 250)`,
    ["Text", "KB", "First call", "Later calls", "Ten times the values"],
    OFFICIAL.map(({ problem, style, isFixed }, index) => {
      const { bytes, first, later, tenfold } = measure(folder, "official", index);
      const growth = isFixed ? "" : `${figure(tenfold)} (${figure(tenfold / later)}×)`;
      return [`${problem}: ${style}`, figure(bytes / 1000), judged(first, 250), judged(later, 250), growth];
    }),
  );
}

printTable(
  "Refusing 64 MB of text, on the first call (ms; target 3,000)",
  ["Text", "Code", ...Object.keys(BUILDS)],
  REFUSED.map(({ name, code }, index) => [
    ...[name, code],
    ...Object.values(BUILDS).map((folder) => judged(measure(folder, "refused", index).first, 3000)),
  ]),
);
