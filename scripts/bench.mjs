// Usage: npm run bench [-- --no-build] [names of benches/*.bench.mjs]
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { fail, root, run } from "./lib/shell.mjs";

const SUFFIX = ".bench.mjs";
const { values, positionals } = parseArgs({
  options: { "no-build": { type: "boolean" } },
  allowPositionals: true,
});

const all = readdirSync(join(root, "benches"))
  .filter((file) => file.endsWith(SUFFIX))
  .map((file) => file.slice(0, -SUFFIX.length));
const unknown = positionals.find((name) => !all.includes(name));
if (unknown) fail(`There is no benchmark "${unknown}". Use one of: ${all.join(", ")}.`);

const { setUp } = await import("./lib/setup.mjs");
setUp();
if (!values["no-build"]) run(process.execPath, [join("scripts", "build.mjs")]);
const { installChromium } = await import("./lib/browser.mjs");
installChromium();

const { describeMachine } = await import("../benches/lib/report.mjs");
console.log(`\n${describeMachine()}`);
for (const name of positionals.length > 0 ? positionals : all) {
  run(process.execPath, [join("benches", name + SUFFIX)]);
}
