// Writes dist/. Every script is a classic one with its wasm inside, so that the pages also open from disk.
import { cpSync, existsSync, mkdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { build, transform } from "esbuild";
import { buildCheck } from "./check-site.mjs";
import { root } from "./shell.mjs";
import { printWeights } from "./weight.mjs";

const dist = join(root, "dist");

/** Gives `#engine` and `#wasm` from one build of wasm-pack.toml, and a style sheet as its minified text. @param {string} name */
function inline(name) {
  const folder = join(root, "build", name);
  return {
    name: "inline",
    setup({ onResolve, onLoad }) {
      onResolve({ filter: /^#(export-|edit-)?engine$/ }, () => ({ path: join(folder, "stepstones.js") }));
      onResolve({ filter: /^#wasm$/ }, () => ({ path: join(folder, "stepstones_bg.wasm") }));
      onResolve({ filter: /^#player-source$/ }, () => ({ path: "stepstones.js", namespace: "built" }));
      onLoad({ filter: /./, namespace: "built" }, ({ path }) => ({
        contents: readFileSync(join(dist, path)),
        loader: "text",
      }));
      // Base64 of raw wasm gzips badly; base64 of deflated wasm gzips back to its deflated size.
      onLoad({ filter: /\.wasm$/ }, ({ path }) => ({
        contents: readFileSync(`${path}.deflate`, "base64"),
        loader: "text",
      }));
      onLoad({ filter: /\.css$/ }, async ({ path }) => ({
        contents: (await transform(readFileSync(path), { loader: "css", minify: true })).code,
        loader: "text",
      }));
    },
  };
}

/** @param {string} entry @param {string} output @param {string} [engine] */
function bundle(entry, output, engine) {
  return build({
    absWorkingDir: root,
    entryPoints: [join("www", entry)],
    outfile: join(dist, output),
    bundle: true,
    minify: true,
    format: "iife",
    target: ["es2022", "safari16.4"],
    plugins: engine ? [inline(engine)] : [],
    // Only wasm-pack's default way to find the wasm reads this, and we hand it the bytes.
    define: { "import.meta.url": '""' },
  });
}

export async function buildSite() {
  /** A build of some entries alone leaves the others' files as they are. @param {string} name */
  const has = (name) => existsSync(join(root, "build", name));
  mkdirSync(dist, { recursive: true });
  for (const page of ["index.html", "embed.html", "post"]) {
    cpSync(join(root, "www", page), join(dist, page), { recursive: true });
  }
  await Promise.all([
    bundle("playground/page.css", "playground.css"),
    bundle("embed/embed.css", "embed.css"),
    has("player") && bundle("player/element.ts", "stepstones.js", "player"),
    has("player") && bundle("embed/main.ts", "embed.js", "player"),
    has("playground") && bundle("playground/main.ts", "playground.js", "playground"),
    has("export") && bundle("publish/dialog.ts", "share/dialog.js", "export"),
    has("edit") && bundle("edit/view.ts", "edit.js", "edit"),
    has("check") && buildCheck(),
  ]);
  if (has("player")) await bundle("publish/player-source.ts", "share/player-source.js", "player");
  printWeights();
}
