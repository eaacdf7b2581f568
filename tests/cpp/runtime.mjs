// Runs the worker's own code in Node, with the files of the built site.
import { inflateSync } from "node:zlib";
import { builtDownloads, readBuilt } from "../../scripts/lib/files.mjs";
import { importBundle } from "../lib/bundle.mjs";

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
