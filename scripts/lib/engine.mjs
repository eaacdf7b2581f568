import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { root } from "./shell.mjs";

/** The exports of the tools' wasm, which holds all that the site does, ready to call in Node. */
export async function loadEngine() {
  const folder = join(root, "build", "tools");
  const engine = await import(pathToFileURL(join(folder, "stepstones.js")).href);
  engine.initSync({ module: readFileSync(join(folder, "stepstones_bg.wasm")) });
  return engine;
}
