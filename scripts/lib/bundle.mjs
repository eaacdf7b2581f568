// Bundles the site's scripts and styles. A page opened from disk can load only classic scripts, so a wasm goes inside one.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { deflateSync } from "node:zlib";
import { build, transform } from "esbuild";
import { loadEngine } from "./engine.mjs";
import { lessonHints } from "./lessons/hints.mjs";
import { lessonIds } from "./lessons/sources.mjs";
import { root } from "./shell.mjs";
import { outputsOf } from "./wasm.mjs";

const TARGET = ["es2022", "safari16.4"];
/** A blogger copies one script, without the files beside it. */
const LICENCE = "/*! Stepstones, MIT licence. The notices of what it holds are in its dist/notices.txt. */";

/** Every file that has gone into a bundle, so that the notices can name its package. @type {Set<string>} */
export const bundled = new Set();

/**
 * Gives the bundle's bytes, and adds the files that went into it to `inputs`.
 * @param {string} entry Under www/. @param {import("esbuild").BuildOptions} [options]
 */
export async function bundle(entry, options = {}, inputs = bundled) {
  const { outputFiles, metafile } = await build({
    absWorkingDir: root,
    entryPoints: [join("www", entry)],
    bundle: true,
    minify: true,
    metafile: true,
    write: false,
    target: TARGET,
    ...options,
  });
  for (const file of Object.keys(Object.values(metafile.outputs)[0].inputs)) inputs.add(file);
  return Buffer.from(outputFiles[0].contents);
}

/** Gives the modules of www/assets.d.ts, and `#engine`. @param {string} [engine] A build of wasm-pack.toml. */
function assets(engine) {
  const data = {
    "#catalog": async () => (await loadEngine()).catalog(),
    "#lessons": lessonIds,
    "#hints": async () => lessonHints(await loadEngine()),
  };
  const noEngine = {
    errors: [{ text: "This script has no engine. Reach the player's through lib/player.ts." }],
  };
  return {
    name: "assets",
    setup({ onResolve, onLoad }) {
      onResolve({ filter: /^#engine$/ }, () =>
        engine ? { path: join(root, outputsOf(engine).script) } : noEngine,
      );
      onResolve({ filter: /^#wasm$/ }, () =>
        engine ? { path: join(root, outputsOf(engine).wasm) } : noEngine,
      );
      onResolve({ filter: /^#(catalog|lessons|hints)$/ }, ({ path }) => ({ path, namespace: "data" }));
      onLoad({ filter: /./, namespace: "data" }, async ({ path }) => ({
        contents: JSON.stringify(await data[path]()),
        loader: "json",
      }));
      // Base64 of raw wasm gzips badly; base64 of packed wasm gzips back to its packed size.
      onLoad({ filter: /\.wasm$/ }, ({ path }) => ({
        contents: deflateSync(readFileSync(path), { level: 9 }),
        loader: "base64",
      }));
      onLoad({ filter: /\.css$/ }, async ({ path }) => ({
        contents: (await transform(readFileSync(path), { loader: "css", minify: true })).code,
        loader: "text",
      }));
    },
  };
}

/** A part that loads on demand must use the playground's own store and Preact, which www/playground/main.tsx offers. */
const fromPlayground = {
  name: "from-playground",
  setup({ onResolve, onLoad }) {
    onResolve({ filter: /^(#store|preact(\/.*)?|@preact\/signals)$/ }, ({ path }) => ({
      path,
      namespace: "lent",
    }));
    onLoad({ filter: /./, namespace: "lent" }, ({ path }) => ({
      contents: `module.exports = document.querySelector('script[src^="playground."]').offer["${path}"];`,
    }));
  },
};

/** @param {string} entry @param {string} engine */
export const bundlePart = (entry, engine) => bundleScript(entry, engine, [fromPlayground]);

/** @param {string} entry @param {string} [engine] @param {import("esbuild").Plugin[]} [plugins] */
export function bundleScript(entry, engine, plugins = []) {
  return bundle(entry, {
    format: "iife",
    // Inside a function, a script can give its own text: see www/player/main.ts.
    banner: { js: `(function stepstones() {${LICENCE}` },
    footer: { js: "})();" },
    plugins: [...plugins, assets(engine)],
    // Only wasm-bindgen's default way to find the wasm reads this, and we hand it the bytes.
    define: { "import.meta.url": '""' },
  });
}

/** A module for the sandbox. @param {string} entry @param {import("esbuild").BuildOptions} [options] @param {Set<string>} [inputs] */
export function bundleWorker(entry, options, inputs) {
  const shared = {
    format: "esm",
    target: "es2022",
    loader: { ".py": "text", ".java": "text", ".h": "text", ".txt": "text" },
    // The worker's own address is a data: URL, against which no other can be resolved.
    define: { "import.meta.url": '"https://sandbox.invalid/"' },
    // The runtimes import these only when they run in Node.
    external: ["node:*", "ws"],
  };
  return bundle(entry, { ...shared, ...options }, inputs);
}
