// Usage: npm run build [-- --quick] [names from wasm-pack.toml to rebuild, or "site" for none]
import { parseArgs } from "node:util";
import { setUp } from "./lib/setup.mjs";

const { values, positionals } = parseArgs({
  options: { quick: { type: "boolean" } },
  allowPositionals: true,
});

setUp();
const { buildWasm, settings } = await import("./lib/wasm.mjs");
const { buildPackage } = await import("./lib/package.mjs");
const { buildSite } = await import("./lib/site.mjs");

for (const name of Object.keys(settings.builds)) {
  if (positionals.length > 0 && !positionals.includes(name)) continue;
  console.log(`Building the ${name} wasm`);
  await buildWasm(name, Boolean(values.quick));
  if (name === "api") await buildPackage();
}
await buildSite();
