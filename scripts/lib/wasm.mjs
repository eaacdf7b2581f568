// Makes the builds of wasm-pack.toml: cargo, then wasm-bindgen, then wasm-opt.
import { copyFileSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { parse } from "smol-toml";
import { TARGET } from "./setup.mjs";
import { outputOf, root, run, runBeside } from "./shell.mjs";
import { unlessFresh } from "./stamp.mjs";

const READS = ["src", "Cargo.toml", "Cargo.lock", "wasm-pack.toml", "scripts/lib/wasm.mjs"];
/** Rust's tests, with their samples and pinned pictures, are in no wasm. */
const TESTS = /[\\/](tests|pinned)([\\/]|\.rs$)/;

export const settings = parse(readFileSync(join(root, "wasm-pack.toml"), "utf8"));

const toolVersions = () => [
  outputOf("rustc", ["--version"]),
  outputOf("wasm-bindgen", ["--version"]),
  JSON.parse(readFileSync(join(root, "node_modules/binaryen/package.json"), "utf8")).version,
];

/** What wasm-bindgen writes for one build. @param {string} name */
export function outputsOf(name) {
  const folder = settings.builds[name]["out-dir"];
  const stem = join(folder, settings["out-name"]);
  return {
    script: `${stem}.js`,
    types: `${stem}.d.ts`,
    wasm: `${stem}_bg.wasm`,
    wasmTypes: `${stem}_bg.wasm.d.ts`,
    snippets: join(folder, "snippets"),
  };
}

/**
 * Cargo has finished when this returns its promise, so builds compile in turn and are then optimised side by side.
 * @param {string} name @param {boolean} quick Skips the optimisers.
 */
export function buildWasm(name, quick) {
  const [build, outputs] = [settings.builds[name], outputsOf(name)];
  const step = {
    name,
    reads: READS,
    ignores: TESTS,
    settings: [quick, toolVersions()],
    writes: Object.values(outputs),
  };
  return unlessFresh(step, async () => {
    console.log(`Building the ${name} wasm`);
    const compiled = compile(name, quick ? "quick" : build.profile, build.features);
    await bind(compiled, build["out-dir"], outputs.types);
    if (!quick) await optimise(outputs.wasm, build.profile);
  });
}

/** @param {string} name @param {string} profile @param {string[]} features */
function compile(name, profile, features) {
  // A panic's message names its source file, which must not give away the builder's folders.
  const folders = [
    process.env.CARGO_HOME ?? join(homedir(), ".cargo"),
    outputOf("rustc", ["--print", "sysroot"]),
  ];
  const flags = [
    `-Ctarget-feature=${settings["target-features"].join(",")}`,
    ...folders.map((folder) => `--remap-path-prefix=${folder}=`),
  ];
  const library = ["--lib", "--crate-type", "cdylib", "--target", TARGET, "--target-dir", "target"];
  const chosen = ["--profile", profile, "--no-default-features", "--features", features.join(",")];
  run("cargo", ["rustc", "--quiet", ...library, ...chosen], {
    env: { ...process.env, CARGO_ENCODED_RUSTFLAGS: flags.join("\x1f") },
  });
  // The next build's compile writes the same file.
  const folder = join(root, "target", TARGET, profile);
  const copy = join(folder, `${name}.wasm`);
  copyFileSync(join(folder, "stepstones.wasm"), copy);
  return copy;
}

/** @param {string} compiled @param {string} folder @param {string} types */
async function bind(compiled, folder, types) {
  const destination = ["--out-dir", folder, "--out-name", settings["out-name"]];
  await runBeside("wasm-bindgen", [compiled, "--target", "web", ...destination]);
  // wasm-bindgen copies our dependencies into this file, which would hide our "type": "module" from Node.
  rmSync(join(root, folder, "package.json"), { force: true });
  // The types name Symbol.dispose, which a project that targets ES2022 would not know.
  const declarations = readFileSync(join(root, types), "utf8");
  writeFileSync(join(root, types), `/// <reference lib="esnext.disposable" />\n${declarations}`);
}

/** @param {string} wasm @param {string} profile */
function optimise(wasm, profile) {
  const passes = [...settings["wasm-opt"][profile], "--strip-debug", "--strip-producers"];
  return runBeside(process.execPath, ["node_modules/binaryen/bin/wasm-opt", wasm, "-o", wasm, ...passes]);
}
