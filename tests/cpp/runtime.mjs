// Runs the worker's own code in Node, with the files of the built site.
import { setFlagsFromString } from "node:v8";
import { inflateSync } from "node:zlib";
import { builtDownloads, readBuilt } from "../../scripts/lib/files.mjs";
import { importBundle } from "../lib/bundle.mjs";

// Left alone, V8 spends longer optimising Clang than a few dozen small programs win back.
setFlagsFromString("--wasm-tiering-budget=100000000");

/** Bundles a module of www/check/cpp/, and imports it. */
export const load = (name) =>
  importBundle([`www/check/cpp/${name}`], {
    loader: { ".h": "text", ".txt": "text" },
    define: { "import.meta.url": '"https://sandbox.invalid/"' },
    external: ["node:*"],
  });

/** Gives a function from a task to an outcome for each of its inputs. */
export async function startCpp() {
  const files = Object.entries(builtDownloads().cpp)
    .filter(([name]) => name.endsWith(".deflate"))
    .map(([name, { path }]) => [
      name.replace(".deflate", ""),
      new Uint8Array(inflateSync(readBuilt(path))).buffer,
    ]);
  const runCase = await (await load("cases.ts")).startCpp(Object.fromEntries(files));
  return async (task) => {
    const outcomes = [];
    for (const input of task.inputs) {
      outcomes.push((await runCase({ limitMs: 60_000, ...task }, input, () => {})).outcome);
    }
    return outcomes;
  };
}
