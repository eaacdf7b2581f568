// Records traces with the site's own workers in Chromium, and reads them with the engine in Node.
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { loadEngine } from "../../scripts/lib/engine.mjs";
import { builtDownloads } from "../../scripts/lib/files.mjs";
import { root } from "../../scripts/lib/shell.mjs";
import { runnerScript } from "../check/runner.mjs";
import { importBundle } from "../lib/bundle.mjs";

/** The page's modules that need no page, on the engine that `loadEngine` starts. */
function loadModules() {
  const engine = pathToFileURL(join(root, "build", "tools", "stepstones.js")).href;
  return importBundle(["www/trace/recording.ts", "www/trace/packing.ts"], {
    plugins: [
      {
        name: "engine",
        setup: (hooks) => hooks.onResolve({ filter: /^#engine$/ }, () => ({ path: engine, external: true })),
      },
    ],
  });
}

/** Runs in the page. */
async function runInWorker([language, task, [[, worker], ...needed]]) {
  const reply = (port, isWanted) =>
    new Promise((resolve) => {
      port.onmessage = ({ data }) => isWanted(data) && resolve(data);
    });
  window.ports ??= {};
  if (!window.ports[language]) {
    const load = async ([name, { path }]) => [name, await (await fetch(path)).arrayBuffer()];
    const { port1, port2 } = new MessageChannel();
    const files = Object.fromEntries(await Promise.all(needed.map(load)));
    new Worker(worker.path, { type: "module" }).postMessage(files, [port2]);
    const { reason } = await reply(port1, () => true);
    if (reason) throw new Error(reason);
    window.ports[language] = port1;
  }
  window.ports[language].postMessage(task);
  const { outcome, spent } = await reply(window.ports[language], ({ kind }) => kind === "outcome");
  if (spent) delete window.ports[language];
  return JSON.stringify([outcome]);
}

export async function openTracer(site) {
  const engine = await loadEngine();
  const modules = await loadModules();
  const page = await site.visit("notices.txt");
  const openCompiled = async (language) => {
    const own = await site.visit("notices.txt");
    await own.evaluate(await runnerScript(language));
    return own;
  };
  const [compiled, downloads] = [{}, builtDownloads()];
  const run = async (language, task) => {
    if (language === "java" || language === "cpp") {
      compiled[language] ??= await openCompiled(language);
      return compiled[language].evaluate((sent) => globalThis.runTask(sent), task);
    }
    const files = Object.entries(downloads[language] ?? downloads.editor);
    return JSON.parse(await page.evaluate(runInWorker, [language, task, files]));
  };
  return {
    ...modules,
    engine,
    run,
    /** The trace's JSON, its stage, and the outcomes of the runs without and with the recorder. */
    async trace(solution, input) {
      const outcomes = [];
      const { trace: json } = await modules.record(solution, input, async (task) => {
        outcomes.push(...(await run(solution.language, task)));
        return outcomes.slice(-1);
      });
      const [plain, traced] = outcomes.slice(-2);
      return { json, plain, traced, stage: engine.Stage.ofTrace(modules.unpack(json), true) };
    },
  };
}

/** A step's line, caption, stack, output, and variables in scope by name. */
export function stepOf(stage, step) {
  stage.go(step, false);
  const { variables, ...reading } = stage.traceReading();
  const visible = variables.filter(({ isInScope }) => isInScope);
  return {
    ...reading,
    caption: stage.caption().replaceAll("\u00a0", " "),
    values: Object.fromEntries(visible.map(({ name, value }) => [name, value])),
    changed: variables.filter(({ isChanged }) => isChanged).map(({ name }) => name),
  };
}

export const stepsOf = (stage) => Array.from({ length: stage.steps + 1 }, (_, step) => stepOf(stage, step));
