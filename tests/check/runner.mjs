// Gives tasks straight to a sandbox of the built site, without the Check view.
import { build } from "esbuild";
import { root } from "../../scripts/lib/shell.mjs";
import { listingScript } from "../lib/files.mjs";

const entryFor = (language) => `
import { manifest } from "./www/check/download.ts";
import { Runtimes } from "./www/check/runtimes.ts";
const started = manifest().then((listed) => new Runtimes({}, listed));
globalThis.runTask = async (task) => {
  const outcomes = [];
  while (outcomes.length < task.inputs.length) {
    const rest = { withoutTestCalls: false, limitMs: 60000, light: false, ...task, inputs: task.inputs.slice(outcomes.length) };
    outcomes.push(...(await (await started).run("${language}", rest, new AbortController().signal)));
  }
  return outcomes;
};`;

/** A script that defines `runTask(task)`, which gives an outcome for every input, in a page at the site's root. */
export async function runnerScript(language) {
  const stdin = { contents: entryFor(language), resolveDir: root };
  const { outputFiles } = await build({ stdin, bundle: true, write: false, target: "es2022" });
  return listingScript() + outputFiles[0].text;
}
