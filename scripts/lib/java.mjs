// The files of dist/check/java/: TraceJVM, the worker that holds it, and their licences. It is under the AGPL, so
// nothing else imports it, and the site works without the folder.
import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { mkdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { deflateSync } from "node:zlib";
import { decompress } from "fzstd";
import { bundleWorker } from "./bundle.mjs";
import { write } from "./files.mjs";
import { noticesOf, npmPackages } from "./notices.mjs";
import { fail, root } from "./shell.mjs";
import { unlessFresh } from "./stamp.mjs";

const RELEASE = "node_modules/@tracecode/tracejvm/runtime-release";
const KEPT = "build/java";
const UNPACKED = join(root, KEPT);
const SOURCE = "https://github.com/tracecodeapp/tracejvm";

/** What the worker needs of the archive. The jar is compressed already. */
const JAR = "profiles/core/jdk23.jar";
const ASSETS = [
  /^bjvm_main\.wasm$/,
  /^compiler\/(compiler\.wasm|compile-classlib-teavm\.bin)$/,
  /^profiles\/core\/.*(\.class|\.map|\.policy|\.security|tzdb\.dat|jdk23\.jar)$/,
];
const LOADER = "compiler/compiler.wasm-runtime.js";
/** Of the JDK's modules, the core profile holds only java.base, and the compiler is jdk.compiler. */
const LEGAL = /^legal\/([^/]+|[^/]+\/(java\.base|jdk\.compiler)\/[^/]+)$/;

/** @type {{ package: { version: string }, archive: { path: string, sha256: string }, files: { path: string }[] }} */
const manifest = JSON.parse(readFileSync(join(root, RELEASE, "manifest.json"), "utf8"));
const paths = manifest.files.map(({ path }) => path);
const assets = paths.filter((path) => ASSETS.some((pattern) => pattern.test(path)));
const legal = paths.filter((path) => LEGAL.test(path));

/** The package's own unpacker needs Node 22. */
async function unpack() {
  const archive = readFileSync(join(root, RELEASE, manifest.archive.path));
  if (createHash("sha256").update(archive).digest("hex") !== manifest.archive.sha256)
    fail("TraceJVM's archive is damaged. Run `npm ci`.");
  mkdirSync(UNPACKED, { recursive: true });
  execFileSync("tar", ["-xf", "-", ...assets, ...legal, LOADER], {
    cwd: UNPACKED,
    input: decompress(archive),
  });
}

/** @param {Set<string>} bundled The files that went into the worker. */
function writeNotices(bundled) {
  const read = (/** @type {string} */ path) => readFileSync(join(UNPACKED, path), "utf8");
  const opening = `This folder holds TraceJVM ${manifest.package.version}, which compiles and runs Java, and the worker that calls it.
TraceJVM is under the GNU Affero General Public License, version 3, and so is worker.*.js as a whole: see LICENSE.txt.
The rest of Stepstones does not hold or import it.

Source of TraceJVM, which is unchanged: ${SOURCE}
Source of the rest of the worker, which alone is under the MIT licence: www/check/ and scripts/lib/java.mjs in ${process.env.SOURCE_URL ?? "the Stepstones repository that this site was built from"}`;
  const fromArchive = [...new Map(legal.map((path) => [read(path), path]))].map(([text, path]) => ({
    name: `TraceJVM's ${path}`,
    text,
  }));
  write("check/java/notices.txt", noticesOf(opening, [...npmPackages(bundled), ...fromArchive]));
  write("check/java/LICENSE.txt", read("legal/TRACEJVM-AGPL-3.0.txt"));
}

/** Gives the folder of the results. */
export async function prepareJava() {
  const reads = [`${RELEASE}/manifest.json`, "scripts/lib/java.mjs"];
  await unlessFresh({ name: "java", reads, writes: [KEPT] }, unpack);
  return KEPT;
}

/** It also writes their notices. @returns {Promise<import("./runtimes.mjs").Files>} */
export async function javaFiles() {
  const options = {
    banner: {
      js: `/*! Holds TraceJVM (${SOURCE}), under the AGPL-3.0. See notices.txt beside this file. */`,
    },
    alias: { "#javac": join(UNPACKED, LOADER) },
  };
  // A set of its own keeps these packages out of the whole site's notices.
  const bundled = new Set();
  const worker = await bundleWorker("check/java/worker.ts", options, bundled);
  writeNotices(bundled);
  const packed = assets.map((path) => {
    const [name, bytes] = [`java/${basename(path)}`, readFileSync(join(UNPACKED, path))];
    return path === JAR ? [name, bytes] : [`${name}.deflate`, deflateSync(bytes)];
  });
  return { "java/worker.js": worker, ...Object.fromEntries(packed) };
}
