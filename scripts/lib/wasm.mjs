import { cpSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { deflateRawSync } from "node:zlib";
import zopfli from "@gfx/zopfli";
import { parse } from "smol-toml";
import { root, run } from "./shell.mjs";

export const settings = parse(readFileSync(join(root, "wasm-pack.toml"), "utf8"));

/**
 * Builds one entry of wasm-pack.toml.
 * @param {string} name @param {boolean} quick Skips the optimisers.
 */
export async function buildWasm(name, quick) {
  const build = settings.builds[name];
  // wasm-pack writes a .gitignore that would hide pkg/ from npm, so it works in a scratch folder.
  const scratch = join(root, "target", "wasm-pack", name);
  const flags = [
    `-Ctarget-feature=${settings["target-features"].join(",")}`,
    `--remap-path-prefix=${process.env.CARGO_HOME ?? join(homedir(), ".cargo")}=`,
  ];
  run(
    "wasm-pack",
    [
      ...["--quiet", "build", "--mode", "no-install", "--no-pack", "--no-opt"],
      ...["--target", settings.target, "--out-name", settings["out-name"], "--out-dir", scratch],
      ...["--profile", quick ? "quick" : build.profile],
      ...["--", "--no-default-features", "--features", build.features.join(",")],
    ],
    { env: { ...process.env, CARGO_ENCODED_RUSTFLAGS: flags.join("\x1f") } },
  );
  rmSync(join(scratch, ".gitignore"));
  // wasm-bindgen lists our dependencies in a package.json of its own, which would hide "type": "module".
  rmSync(join(scratch, "package.json"), { force: true });
  const output = join(root, build["out-dir"]);
  cpSync(scratch, output, { recursive: true });
  const wasm = join(output, `${settings["out-name"]}_bg.wasm`);
  if (!quick) {
    const optimiser = join(root, "node_modules", "binaryen", "bin", "wasm-opt");
    const passes = settings["wasm-opt"][build.profile];
    run(process.execPath, [optimiser, wasm, "-o", wasm, ...passes, "--strip-debug", "--strip-producers"]);
  }
  if (build.profile === "small") writeFileSync(`${wasm}.deflate`, await deflate(readFileSync(wasm), quick));
}

/** For a script that holds the wasm. Zopfli takes seconds, and its output is 5% smaller than zlib's. @param {Buffer} bytes @param {boolean} quick */
function deflate(bytes, quick) {
  return quick
    ? deflateRawSync(bytes)
    : zopfli.deflateAsync(bytes, { numiterations: 5, blocksplittingmax: 0 });
}
