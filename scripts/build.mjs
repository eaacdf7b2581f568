// Usage: npm run build [-- --quick [api]]
// --quick is for trying a change: one unoptimised wasm serves the whole site, and `api` adds the package.
import { parseArgs } from "node:util";
import { setUp } from "./lib/setup.mjs";
import { unlessFresh } from "./lib/stamp.mjs";

const { values, positionals } = parseArgs({
  options: { quick: { type: "boolean", default: false } },
  allowPositionals: true,
});

setUp();
const { buildWasm, settings } = await import("./lib/wasm.mjs");

const names = values.quick ? ["tools", ...positionals] : Object.keys(settings.builds);
await Promise.all(names.map((name) => buildWasm(name, values.quick)));

const stamps = names.map((name) => `build/stamps/${name}`);
const reads = ["www", "package", "scripts", "package-lock.json", "LICENSE", "licences", ...stamps];
const { SITE_URL, SOURCE_URL, JAVA_RUNTIME } = process.env;
const site = {
  name: "site",
  reads,
  settings: [SITE_URL, SOURCE_URL, JAVA_RUNTIME],
  writes: "dist/index.html",
};
await unlessFresh(site, async () => {
  if (names.includes("api")) await (await import("./lib/package.mjs")).buildPackage();
  await (await import("./lib/site.mjs")).buildSite(values.quick);
  if (!values.quick) (await import("./lib/weight.mjs")).printWeights();
});
