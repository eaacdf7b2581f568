// A program written against the released crate must keep compiling.
import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { copyFileSync, mkdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { stringify } from "smol-toml";
import { installSemverChecks } from "../../scripts/lib/setup.mjs";
import { attempt, root } from "../../scripts/lib/shell.mjs";

const RELEASE = "7470c55";
const work = join(root, "target", "released");

const hasHistory = attempt("git", ["cat-file", "-e", RELEASE], { stdio: "ignore" });
const skip = !hasHistory && !process.env.CI && `this checkout lacks the commit ${RELEASE}`;

function unpack(name, paths) {
  const folder = join(work, name);
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder, { recursive: true });
  const input = execFileSync("git", ["archive", RELEASE, ...paths], { cwd: root, maxBuffer: 1 << 26 });
  execFileSync("tar", ["-x"], { cwd: folder, input });
  return folder;
}

function assertCargo(cwd, ...args) {
  const { status, stdout, stderr } = spawnSync("cargo", args, { cwd, encoding: "utf8", maxBuffer: 1 << 26 });
  assert.equal(status, 0, stdout + stderr);
}

// The tool takes minutes to compile, so a plain `npm test` leaves it to CI.
const skipTool = skip || (!process.env.CI && "set CI=true to run it");

for (const features of ["--default-features", "--all-features"]) {
  test(`cargo-semver-checks finds no break, with ${features}`, { skip: skipTool }, () => {
    installSemverChecks();
    const baseline = unpack("crate", ["Cargo.toml", "Cargo.lock", "src"]);
    assertCargo(root, "semver-checks", "--baseline-root", baseline, "--release-type", "minor", features);
  });
}

// cargo-semver-checks does not compare types.
test("the release's own tests, as an outside crate, compile against this one", { skip }, () => {
  const folder = unpack("outside", ["tests"]);
  const manifest = {
    package: { name: "outside", edition: "2024" },
    dependencies: {
      stepstones: { path: root, features: ["playground", "check", "export", "edit"] },
      gif: { version: "0.14", "default-features": false, features: ["std"] },
      insta: { version: "1", "default-features": false },
      serde_json: "1",
    },
    features: {
      default: ["playground", "check", "export", "edit"],
      playground: [],
      check: [],
      export: [],
      edit: [],
    },
  };
  writeFileSync(join(folder, "Cargo.toml"), stringify(manifest));
  copyFileSync(join(root, "Cargo.lock"), join(folder, "Cargo.lock"));
  assertCargo(folder, "check", "--tests", "--target-dir", join(work, "target"));
});
