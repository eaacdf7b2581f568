// Records traces with the site's own workers in Chromium, and reads them with the engine in Node.
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { loadEngine } from "../../scripts/lib/engine.mjs";
import { root } from "../../scripts/lib/shell.mjs";
import { openRunner } from "../check/runner.mjs";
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

export async function openTracer(site) {
  const engine = await loadEngine();
  const modules = await loadModules();
  const { run } = await openRunner(site);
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
