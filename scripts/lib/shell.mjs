import { execFileSync, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("../..", import.meta.url));

/**
 * Runs a command in the project's root and says whether it succeeded.
 * @param {string} command @param {string[]} args @param {import("node:child_process").SpawnSyncOptions} [options]
 */
export function attempt(command, args, options = {}) {
  return spawnSync(command, args, { cwd: root, stdio: "inherit", ...options }).status === 0;
}

/**
 * Like `attempt`, but a failure ends the script.
 * @param {string} command @param {string[]} args @param {import("node:child_process").SpawnSyncOptions} [options]
 */
export function run(command, args, options) {
  if (!attempt(command, args, options)) fail(`Failed: ${command} ${args.join(" ")}`);
}

/** What a command prints. @param {string} command @param {string[]} args */
export function outputOf(command, args) {
  return execFileSync(command, args, { cwd: root, encoding: "utf8", maxBuffer: 1 << 26 }).trim();
}

/** Like `run`, but other work goes on meanwhile. @param {string} command @param {string[]} args */
export async function runBeside(command, args) {
  const [status] = await once(spawn(command, args, { cwd: root, stdio: "inherit" }), "exit");
  if (status !== 0) fail(`Failed: ${command} ${args.join(" ")}`);
}

/** @param {string} message @returns {never} */
export function fail(message) {
  console.error(`\n${message}`);
  process.exit(1);
}

/** The full path of a program on PATH. @param {string} name */
export function which(name) {
  const file = process.platform === "win32" ? `${name}.exe` : name;
  return (process.env.PATH ?? "")
    .split(delimiter)
    .map((folder) => join(folder, file))
    .find(existsSync);
}
