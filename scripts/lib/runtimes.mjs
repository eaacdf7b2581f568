// Writes what the checker's sandboxes run, in dist/check/, and the lists by which the page downloads it.
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { bundleWorker } from "./bundle.mjs";
import { cppFiles, prepareCpp } from "./cpp.mjs";
import { publish } from "./files.mjs";
import { javaFiles, prepareJava } from "./java.mjs";
import { root } from "./shell.mjs";

/** @typedef {Record<string, Uint8Array>} Files One download's files by their names under check/, the worker first. */

const PYODIDE = ["pyodide.asm.mjs", "pyodide.asm.wasm", "python_stdlib.zip", "pyodide-lock.json"];
const hasJava = process.env.JAVA_RUNTIME !== "off";

/** The slow steps, whose results stay in build/. Gives their folders. */
export async function prepareRuntimes() {
  return [await prepareCpp(), ...(hasJava ? [await prepareJava()] : [])];
}

/** @returns {Promise<Files>} */
async function pythonFiles() {
  const read = (file) => [`pyodide/${file}`, readFileSync(join(root, "node_modules", "pyodide", file))];
  return {
    "python.js": await bundleWorker("check/sandbox/python.ts"),
    ...Object.fromEntries(PYODIDE.map(read)),
  };
}

/** @param {Files} files */
function publishDownload(files) {
  const entries = Object.entries(files).map(([name, bytes]) => {
    const integrity = `sha256-${createHash("sha256").update(bytes).digest("base64")}`;
    return [name, { ...publish(`check/${name}`, bytes), integrity }];
  });
  return Object.fromEntries(entries);
}

/** Gives the entries for the site's file list. A language's download has the language's id. */
export async function publishRuntimes() {
  const editor = publishDownload({ "javascript.js": await bundleWorker("check/sandbox/javascript.ts") });
  const python = publishDownload(await pythonFiles());
  const java = hasJava ? publishDownload(await javaFiles()) : undefined;
  const cpp = publishDownload(await cppFiles());
  const list = (name, downloads) => ({ [name]: publish(name, Buffer.from(JSON.stringify(downloads))) });
  return {
    // The page counts it in the editor's size.
    "check/javascript.js": editor["javascript.js"],
    ...list("check/files.json", { editor, python }),
    // The npm package leaves these out, and their list with them.
    ...list("check/compiled/files.json", { java, cpp }),
  };
}
