import { copyFileSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "esbuild";
import { root } from "./shell.mjs";

/** Writes the npm package's entries, for `import` and for `require`, beside wasm-bindgen's output. */
export async function buildPackage() {
  // The types name Symbol.dispose, which a project that targets ES2022 would not know.
  const generated = join(root, "pkg", "stepstones.d.ts");
  const reference = '/// <reference lib="esnext.disposable" />\n';
  writeFileSync(generated, reference + readFileSync(generated, "utf8").replace(reference, ""));
  for (const [format, script, types] of [
    ["esm", "index.js", "index.d.ts"],
    ["cjs", "index.cjs", "index.d.cts"],
  ]) {
    await build({
      absWorkingDir: root,
      entryPoints: ["package/index.js"],
      outfile: join("pkg", script),
      bundle: true,
      format,
      target: "es2022",
      loader: { ".wasm": "binary" },
      // Only wasm-bindgen's own init reads import.meta, and the entry leaves that out.
      logOverride: { "empty-import-meta": "silent" },
    });
    copyFileSync(generated, join(root, "pkg", types));
  }
}
