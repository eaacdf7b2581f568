// The files of dist/check/cpp/: clang, the part of its library that a solution can use, and the worker that calls it.
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { buffer } from "node:stream/consumers";
import { promisify } from "node:util";
import { deflate } from "node:zlib";
import { extract, pack } from "tar-stream";
import { bundleWorker } from "./bundle.mjs";
import { root } from "./shell.mjs";
import { unlessFresh } from "./stamp.mjs";

const PACKAGE = "node_modules/@yowasp/clang";
const SOURCES = "www/check/cpp";
const LIMITS = "www/trace/record/limits.json";
const KEPT = "build/cpp";

const MODULES = ["llvm.core.wasm", "llvm.core2.wasm", "llvm.core3.wasm", "llvm.core4.wasm"];
const LIBRARY = "llvm-resources.tar";
const [HEADER, SUPPORT] = ["prelude.pch", "support.o"];

/** The rest of the library is for other processors, languages and ways to link. */
const NEEDED = [
  /^include\/(c\+\+\/v1\/(?!__cxx03)|wasm32-wasip1\/)/,
  /^include\/(_*std\w*|limits|float|inttypes|iso646|tgmath|unwind)\.h$/,
  /^lib\/.*\/(crt1-reactor\.o|lib(c|c\+\+|c\+\+abi|clang_rt\.builtins|c-printscan-long-double|wasi-emulated-process-clocks)\.a)$/,
];

/** @param {string[]} path */
const read = (...path) => readFileSync(join(root, ...path));

/** @param {string} name */
const kept = (name) => `${KEPT}/${name}.deflate`;

/** @param {string} name @param {Uint8Array} bytes */
async function keep(name, bytes) {
  mkdirSync(join(root, KEPT), { recursive: true });
  writeFileSync(join(root, kept(name)), await promisify(deflate)(bytes));
}

async function trimmedLibrary() {
  const [entries, trimmed] = [extract(), pack()];
  const packed = buffer(trimmed);
  entries.end(read(PACKAGE, "gen", LIBRARY));
  for await (const entry of entries) {
    const { header } = entry;
    const content = await buffer(entry);
    if (header.type === "directory") trimmed.entry({ ...header, name: header.name.replace(/\/$/, "") });
    else if (NEEDED.some((pattern) => pattern.test(header.name))) trimmed.entry(header, content);
  }
  trimmed.finalize();
  return packed;
}

async function packCompiler() {
  await Promise.all(MODULES.map((name) => keep(name, read(PACKAGE, "gen", name))));
  await keep(LIBRARY, await trimmedLibrary());
}

/** To parse the standard headers would take most of each compile's time in the page. */
async function precompile() {
  const { runClang } = await import("@yowasp/clang");
  await runClang(undefined, {}, { fetchProgress() {} });
  const native = (/** @type {string} */ name) => ({ [name]: read(SOURCES, "native", name) });
  const files = {
    include: {
      ...native("variants.h"),
      ...native("wide.h"),
      ...native("library.h"),
      ...native("harness.h"),
      ...native("tracer.h"),
      ...native("prelude.h"),
      ...native("support.cpp"),
    },
    ...native("unchecked.txt"),
  };
  const flags = JSON.parse(read(SOURCES, "flags.json").toString());
  // The package copies a whole file on each write to it, so the output goes to a stream.
  const compile = async (/** @type {string[]} */ ...args) => {
    const chunks = [];
    const stdout = (bytes) => bytes && chunks.push(bytes.slice());
    await runClang(["clang++", ...flags, "-O1", ...args, "-o", "-"], files, { stdout });
    return Buffer.concat(chunks);
  };
  const { whole, head, tail } = JSON.parse(read(LIMITS).toString());
  const limits = [`-DSTEPSTONES_WHOLE=${whole}`, `-DSTEPSTONES_HEAD=${head}`, `-DSTEPSTONES_TAIL=${tail}`];
  const header = await compile(
    ...limits,
    "-fpch-instantiate-templates",
    "-xc++-header",
    "/include/prelude.h",
  );
  Object.assign(files, { [HEADER]: header });
  await keep(HEADER, header);
  await keep(SUPPORT, await compile("-include-pch", HEADER, "-c", "/include/support.cpp"));
}

/** Gives the folder of the results. */
export async function prepareCpp() {
  const reads = [`${PACKAGE}/package.json`, "scripts/lib/cpp.mjs"];
  await unlessFresh({ name: "cpp-compiler", reads, writes: [...MODULES, LIBRARY].map(kept) }, packCompiler);
  const headers = [...reads, `${SOURCES}/native`, `${SOURCES}/flags.json`, LIMITS];
  await unlessFresh({ name: "cpp-header", reads: headers, writes: [HEADER, SUPPORT].map(kept) }, precompile);
  return KEPT;
}

/** @returns {Promise<import("./runtimes.mjs").Files>} */
export async function cppFiles() {
  const packed = [...MODULES, LIBRARY, HEADER, SUPPORT].map((name) => [
    `cpp/${name}.deflate`,
    read(kept(name)),
  ]);
  return { "cpp/worker.js": await bundleWorker("check/cpp/worker.ts"), ...Object.fromEntries(packed) };
}
