// Installs what the build and the tests need. It runs before node_modules exists, so it imports only Node itself.
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { delimiter, join } from "node:path";
import { attempt, fail, root, run, which } from "./shell.mjs";

/** @param {string} file */
const read = (file) => readFileSync(join(root, file), "utf8");

export const TARGET = "wasm32-unknown-unknown";
const RUST = /^channel = "(.*)"/m.exec(read("rust-toolchain.toml"))[1];
/** The command must be of the same version as the crate. */
const WASM_BINDGEN = /^name = "wasm-bindgen"\s+version = "(.*)"/m.exec(read("Cargo.lock"))[1];

/** Shared by every clone, since the toolchain takes gigabytes. */
const cache = join(process.env.XDG_CACHE_HOME ?? join(homedir(), ".cache"), "stepstones");

/** @param {string} folder */
function addToPath(folder) {
  process.env.PATH = folder + delimiter + process.env.PATH;
}

function installNodePackages() {
  const lock = read("package-lock.json");
  const stamp = join("node_modules", ".installed-lock");
  if (existsSync(join(root, stamp)) && read(stamp) === lock) return;
  run("npm", ["ci", "--ignore-scripts", "--include=dev"], { shell: process.platform === "win32" });
  writeFileSync(join(root, stamp), lock);
}

/** With no name, rustup installs what rust-toolchain.toml asks for, and does nothing if that is there. */
function installWithRustup() {
  // It would win over the file.
  delete process.env.RUSTUP_TOOLCHAIN;
  return attempt("rustup", ["--quiet", "toolchain", "install", "--no-self-update"]);
}

/** @param {string} folder */
function installWithMicromamba(folder) {
  const packages = [`rust=${RUST}`, `rust-std-${TARGET}=${RUST}`];
  return attempt("micromamba", ["create", "-q", "-y", "-p", folder, "-c", "conda-forge", ...packages]);
}

function installRust() {
  const conda = join(cache, `rust-${RUST}`);
  if (!existsSync(join(conda, "lib", "rustlib", TARGET))) {
    if (installWithRustup()) return;
    if (!installWithMicromamba(conda)) {
      fail(
        `Stepstones needs Rust ${RUST} with the ${TARGET} target.\n` +
          "Install rustup 1.28 or later (https://rustup.rs) or micromamba, then run this command again.",
      );
    }
    console.log(`To run cargo yourself, put ${join(conda, "bin")} first on PATH.`);
  }
  addToPath(join(conda, "bin"));
}

function installWasmBindgen() {
  const folder = join(cache, `wasm-bindgen-${WASM_BINDGEN}`);
  addToPath(join(folder, "bin"));
  if (which("wasm-bindgen")?.startsWith(folder)) return;
  console.log("Building wasm-bindgen, once. This takes a minute or two.");
  // A debug build compiles several times sooner, and it runs for a few seconds.
  const least = ["--debug", "--no-default-features", "--bin", "wasm-bindgen"];
  // No --locked: not every version in its lock file is available everywhere.
  run("cargo", ["install", "--quiet", `wasm-bindgen-cli@${WASM_BINDGEN}`, ...least, "--root", folder], {
    env: { ...process.env, CARGO_PROFILE_DEV_DEBUG: "false" },
  });
}

/**
 * Installs from Debian the programs that are not on PATH, where that needs no password.
 * @param {Record<string, string[]>} packagesByProgram
 */
export function installMissing(packagesByProgram) {
  const packages = Object.entries(packagesByProgram).flatMap(([name, needed]) => (which(name) ? [] : needed));
  if (packages.length === 0 || process.getuid?.() !== 0 || !which("apt-get")) return;
  const env = { ...process.env, DEBIAN_FRONTEND: "noninteractive" };
  if (attempt("apt-get", ["update", "-qq"]))
    attempt("apt-get", ["install", "-y", "-qq", ...packages], { env });
}

export function setUp() {
  installNodePackages();
  installRust();
  installWasmBindgen();
}
