// The worker that runs a learner's Python, in Pyodide.
import { loadPyodide } from "pyodide";
import type { Outcome } from "#engine";
import limits from "../../trace/record/limits.json";
import recorder from "../../trace/record/recorder.py";
import harness from "./harness.py";
import { isStackOverflow, serve } from "./protocol.ts";
import { PythonProfiler } from "./python-profile.ts";
import { unpack } from "./unpack.ts";
import weigh from "./weigh.py";

const MOST_MEMORY = 1.5 * 2 ** 30;
const PAGE = 2 ** 16;
/** The runtime asks for less than this at a time, unless one allocation needs it. */
const LARGE_GROWTH = 2 ** 27;
const SIGINT = 2;
/** A signal can be missed, so it repeats, but not so soon as to interrupt its own handler. */
const SIGNAL_GAP_MS = 3;

serve(async (files) => {
  const text = (name: string): string => new TextDecoder().decode(files[`pyodide/${name}`]);
  // The sandbox has no network: Pyodide's requests are answered from the files that the page sent.
  globalThis.fetch = async (url) => unpack(files, new URL(String(url)).pathname.slice(1));
  const glue = await import(`data:text/javascript,${encodeURIComponent(text("pyodide.asm.mjs"))}`);
  const pyodide = await loadPyodide({
    indexURL: "https://sandbox.invalid/pyodide/",
    lockFileContents: text("pyodide-lock.json"),
    createPyodideModule: glue.default,
    jsglobals: {},
  });
  const heap = (): Int8Array => (pyodide as unknown as { _module: { HEAP8: Int8Array } })._module.HEAP8;
  const heapSize = (): number => heap().length;

  // A signal comes some lines late, so one large allocation past the limit fails on its own line instead.
  let wasRefused = false;
  const { grow } = WebAssembly.Memory.prototype;
  WebAssembly.Memory.prototype.grow = function (pages) {
    const bytes = Number(pages) * PAGE;
    if (bytes < LARGE_GROWTH || heapSize() + bytes <= MOST_MEMORY) return grow.call(this, pages);
    wasRefused = true;
    throw new RangeError("out of memory");
  };

  // Python polls this for signals, so a getter can interrupt it with no second thread.
  let deadline = Infinity;
  let quietUntil = 0;
  let profiler: PythonProfiler | undefined;
  const signals = {
    get 0() {
      const now = performance.now();
      profiler?.tick(now);
      const isDue = now > deadline || (deadline < Infinity && heapSize() > MOST_MEMORY);
      if (!isDue || now < quietUntil) return 0;
      quietUntil = now + SIGNAL_GAP_MS;
      return SIGINT;
    },
    set 0(_) {},
  };
  pyodide.setInterruptBuffer(signals as unknown as Int32Array);
  let onAlarm = (): void => {};
  const setAlarm = (ms: number): void => {
    if (ms < Infinity) onAlarm();
    deadline = performance.now() + ms;
  };
  const runCase = pyodide.runPython(harness, { filename: "harness" })(setAlarm);
  let makeRecorder: unknown;
  let scale: unknown;
  const load = (source: string, filename: string) =>
    pyodide.runPython(source, { filename, globals: pyodide.toPy({}) });

  return (task, input, begin) => {
    onAlarm = begin;
    try {
      if (task.tracing) makeRecorder ??= load(recorder, "recorder")(JSON.stringify(limits));
      if (task.weighs) scale ??= load(weigh, "weigh");
      if (task.profiling) profiler ??= new PythonProfiler(pyodide, heap, () => deadline);
      const meter = task.profiling ? profiler?.meter : task.weighs && scale;
      const { code, withoutTestCalls, limitMs, light, covering = false, tracing } = task;
      const outcome: Outcome = JSON.parse(
        runCase(code, withoutTestCalls, input, limitMs, light, covering, meter, tracing && makeRecorder),
      );
      if (task.profiling && outcome.end === "timed-out" && profiler?.overdueLine)
        outcome.line = profiler.overdueLine;
      // A WebAssembly memory never shrinks.
      const isFull = heapSize() > MOST_MEMORY;
      if (isFull && outcome.end === "timed-out")
        Object.assign(outcome, { end: "memory", text: "MemoryError" });
      return { outcome, spent: isFull || (wasRefused && heapSize() > MOST_MEMORY / 2) };
    } catch (error) {
      // Pyodide itself has died. Recursion through C code, such as `any`, runs on the browser's stack.
      const isStack = isStackOverflow(error);
      return {
        outcome: { end: isStack ? "runtime-stack" : "runtime-stopped", text: String(error) },
        spent: true,
      };
    }
  };
});
