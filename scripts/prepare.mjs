// npm's "prepare" step: builds before `npm pack`, and when another project installs this one from git.
import { relative } from "node:path";
import { root, run } from "./lib/shell.mjs";

const { INIT_CWD = root, npm_command, npm_config_ignore_scripts } = process.env;
const installingOwnTools = !["pack", "publish"].includes(npm_command) && relative(root, INIT_CWD) === "";

// npm 10 runs this step even under --ignore-scripts.
if (!installingOwnTools && npm_config_ignore_scripts !== "true") {
  // The outer command's options, such as --global and --dry-run, must not reach the set-up's `npm ci`.
  const isOuterOption = /^npm_config_(global|location|prefix|local_prefix|dry_run|json|workspaces?|omit)$/i;
  const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !isOuterOption.test(name)));
  // `npm pack` prints its result on stdout, for other programs to read.
  run(process.execPath, ["scripts/build.mjs"], { env, stdio: ["ignore", process.stderr, process.stderr] });
}
