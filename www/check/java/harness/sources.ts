// The Java that runs a learner's code. The worker compiles it as it starts. It uses no lambda, and no `+` on
// strings, since the first of each takes the interpreter a long time to link.
import limits from "../../../trace/record/limits.json";
import Globals from "./Globals.java";
import Harness from "./Harness.java";
import Heap from "./Heap.java";
import Log from "./Log.java";
import Meter from "./Meter.java";
import Probe from "./Probe.java";
import Program from "./Program.java";
import Scale from "./Scale.java";
import Tracer from "./Tracer.java";
import Values from "./Values.java";

const constants = Object.entries(limits).map(([name, value]) => `int ${name} = ${value};`);
const Limits = `package $stepstones; interface Limits { ${constants.join(" ")} }`;

export const SOURCES: Record<string, string> = Object.fromEntries(
  Object.entries({ Globals, Harness, Heap, Limits, Log, Meter, Probe, Program, Scale, Tracer, Values }).map(
    ([name, source]) => [`$stepstones/${name}.java`, source],
  ),
);
