import { gzipSync } from "node:zlib";
import { builtPath, readBuilt } from "./files.mjs";

/** What each way in loads before its first picture, and the most gzipped bytes that this may be. */
export const BUDGETS = [
  { name: "dist/stepstones.js", files: ["stepstones.js"], limit: 300_000 },
  {
    name: "embed.html's first load",
    files: ["embed.html", "embed.css", "stepstones.js", "embed.js"],
    limit: 300_000,
  },
  {
    name: "index.html's first load",
    files: ["index.html", "playground.css", "stepstones.js", "playground.js"],
    limit: 350_000,
  },
];

/** @param {string[]} files */
export function gzippedBytes(files) {
  return files.reduce((sum, name) => sum + gzipSync(readBuilt(builtPath(name))).length, 0);
}

export function printWeights() {
  for (const { name, files, limit } of BUDGETS) {
    console.log(`${name}: ${(gzippedBytes(files) / 1000).toFixed(1)} KB gzipped, of ${limit / 1000} KB`);
  }
}
