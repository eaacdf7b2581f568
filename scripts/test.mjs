// Usage: npm test [-- folders of tests/], or npm run test:slow [-- folders of tests/].
// The second runs the files named *.slow.test.mjs, and the first all else. Named folders run without Rust and the linters.
import { readdirSync } from "node:fs";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { installMissing, setUp } from "./lib/setup.mjs";
import { fail, root, run } from "./lib/shell.mjs";

/** The programs that the slow tests call, and the Debian packages that bring each. */
const SLOW_TOOLS = {
  "g++": ["g++"],
  javac: ["default-jdk-headless"],
  python3: ["python3"],
  jekyll: ["jekyll"],
  hugo: ["hugo"],
  "firefox-esr": ["firefox-esr"],
  WebKitWebDriver: ["webkit2gtk-driver"],
  "xvfb-run": ["xvfb", "xauth"],
};

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { slow: { type: "boolean", default: false } },
});
const all = readdirSync(join(root, "tests"));
const named = positionals.map((path) => path.replace(/^tests[\\/]|[\\/]$/g, ""));
const unknown = named.find((folder) => !all.includes(folder));
if (unknown) fail(`There is no folder "${unknown}" in tests/. Use one of: ${all.join(", ")}.`);

/** @param {string} program @param {string[]} args */
const runPackage = (program, args) => run(process.execPath, [join("node_modules", program), ...args]);

function lint() {
  const denyWarnings = ["--all-features", "--", "-D", "warnings"];
  run("cargo", ["fmt", "--check"]);
  run("cargo", ["check", "--no-default-features"]);
  run("cargo", ["clippy", "--all-targets", ...denyWarnings]);
  run("cargo", ["clippy", "--target", "wasm32-unknown-unknown", ...denyWarnings]);
  runPackage("@biomejs/biome/bin/biome", ["ci", "--error-on-warnings"]);
  runPackage("typescript/bin/tsc", []);
}

/** @param {string[]} folders @param {boolean} isSlow */
function testScripts(folders, isSlow) {
  const files = folders
    .flatMap((folder) => readdirSync(join(root, "tests", folder)).map((file) => join("tests", folder, file)))
    .filter((file) => file.endsWith(".test.mjs") && file.endsWith(".slow.test.mjs") === isSlow);
  if (files.length === 0) fail(`There are no ${isSlow ? "slow" : "quick"} tests in ${folders.join(", ")}.`);
  installChromium();
  if (isSlow) installMissing(SLOW_TOOLS);
  // A slow test may measure time, so it gets a core. A quick one often waits for a frame, so one more fills the gaps.
  const atOnce = availableParallelism() + (isSlow ? 0 : 1);
  const reporters = ["spec", "./tests/lib/skips.mjs"].flatMap((reporter) => [
    `--test-reporter=${reporter}`,
    "--test-reporter-destination=stdout",
  ]);
  run(process.execPath, ["--test", `--test-concurrency=${atOnce}`, ...reporters, ...files]);
}

setUp();
// This needs a package that the set-up has just installed.
const { installChromium } = await import("./lib/browser.mjs");
run(process.execPath, [join("scripts", "build.mjs")]);
if (named.length === 0 && !values.slow) {
  lint();
  run("cargo", ["test"]);
}
testScripts(named.length === 0 ? all : named, values.slow);
