// The worker that compiles and runs a learner's Java. It is the only bundle that holds TraceJVM.
import type { Outcome } from "#engine";
import { type Instrumented, instrument } from "../compiled/instrument.ts";
import { type CompileError, type CompileResult, Programs } from "../compiled/programs.ts";
import { type CaseResult, serve, type Task } from "../sandbox/protocol.ts";
import { watchHeap } from "./alarm.ts";
import { encode } from "./arguments.ts";
import { grammar } from "./grammar.ts";
import { SOURCES } from "./harness/sources.ts";
import { type Classes, startJavac } from "./javac.ts";
import { type Handle, overflowOf, startJvm } from "./jvm.ts";
import { localNamer } from "./locals.ts";
import { withBlockLambdas, withProfiling, withWeighing } from "./measuring.ts";
import { type Meter, startMeters } from "./meters.ts";
import { replay } from "./replay.ts";
import {
  COVERAGE,
  GUARDS,
  SWITCH,
  withAsciiNames,
  withOwnNames,
  withoutPublicClasses,
  withStandIns,
} from "./rewrite.ts";
import { withFreshStatics } from "./statics.ts";
import { withTracing } from "./tracing.ts";

/** The public methods of Harness.java. Booleans go as numbers, since TraceJVM may pass false as true. */
interface Harness {
  program(reloads: number): Promise<Handle>;
  classFile(program: Handle, name: string, length: number): Promise<Handle>;
  input(length: number): Promise<Handle>;
  run(
    program: Handle,
    text: string,
    pick: number,
    limitMs: number,
    isWarm: number,
    tracing: number,
    weighs: number,
  ): Promise<string>;
  answer(): Promise<Handle>;
  alarm(): Promise<Handle>;
}

/** Those of Tracer.java that give what it has noted. */
interface TracerStatics {
  log(): Promise<Handle>;
  texts(): Promise<string>;
}

interface Program {
  handle: Handle;
  /** Absent if the code would not take our probes. */
  probed?: Instrumented | undefined;
  /** Whether the classes that it uses have had a run in which to load. */
  hasRun?: boolean;
  /** Absent for edits that are compiled together, whose messages are never shown. */
  nameLocals?: ReturnType<typeof localNamer> | undefined;
}

const SEPARATOR = "\0";

function refusalOf([first]: CompileError[]): Outcome {
  const { line, text = "" } = first ?? {};
  const missing = /^package (\S+) does not exist/.exec(text)?.[1];
  // javac says the same of `Map.Entry` when Map is not imported.
  if (missing && /^(javax?\.(?!util?s?\b)|org\.|com\.|lombok)/.test(missing))
    return { end: "missing-package", text: missing, line };
  return { end: "syntax", text: `error: ${withOwnNames(text)}`, line };
}

/** The forms of the code to try, the most telling first. */
function withProbes(source: string, { tracing, profiling, weighs, covering }: Task): Instrumented[] {
  if (tracing) return [withTracing(source)];
  if (profiling) return [...new Set([withBlockLambdas(source), source])].map(withProfiling);
  return [weighs ? withWeighing(source) : instrument(source, grammar, covering ? COVERAGE : GUARDS)];
}

// A stack trace would quote this worker's address, which is all of its source, and that stalls the start.
Object.assign(Error, { stackTraceLimit: 0 });
// WebKit's errors then have no `stack` at all, and javac's loader reads it.
Object.assign(Error.prototype, { stack: "" });

serve(async (files) => {
  const [javac, jvm] = await Promise.all([startJavac(files), startJvm(files)]);
  const built = javac(SOURCES);
  if ("errors" in built) throw new Error(JSON.stringify(built.errors));
  jvm.install(built.program);
  const harness = jvm.statics<Harness>("$stepstones/Harness");
  watchHeap(jvm, await harness.alarm());
  const meters = await startMeters(jvm);
  const build = (source: string): CompileResult<Classes> =>
    javac({ "Solution.java": withAsciiNames(source) }, built.program);

  async function load(classes: Classes, reloads: boolean): Promise<Handle> {
    const program = await harness.program(Number(reloads));
    for (const [path, content] of classes) {
      const name = path.replace(/\.class$/, "").replaceAll("/", ".");
      jvm.view(await harness.classFile(program, name, content.length), Uint8Array).set(content);
    }
    return program;
  }

  async function compile(written: string, task: Task): Promise<CompileResult<Program>> {
    const source = withoutPublicClasses(written);
    // Errors come from the code as it is written. Those of edits are never shown.
    const plain = written === task.code ? build(source) : undefined;
    if (plain && "errors" in plain) return plain;

    let errors: CompileError[] = [];
    for (const probed of withProbes(source, task)) {
      const fresh = withFreshStatics(probed.code);
      const rewritten = withStandIns(fresh ?? probed.code);
      const compiled = build(rewritten);
      if ("program" in compiled) {
        const nameLocals = task.candidates ? undefined : localNamer(rewritten, build);
        return { program: { handle: await load(compiled.program, fresh === undefined), probed, nameLocals } };
      }
      errors = compiled.errors;
    }
    // Code that cannot be measured still gets its guards.
    if (task.profiling || task.weighs) {
      const guarded = await compile(written, { ...task, profiling: false, weighs: false });
      return "errors" in guarded ? guarded : { program: { ...guarded.program, probed: undefined } };
    }
    // Our rewriting is at fault, so the code runs without it: slowly, and with only the page to stop a loop.
    return plain
      ? { program: { handle: await load(plain.program, true), nameLocals: localNamer(source, build) } }
      : { errors };
  }

  const programs = new Programs({ ...SWITCH, grammar, compile });

  async function run(program: Program, pick: number, task: Task, input: string): Promise<CaseResult> {
    const { handle, probed, nameLocals, hasRun = false } = program;
    const { limitMs, light, tracing = false, profiling = false, weighs = false } = task;
    const traced = tracing ? probed : undefined;
    const meter: Meter | undefined = profiling ? meters.work : weighs ? meters.memory : undefined;
    // A light input may be the first to reach a line that loads classes, and is not run to be timed.
    const isWarm = hasRun && (profiling || weighs || !light);
    // A collection that the virtual machine starts by itself would count as the code's time.
    await jvm.tidy();
    const { numbers, text: strings } = encode(input);
    jvm.view(await harness.input(numbers.length), BigInt64Array).set(BigInt64Array.from(numbers, BigInt));

    if (probed) await meter?.begin(probed);
    program.hasRun = true;
    const running = harness.run(
      handle,
      strings,
      pick,
      limitMs,
      Number(isWarm),
      traced ? 1 : 0,
      Number(weighs),
    );
    const report = await Promise.race([running, jvm.crashed]).catch((crash): Outcome => {
      const end = overflowOf(crash);
      if (!end) throw crash;
      return { end, text: end === "stack" ? "java.lang.StackOverflowError" : "" };
    });
    if (typeof report !== "string") return { outcome: report, spent: true };
    const [end, nanoseconds, line, prints, lines, typeName, text = "", ...printed] = report.split(SEPARATOR);
    const isList = end === "listed";
    const outcome = {
      end: (isList ? "returned" : end) as Outcome["end"],
      text: isList
        ? `[${jvm.view(await harness.answer(), BigInt64Array).join(", ")}]`
        : withOwnNames(nameLocals?.(text, Number(line)) ?? text),
      typeName: withOwnNames(typeName ?? "") || undefined,
      line: Number(line) || undefined,
      printed: withOwnNames(printed.join(SEPARATOR)),
      prints: Number(prints),
      ms: Number(nanoseconds) / 1e6,
      lines: lines?.match(/\d+/g)?.map(Number),
      ...(probed && (await meter?.read())),
    };
    if (traced) {
      const tracer = jvm.statics<TracerStatics>("$stepstones/Tracer");
      const texts = await tracer.texts();
      Object.assign(outcome, {
        recording: replay(traced, jvm.view(await tracer.log(), BigInt64Array), texts),
      });
    }
    return { outcome, spent: end === "heap" || end === "missing-package" || jvm.isFull() };
  }

  return async (task, input, begin) => {
    const ready = await programs.of(task);
    if ("errors" in ready) return { outcome: refusalOf(ready.errors) };
    const { program, pick } = ready;
    begin();
    // The classes that a first run loads stay in the heap, and would pass for the code's own memory.
    const first = task.weighs && !program.hasRun ? await run(program, pick, task, input) : undefined;
    return first?.spent ? first : run(program, pick, task, input);
  };
});
