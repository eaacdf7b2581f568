import { copyFileSync, readFileSync, rmSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { parse } from "smol-toml";
import { root, run, runBeside } from "./shell.mjs";
import { unlessFresh } from "./stamp.mjs";

const TARGET = "wasm32-unknown-unknown";
const READS = ["src", "Cargo.toml", "Cargo.lock", "wasm-pack.toml", "scripts/lib/wasm.mjs"];

export const settings = parse(readFileSync(join(root, "wasm-pack.toml"), "utf8"));

/**
 * Builds one entry of wasm-pack.toml. Cargo has finished when this returns its promise, so the next entry can
 * compile while this one is optimised.
 * @param {string} name @param {boolean} quick Skips the optimisers.
 */
export function buildWasm(name, quick) {
  const build = settings.builds[name];
  const wasm = join(build["out-dir"], `${settings["out-name"]}_bg.wasm`);
  return unlessFresh({ name, reads: READS, settings: quick, writes: wasm }, async () => {
    console.log(`Building the ${name} wasm`);
    const compiled = compile(name, quick ? "quick" : build.profile, build.features);
    await runBeside("stepstones-bindgen", [compiled, build["out-dir"], settings["out-name"]]);
    // wasm-bindgen copies our dependencies into this file, which would hide our "type": "module" from Node.
    rmSync(join(root, build["out-dir"], "package.json"), { force: true });
    if (!quick) {
      const passes = [...settings["wasm-opt"][build.profile], "--strip-debug", "--strip-producers"];
      await runBeside(process.execPath, ["node_modules/binaryen/bin/wasm-opt", wasm, "-o", wasm, ...passes]);
    }
    if (build.profile === "small") await runBeside("stepstones-xz", [wasm]);
  });
}

/**
 * Unstable options, which the pinned compiler takes under RUSTC_BOOTSTRAP. They build the standard library for
 * size, and make a panic a bare trap. Every post saves about 15 KB, and a quick build keeps the panics' messages.
 */
const SMALL = {
  cargo: ["-Zbuild-std=std,panic_abort"],
  rustc: ["-Zunstable-options", "-Cpanic=immediate-abort"],
  env: { RUSTC_BOOTSTRAP: "1" },
};

/** @param {string} name @param {string} profile @param {string[]} features */
function compile(name, profile, features) {
  const { cargo = [], rustc = [], env } = profile === "small" ? SMALL : {};
  const flags = [
    `-Ctarget-feature=${settings["target-features"].join(",")}`,
    `--remap-path-prefix=${process.env.CARGO_HOME ?? join(homedir(), ".cargo")}=`,
    ...rustc,
  ];
  const library = ["--lib", "--crate-type", "cdylib", "--target", TARGET, "--target-dir", "target"];
  const chosen = ["--profile", profile, "--no-default-features", "--features", features.join(",")];
  run("cargo", ["rustc", "--quiet", ...library, ...chosen, ...cargo], {
    env: { ...process.env, ...env, CARGO_ENCODED_RUSTFLAGS: flags.join("\x1f") },
  });
  // The next entry's compile writes the same file.
  const folder = join(root, "target", TARGET, profile);
  const copy = join(folder, `${name}.wasm`);
  copyFileSync(join(folder, "stepstones.wasm"), copy);
  return copy;
}
