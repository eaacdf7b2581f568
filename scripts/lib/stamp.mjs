// Skips a step of the build when nothing that it reads has changed.
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { root } from "./shell.mjs";

/** @param {string} path @returns {string[]} */
function filesAt(path) {
  if (statSync(join(root, path)).isFile()) return [path];
  return readdirSync(join(root, path))
    .sort()
    .flatMap((name) => filesAt(join(path, name)));
}

/** A short name for the contents of these files and folders. @param {string[]} paths */
export function digest(paths) {
  const hash = createHash("sha256");
  for (const file of paths.flatMap(filesAt)) hash.update(`${file}\0`).update(readFileSync(join(root, file)));
  return hash.digest("hex").slice(0, 16);
}

/**
 * @param {{ name: string, reads: string[], settings?: unknown, writes: string }} step
 * @param {() => Promise<void>} work
 */
export async function unlessFresh({ name, reads, settings, writes }, work) {
  const folder = join(root, "build", "stamps");
  const stamp = join(folder, name);
  const state = JSON.stringify([digest(reads), settings]);
  if (existsSync(join(root, writes)) && existsSync(stamp) && readFileSync(stamp, "utf8") === state) return;
  // A step that is cut off must not pass for the one before it.
  rmSync(stamp, { force: true });
  await work();
  mkdirSync(folder, { recursive: true });
  writeFileSync(stamp, state);
}
