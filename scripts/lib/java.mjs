// Writes dist/check/java/: TraceJVM, the worker that holds it, and their licences. It is under the AGPL, so
// nothing else imports it, and the site works without the folder.
import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { deflateSync } from "node:zlib";
import { build } from "esbuild";
import { decompress } from "fzstd";
import { noticesOf, npmPackages } from "./notices.mjs";
import { fail, root } from "./shell.mjs";
import { unlessFresh } from "./stamp.mjs";

const RELEASE = "node_modules/@tracecode/tracejvm/runtime-release";
const UNPACKED = join(root, "build", "java");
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

/** @param {string} folder @param {string[]} bundled The files that went into the worker. */
function writeNotices(folder, bundled) {
  const read = (/** @type {string} */ path) => readFileSync(join(UNPACKED, path), "utf8");
  const opening = `This folder holds TraceJVM ${manifest.package.version}, which compiles and runs Java, and the worker that calls it.
TraceJVM is under the GNU Affero General Public License, version 3, and so is worker.js as a whole: see LICENSE.txt.
The rest of Stepstones does not hold or import it.

Source of TraceJVM, which is unchanged: ${SOURCE}
Source of the rest of worker.js, which alone is under the MIT licence: www/check/ and scripts/lib/java.mjs in ${process.env.SOURCE_URL ?? "the Stepstones repository that this site was built from"}`;
  const fromArchive = [...new Map(legal.map((path) => [read(path), path]))].map(([text, path]) => ({
    name: `TraceJVM's ${path}`,
    text,
  }));
  writeFileSync(join(folder, "notices.txt"), noticesOf(opening, [...npmPackages(bundled), ...fromArchive]));
  writeFileSync(join(folder, "LICENSE.txt"), read("legal/TRACEJVM-AGPL-3.0.txt"));
}

/** Gives the files of Java's download, the worker first. @param {string} outdir */
export async function buildJava(outdir) {
  const step = { name: "java", reads: [`${RELEASE}/manifest.json`], settings: [assets, legal] };
  await unlessFresh({ ...step, writes: "build/java" }, unpack);
  const folder = join(outdir, "java");
  // Not through `ship`, which would put these packages in the notices of the whole site.
  const { metafile } = await build({
    absWorkingDir: root,
    entryPoints: ["www/check/java/worker.ts"],
    outdir: folder,
    bundle: true,
    minify: true,
    metafile: true,
    format: "esm",
    target: "es2022",
    banner: {
      js: `/*! Holds TraceJVM (${SOURCE}), under the AGPL-3.0. See notices.txt beside this file. */`,
    },
    alias: { "#javac": join(UNPACKED, LOADER) },
    loader: { ".java": "text" },
    // The worker's own address is a data: URL, against which no other can be resolved.
    define: { "import.meta.url": '"https://sandbox.invalid/"' },
    external: ["node:*"],
  });
  const shipped = assets.map((path) => {
    const bytes = readFileSync(join(UNPACKED, path));
    const name = path === JAR ? basename(path) : `${basename(path)}.deflate`;
    writeFileSync(join(folder, name), path === JAR ? bytes : deflateSync(bytes));
    return name;
  });
  writeNotices(
    folder,
    Object.values(metafile.outputs).flatMap(({ inputs }) => Object.keys(inputs)),
  );
  return ["worker.js", ...shipped].map((name) => `java/${name}`);
}
