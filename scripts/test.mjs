// Usage: npm test [-- folders of tests/]. Named folders run without the linters.
import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { setUp } from "./lib/setup.mjs";
import { fail, root, run } from "./lib/shell.mjs";

const all = readdirSync(join(root, "tests"));
const named = parseArgs({ allowPositionals: true }).positionals.map((path) =>
  path.replace(/^tests[\\/]|[\\/]$/g, ""),
);
const unknown = named.find((folder) => !all.includes(folder));
if (unknown) fail(`There is no folder "${unknown}" in tests/. Use one of: ${all.join(", ")}.`);

/** @param {string} program @param {string[]} args */
const runPackage = (program, args) => run(process.execPath, [join("node_modules", program), ...args]);

function lint() {
  const denyWarnings = ["--all-features", "--", "-D", "warnings"];
  run("cargo", ["fmt", "--check"]);
  run("cargo", ["fmt", "--check", "--manifest-path", "scripts/native/Cargo.toml"]);
  run("cargo", ["check", "--no-default-features"]);
  run("cargo", ["clippy", "--all-targets", ...denyWarnings]);
  run("cargo", ["clippy", "--target", "wasm32-unknown-unknown", ...denyWarnings]);
  runPackage("@biomejs/biome/bin/biome", ["ci", "--error-on-warnings"]);
  runPackage("typescript/bin/tsc", []);
}

/** @param {string[]} folders */
function testRust(folders) {
  const targets = folders.filter((folder) => existsSync(join(root, "tests", folder, "main.rs")));
  if (targets.length === 0) return;
  run("cargo", ["test", "--all-features", ...targets.flatMap((folder) => ["--test", folder])]);
}

/** @param {string[]} folders */
async function testScripts(folders) {
  const suites = folders
    .flatMap((folder) => readdirSync(join(root, "tests", folder)).map((file) => join("tests", folder, file)))
    .filter((file) => file.endsWith(".test.mjs"));
  if (suites.length === 0) return;
  const { installChromium, installFirefoxAndWebKit } = await import("./lib/browser.mjs");
  installChromium();
  installFirefoxAndWebKit();
  run(process.execPath, ["--test", "--test-concurrency=1", "--test-reporter=spec", ...suites.sort()]);
}

setUp();
run(process.execPath, [join("scripts", "build.mjs")]);
if (named.length === 0) {
  lint();
  run("cargo", ["test", "--all-features"]);
} else testRust(named);
await testScripts(named.length === 0 ? all : named);
