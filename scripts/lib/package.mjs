// Writes the npm package's entries, for `import` and for `require`, beside wasm-bindgen's output.
import { copyFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "esbuild";
import { root } from "./shell.mjs";
import { unlessFresh } from "./stamp.mjs";
import { outputsOf } from "./wasm.mjs";

const SOURCE = "package/index.js";
const ENTRIES = [
  { format: "esm", script: "pkg/index.js", types: "pkg/index.d.ts" },
  { format: "cjs", script: "pkg/index.cjs", types: "pkg/index.d.cts" },
];

async function writeEntries() {
  for (const { format, script, types } of ENTRIES) {
    await build({
      absWorkingDir: root,
      entryPoints: [SOURCE],
      outfile: script,
      bundle: true,
      format,
      target: "es2022",
      loader: { ".wasm": "binary" },
      // Only wasm-bindgen's own init reads import.meta, and the entry leaves that out.
      logOverride: { "empty-import-meta": "silent" },
    });
    copyFileSync(join(root, outputsOf("api").types), join(root, types));
  }
}

export function buildPackage() {
  const reads = [SOURCE, "package-lock.json", "scripts/lib/package.mjs", ...Object.values(outputsOf("api"))];
  const writes = ENTRIES.flatMap(({ script, types }) => [script, types]);
  return unlessFresh({ name: "package", reads, writes }, writeEntries);
}
