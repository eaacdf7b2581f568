// Tracing 100,000 steps: the recording, opening the trace, and a jump to any step.
import { loadEngine } from "../scripts/lib/engine.mjs";
import { RIGHT } from "../tests/check/right.mjs";
import { openSite } from "../tests/lib/page.mjs";
import { busy, INPUT } from "../tests/trace/programs.mjs";
import { openTracer } from "../tests/trace/tracer.mjs";
import { figure, printTable } from "./lib/report.mjs";

const STEPS = 100_000;
const JUMPS = 200;

const { Source, Stage } = await loadEngine();
const made = (problem, recipe) => new Source(problem, undefined, recipe, undefined).text();
const workloads = [
  ...busy(25_000).map((solution) => ["A list and a map", solution, INPUT]),
  ...[RIGHT.stonesJs, RIGHT.stonesPy].map((solution) => [
    "5,000 stones",
    solution,
    made("stones", "random:5000:1"),
  ]),
  ...[RIGHT.hotelJs, RIGHT.hotelPy].map((solution) => [
    "12,000 guests",
    solution,
    made("hotel", "same:12000:1"),
  ]),
];

function timed(work) {
  const start = performance.now();
  return [work(), performance.now() - start];
}

const site = await openSite();
const tracer = await openTracer(site);
const rows = [];
for (const [name, solution, input] of workloads) {
  const { json, traced } = await tracer.trace(solution, input);
  const [stage, openMs] = timed(() => Stage.ofTrace(tracer.unpack(json), true));
  const jump = (_, index) =>
    timed(() => {
      stage.go((index * 7919) % stage.steps, false);
      return [stage.caption(), stage.traceReading(), stage.traceFocus()];
    })[1];
  const jumps = Array.from({ length: JUMPS }, jump).sort((a, b) => a - b);
  rows.push([
    name,
    solution.language,
    stage.steps.toLocaleString("en"),
    `${figure((traced.ms / stage.steps) * (STEPS / 1000))} s`,
    `${figure(openMs)} ms`,
    `${figure(jumps[JUMPS * 0.95])} ms`,
    `${figure(json.length / 1e6)} MB`,
    `${figure((await tracer.pack(json)).length / 1000)} KB`,
  ]);
}
await site.close();

printTable(
  "Tracing: aim, 100,000 steps in about 2 s",
  ["Workload", "Language", "Steps", "Recording, per 100,000", "Opening", "Jump, p95", "JSON", "Packed"],
  rows,
);
