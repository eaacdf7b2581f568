import { copyFileSync, readFileSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { deflateRawSync } from "node:zlib";
import zopfli from "@gfx/zopfli";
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
    if (!quick) {
      const passes = [...settings["wasm-opt"][build.profile], "--strip-debug", "--strip-producers"];
      await runBeside(process.execPath, ["node_modules/binaryen/bin/wasm-opt", wasm, "-o", wasm, ...passes]);
    }
    if (build.profile !== "small") return;
    writeFileSync(join(root, `${wasm}.deflate`), await deflate(readFileSync(join(root, wasm)), quick));
  });
}

/** @param {string} name @param {string} profile @param {string[]} features */
function compile(name, profile, features) {
  const flags = [
    `-Ctarget-feature=${settings["target-features"].join(",")}`,
    `--remap-path-prefix=${process.env.CARGO_HOME ?? join(homedir(), ".cargo")}=`,
  ];
  run(
    "cargo",
    [
      ...[
        "rustc",
        "--quiet",
        "--lib",
        "--crate-type",
        "cdylib",
        "--target",
        TARGET,
        "--target-dir",
        "target",
      ],
      ...["--profile", profile, "--no-default-features", "--features", features.join(",")],
    ],
    { env: { ...process.env, CARGO_ENCODED_RUSTFLAGS: flags.join("\x1f") } },
  );
  // The next entry's compile writes the same file.
  const folder = join(root, "target", TARGET, profile);
  const copy = join(folder, `${name}.wasm`);
  copyFileSync(join(folder, "stepstones.wasm"), copy);
  return copy;
}

/** For a script that holds the wasm. Zopfli takes seconds, and its output is 5% smaller than zlib's. @param {Buffer} bytes @param {boolean} quick */
function deflate(bytes, quick) {
  return quick
    ? deflateRawSync(bytes, { level: 1 })
    : zopfli.deflateAsync(bytes, { numiterations: 1, blocksplittingmax: 0 });
}
