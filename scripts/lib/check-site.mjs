// Writes dist/check/: what the solution checker loads on demand.
import { cpSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { ship } from "./bundle.mjs";
import { root } from "./shell.mjs";

const PYODIDE = ["pyodide.asm.mjs", "pyodide.asm.wasm", "python_stdlib.zip", "pyodide-lock.json"];

/** The files that each download holds. */
const GROUPS = {
  editor: ["check.js", "check.wasm", "javascript.js"],
  python: ["python.js", ...PYODIDE.map((file) => `pyodide/${file}`)],
};

export async function buildCheck() {
  const outdir = join(root, "dist", "check");
  rmSync(outdir, { recursive: true, force: true });
  const options = { outdir, target: "es2022" };
  await ship({ ...options, entryPoints: ["www/check/open.ts"], format: "iife" });
  await ship({
    ...options,
    entryPoints: {
      check: "www/check/view.ts",
      javascript: "www/check/sandbox/javascript.ts",
      python: "www/check/sandbox/python.ts",
    },
    format: "esm",
    charset: "utf8",
    alias: { "#engine": "./build/tools/stepstones.js" },
    loader: { ".css": "text", ".py": "text" },
    // Pyodide imports these only when it runs in Node.
    external: ["node:*", "ws"],
  });
  cpSync(join(root, "build", "tools", "stepstones_bg.wasm"), join(outdir, "check.wasm"));
  for (const file of PYODIDE)
    cpSync(join(root, "node_modules", "pyodide", file), join(outdir, "pyodide", file));

  /** @param {string[]} files */
  const sizes = (files) => Object.fromEntries(files.map((file) => [file, statSync(join(outdir, file)).size]));
  writeFileSync(
    join(outdir, "files.json"),
    JSON.stringify({ editor: sizes(GROUPS.editor), python: sizes(GROUPS.python) }),
  );
}
