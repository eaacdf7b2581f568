import { readdirSync } from "node:fs";
import { join } from "node:path";
import { root, run } from "./lib/shell.mjs";

await import("./build.mjs");
const { installChromium, installFirefoxAndWebKit } = await import("./lib/browser.mjs");
installChromium();
installFirefoxAndWebKit();

/** @param {string} program @param {string[]} args */
const runPackage = (program, args) => run(process.execPath, [join("node_modules", program), ...args]);
const denyWarnings = ["--all-features", "--", "-D", "warnings"];

run("cargo", ["fmt", "--check"]);
run("cargo", ["clippy", "--all-targets", ...denyWarnings]);
run("cargo", ["clippy", "--target", "wasm32-unknown-unknown", ...denyWarnings]);
runPackage("@biomejs/biome/bin/biome", ["ci", "--error-on-warnings"]);
runPackage("typescript/bin/tsc", []);
run("cargo", ["test", "--all-features"]);

const suites = readdirSync(join(root, "tests"), { recursive: true }).filter((file) =>
  file.endsWith(".test.mjs"),
);
run(process.execPath, [
  ...["--test", "--test-concurrency=1", "--test-reporter=spec"],
  ...suites.sort().map((file) => join("tests", file)),
]);
