// Skips a step of the build when neither what it reads nor what it wrote has changed.
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { root } from "./shell.mjs";

/** @param {string} base @param {string} path @returns {string[]} */
function filesAt(base, path) {
  const found = statSync(join(base, path), { throwIfNoEntry: false });
  if (!found?.isDirectory()) return found ? [path] : [];
  return readdirSync(join(base, path))
    .sort()
    .flatMap((name) => filesAt(base, join(path, name)));
}

/** A name for the contents of these files and folders. @param {string} base @param {string[]} paths @param {RegExp} [ignores] */
function digest(base, paths, ignores) {
  const hash = createHash("sha256");
  for (const file of paths.flatMap((path) => filesAt(base, path))) {
    if (!ignores?.test(file)) hash.update(`${file}\0`).update(readFileSync(join(base, file)));
  }
  return hash.digest("hex");
}

/**
 * @typedef {object} Step
 * @property {string} name
 * @property {string[]} reads Files and folders.
 * @property {RegExp} [ignores] The paths among those that cannot change the result.
 * @property {unknown} [settings] All else that decides the result, such as a tool's version.
 * @property {string[]} writes Files and folders of this step alone. They are deleted before it runs.
 */

/** @param {Step} step @param {() => Promise<void>} work @param {string} [base] Where the paths start. */
export async function unlessFresh({ name, reads, ignores, settings, writes }, work, base = root) {
  const stamp = join(base, "build", "stamps", name);
  const sources = digest(base, reads, ignores);
  const state = () => JSON.stringify({ sources, settings, results: digest(base, writes) });
  if (existsSync(stamp) && readFileSync(stamp, "utf8") === state()) return;
  for (const path of writes) rmSync(join(base, path), { recursive: true, force: true });
  await work();
  mkdirSync(dirname(stamp), { recursive: true });
  writeFileSync(stamp, state());
}
