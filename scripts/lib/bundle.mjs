// Every script is a classic one with its wasm inside, so that the pages also open from disk.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { build, transform } from "esbuild";
import { loadEngine } from "./engine.mjs";
import { lessonIds } from "./lessons/sources.mjs";
import { root } from "./shell.mjs";
import { digest } from "./stamp.mjs";

export const dist = join(root, "dist");

/** By this an open page can tell that a script which it loads is from another release. */
const release = digest(["src", "www", "Cargo.lock", "package-lock.json"]);

/** Every file that has gone into a bundle, so that the notices can name its package. @type {Set<string>} */
export const bundled = new Set();

/** esbuild's `build`, for all that ships. @param {import("esbuild").BuildOptions} options */
export async function ship(options) {
  const define = { RELEASE: JSON.stringify(release), ...options.define };
  const result = await build({
    absWorkingDir: root,
    bundle: true,
    minify: true,
    metafile: true,
    ...options,
    define,
  });
  for (const { inputs } of Object.values(result.metafile.outputs)) {
    for (const file of Object.keys(inputs)) bundled.add(file);
  }
  return result;
}

/** Gives `#engine` and `#wasm` from one build of wasm-pack.toml, and a style sheet as its minified text. @param {string} name */
function inline(name) {
  const folder = join(root, "build", name);
  return {
    name: "inline",
    setup({ onResolve, onLoad }) {
      onResolve({ filter: /^#engine$/ }, () => ({ path: join(folder, "stepstones.js") }));
      onResolve({ filter: /^#wasm$/ }, () => ({ path: join(folder, "stepstones_bg.wasm") }));
      onResolve({ filter: /^#catalog$/ }, () => ({ path: "catalog", namespace: "catalog" }));
      onResolve({ filter: /^#lessons$/ }, () => ({ path: "lessons", namespace: "lessons" }));
      onResolve({ filter: /^#player-source$/ }, () => ({ path: "stepstones.js", namespace: "built" }));
      onResolve({ filter: /^#learn-source$/ }, () => ({ path: "stepstones-learn.js", namespace: "built" }));
      // xz-decompress asks for this module of Node's, and uses it only where there is no global ReadableStream.
      onResolve({ filter: /^stream\/web$/ }, ({ path }) => ({ path, namespace: "empty" }));
      onLoad({ filter: /./, namespace: "empty" }, () => ({ contents: "" }));
      onLoad({ filter: /./, namespace: "catalog" }, async () => ({
        contents: JSON.stringify((await loadEngine()).catalog()),
        loader: "json",
      }));
      onLoad({ filter: /./, namespace: "lessons" }, () => ({
        contents: JSON.stringify(lessonIds()),
        loader: "json",
      }));
      onLoad({ filter: /./, namespace: "built" }, ({ path }) => ({
        contents: readFileSync(join(dist, path)),
        loader: "text",
      }));
      // Base64 of raw wasm gzips badly; base64 of packed wasm gzips back to its packed size.
      onLoad({ filter: /\.wasm$/ }, ({ path }) => ({
        contents: readFileSync(`${path}.xz`, "base64"),
        loader: "text",
      }));
      onLoad({ filter: /\.css$/ }, async ({ path }) => ({
        contents: (await transform(readFileSync(path), { loader: "css", minify: true })).code,
        loader: "text",
      }));
    },
  };
}

/** @param {string} entry Under www/. @param {string} output Under dist/. @param {string} [engine] */
export function bundle(entry, output, engine) {
  return ship({
    entryPoints: [join("www", entry)],
    outfile: join(dist, output),
    format: "iife",
    // A blogger copies one script, without the files beside it.
    banner: {
      js: "/*! Stepstones, MIT licence. The notices of what it holds are in its dist/notices.txt. */",
    },
    target: ["es2022", "safari16.4"],
    plugins: engine ? [inline(engine)] : [],
    // Only wasm-bindgen's default way to find the wasm reads this, and we hand it the bytes.
    define: { "import.meta.url": '""' },
  });
}
