// Usage: npm run build [-- --quick [api]]
// --quick is for trying a change: one unoptimised wasm serves the whole site, and `api` adds the package.
import { parseArgs } from "node:util";
import { setUp } from "./lib/setup.mjs";

const { values, positionals } = parseArgs({
  options: { quick: { type: "boolean", default: false } },
  allowPositionals: true,
});

setUp();
// These need the packages that the set-up has just installed.
const { buildWasm, settings } = await import("./lib/wasm.mjs");
const { buildPackage } = await import("./lib/package.mjs");
const { buildSite } = await import("./lib/site.mjs");
const { printWeights } = await import("./lib/weight.mjs");

const names = values.quick ? ["tools", ...positionals] : Object.keys(settings.builds);
await Promise.all(names.map((name) => buildWasm(name, values.quick)));
if (names.includes("api")) await buildPackage();
await buildSite(values.quick);
if (!values.quick) printWeights();
