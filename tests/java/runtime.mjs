// Gives tasks straight to the built site's Java sandbox, without the Check view.
import { build } from "esbuild";
import { root } from "../../scripts/lib/shell.mjs";

const ENTRY = `
import { manifest } from "./www/check/download.ts";
import { Runtimes } from "./www/check/runtimes.ts";
const started = manifest().then((listed) => new Runtimes({}, listed));
globalThis.runJava = async (task) => {
  const outcomes = [];
  while (outcomes.length < task.inputs.length) {
    const rest = { withoutTestCalls: false, limitMs: 60000, light: false, ...task, inputs: task.inputs.slice(outcomes.length) };
    outcomes.push(...(await (await started).run("java", rest, new AbortController().signal)));
  }
  return outcomes;
};`;

/** A script that defines `runJava(task)`, which gives an outcome for every input, in a page at the site's root. */
export async function runnerScript() {
  const stdin = { contents: ENTRY, resolveDir: root };
  const { outputFiles } = await build({ stdin, bundle: true, write: false, target: "es2022" });
  return outputFiles[0].text;
}

export async function openJava(site) {
  const page = await site.visit("LICENSE.txt");
  await page.evaluate(await runnerScript());
  return (task) => page.evaluate((sent) => globalThis.runJava(sent), task);
}
