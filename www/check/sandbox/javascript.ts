// The worker that runs a learner's JavaScript.
import type { End, Outcome } from "#engine";
import limits from "../../trace/record/limits.json";
import { ScriptRecorder } from "../../trace/record/recorder.ts";
import { literal, typeName } from "./literal.ts";
import { Profiler } from "./profile.ts";
import { serve, type Task, type TaskOutcome } from "./protocol.ts";
import { COVER, FUEL, REFUEL, type Rewritten, rewrite } from "./rewrite.ts";
import { METER } from "./script.ts";
import { Scale } from "./weigh.ts";

const KEPT_CHARACTERS = 2000;
const MOST_FUEL = 128;
const TRACE_FRAMES = 40;
/** More items than the judge's memory could hold, and enough to crash a tab. */
const MOST_ITEMS = 150_000_000;
/** The lower-case globals that Node has too. The rest go, so that `name = …` or `location = …` just works. */
const KEPT_GLOBALS =
  /^([A-Z]|globalThis$|eval$|parse|is[NF]|(de|en)codeURI|(un)?escape$|performance$|structuredClone$|(set|clear)(Timeout|Interval)$|queueMicrotask$|atob$|btoa$|constructor$)/;

/** What the judge's Node.js has and an older browser may lack. */
const RECENT: [object, string][] = [
  [Object, "groupBy"],
  [Map, "groupBy"],
  [Set.prototype, "union intersection difference symmetricDifference isSubsetOf isSupersetOf isDisjointFrom"],
  [
    Object.getPrototypeOf(Object.getPrototypeOf([].keys())),
    "map filter flatMap reduce find some every forEach take drop toArray",
  ],
];

const scope = globalThis as unknown as Record<string, unknown>;
const now = performance.now.bind(performance);
const { parse } = JSON;
const { keys } = Object;
// biome-ignore lint/security/noGlobalEval: running the learner's code is this worker's job, and it must be sloppy.
const evaluate: (source: string) => unknown = globalThis.eval;

/** Ends a run. It is recorded before it is thrown, so the learner's own `catch` cannot hide it. */
interface Halt {
  end: End;
  text: string;
  line: number | undefined;
}

let run = { deadline: 0, checked: 0, fuel: 1, printed: "", prints: 0, halt: undefined as Halt | undefined };

/** How much of this run's output is kept. */
let room = KEPT_CHARACTERS;

/** What measures this run, if its task asks for that. */
let meter: Profiler | Scale | undefined;

function halt(end: End, text = "", line = learnerLine(new Error())): never {
  run.halt ??= { end, text, line };
  throw run.halt;
}

function checkDeadline(time: number, line?: number): void {
  if (time > run.deadline) halt("timed-out", "", line);
}

/** Returns how many turns a loop may take before it asks again: few while turns are slow. */
function refuel(line?: number): number {
  const time = now();
  meter?.tick(time);
  checkDeadline(time, line);
  run.fuel = time - run.checked > 2 ? 1 : Math.min(run.fuel * 2, MOST_FUEL);
  run.checked = time;
  return run.fuel;
}

const stackOf = (error: unknown): string => (error instanceof Error && error.stack) || "";

/** The innermost line of the learner's code. Safari's stack has none, but an error raised there has its own. */
function learnerLine(error: unknown): number | undefined {
  const { line, sourceURL } = Object(error);
  const own = error instanceof Error && !sourceURL?.startsWith("data:") ? line : undefined;
  return Number(/solution\.js:(\d+)/.exec(stackOf(error))?.[1]) || own;
}

function write(values: unknown[], ending: string): void {
  run.prints++;
  if (run.printed.length >= room) return;
  const words = values.map((value) => (typeof value === "string" ? value : literal(value, 30, 1)));
  run.printed = (run.printed + words.join(" ") + ending).slice(0, room);
}

const print = (...values: unknown[]): void => write(values, "\n");
const ignore = (): void => {};

/** Stands for a module that we lack. Importing it is harmless; only calling into it ends the run. */
const absent = (use: () => void): unknown =>
  new Proxy(Object, { get: () => absent(use), apply: use, construct: () => use() as never });

function nodeGlobals(): Record<string, unknown> {
  const printers = ["log", "info", "warn", "error", "debug", "dir", "table"];
  const console = new Proxy({}, { get: (_, name) => (printers.includes(String(name)) ? print : ignore) });
  const stdout = { write: (text: unknown) => write([text], "") };
  const readInput = () => halt("read-input");
  const process = {
    stdout,
    stderr: stdout,
    stdin: absent(readInput),
    argv: [],
    env: {},
    exit: () => halt("exited"),
  };
  const modules = new Map<string, unknown>([
    ["console", console],
    ["process", process],
    ["perf_hooks", { performance }],
    ["assert", absent(ignore)],
    ["fs", absent(readInput)],
    ["readline", absent(readInput)],
  ]);
  const require = (name: string): unknown =>
    modules.get(name.replace(/^node:|\/strict$/g, "")) ?? absent(() => halt("missing-package", name));
  const module = { exports: {} };
  return { console, process, require, module, exports: module.exports, global: scope };
}

/** Clears the worker's own globals, and guards the built-ins that no loop check can interrupt. */
function prepareScope(): void {
  for (let owner = scope; owner !== Object.prototype; owner = Object.getPrototypeOf(owner)) {
    for (const name of Object.getOwnPropertyNames(owner)) {
      if (!KEPT_GLOBALS.test(name)) Reflect.deleteProperty(owner, name);
    }
  }
  (Error as { stackTraceLimit?: number }).stackTraceLimit = TRACE_FRAMES;
  const afford = (length = 0): void => {
    if (length > MOST_ITEMS) throw new RangeError(`Array allocation failed: ${length} items`);
    if (length > 10_000) refuel();
  };
  const { fill } = Array.prototype;
  Array.prototype.fill = function (...args) {
    afford(this.length);
    return fill.apply(this, args);
  };
  Array.from = new Proxy(Array.from, {
    apply(from, self, args) {
      afford(args[0]?.length);
      return Reflect.apply(from, self, args);
    },
  });
  for (const [owner, names] of RECENT) {
    for (const name of names.split(" ").filter((each) => !(each in owner)))
      Object.defineProperty(owner, name, {
        value: () => halt("missing-package", name),
        writable: true,
        configurable: true,
      });
  }
  // The top level runs once for each case, so a method that it adds to a built-in must be replaceable.
  const { defineProperty } = Object;
  Object.defineProperty = (target, key, descriptor) =>
    defineProperty(target, key, { ...descriptor, configurable: true });
}

const builtIns = new Map<string, unknown>();

/** Removes the globals that a run made, and puts back any that it replaced, as `Set = new Set()` does. */
function restoreScope(): void {
  for (const name of keys(scope)) if (!builtIns.has(name)) delete scope[name];
  for (const [name, value] of builtIns) if (scope[name] !== value) scope[name] = value;
}

type Load = (
  refuel: (line: number) => number,
  cover: (line: number) => void,
  measuring: typeof meter,
) => unknown;
type LoadableScript = Rewritten & { task: Task; load: Load };
let compiled: LoadableScript | undefined;

const DECIDES_REWRITING = ["code", "withoutTestCalls", "covering", "tracing", "profiling", "weighs"] as const;

function compile(task: Task): LoadableScript {
  const isSame = (key: keyof Task): boolean => compiled?.task[key] === task[key];
  if (compiled && DECIDES_REWRITING.every(isSame)) return compiled;
  const rewritten = rewrite(task.code, task);
  const found = 'typeof solution === "function" ? solution : undefined';
  const source = `(function (${REFUEL}, ${COVER}, ${METER}) { var ${FUEL} = 0; return (function () { ${rewritten.code}\n; return ${found}; }).call({}); })`;
  compiled = { ...rewritten, task, load: evaluate(`${source}\n//# sourceURL=solution.js`) as Load };
  return compiled;
}

function explain(error: unknown): Halt {
  const isShallow = stackOf(error).split("\n").length < TRACE_FRAMES;
  const text = error instanceof Error ? `${error.name}: ${error.message}` : `Uncaught ${literal(error, 30)}`;
  let end: End = "threw";
  if (/call stack size|too much recursion/i.test(text)) end = isShallow ? "spread" : "stack";
  else if (/too many (function )?arguments/i.test(text)) end = "spread";
  else if (/array (buffer )?length|allocation|maximum size|string length|out of memory/i.test(text))
    end = "memory";
  return { end, text, line: learnerLine(error) };
}

function runCase(task: Task, input: string, begin: () => void): TaskOutcome {
  let program: LoadableScript;
  try {
    program = compile(task);
  } catch (error) {
    const line = (error as { loc?: { line: number } }).loc?.line;
    return { end: "syntax", text: String(error).replace(/ \(\d+:\d+\)$/, ""), line };
  }
  const args: unknown[] = parse(input);
  const { module } = Object.assign(scope, nodeGlobals()) as { module: { exports: { solution?: unknown } } };
  meter = task.profiling
    ? new Profiler(program.lastLine, checkDeadline)
    : task.weighs
      ? new Scale(args)
      : undefined;
  begin();
  const start = now();
  run = { deadline: start + task.limitMs, checked: start, fuel: 1, printed: "", prints: 0, halt: undefined };
  const covered: Record<number, true> = {};
  const cover = (line: number): void => {
    covered[line] = true;
  };
  const host = { printed: () => run.printed, halt: () => halt("timed-out") };
  const recorder = program.tables && new ScriptRecorder(program.tables, host);
  room = recorder ? limits.printed : KEPT_CHARACTERS;
  let [atTopLevel, ms] = [true, 0];
  let ending: Pick<Outcome, "end" | "text" | "line" | "typeName">;
  try {
    const solution = program.load(refuel, cover, meter) ?? module.exports?.solution ?? module.exports;
    if (typeof solution !== "function") halt("no-function");
    [atTopLevel, run.printed, run.prints] = [false, "", 0];
    const value = recorder ? recorder.run(() => solution(...args)) : solution(...args);
    ms = now() - start;
    ending = { end: "returned", text: literal(value), typeName: typeName(value) };
  } catch (error) {
    ms = now() - start;
    ending = explain(error);
  }
  restoreScope();
  const measures = meter?.finish(start + ms);
  meter = undefined;
  const { printed, prints } = run;
  const coverage = task.covering ? { lines: keys(covered).map(Number) } : {};
  return {
    ...(run.halt ?? ending),
    ...coverage,
    ...measures,
    ...(recorder && { recording: recorder.finish() }),
    printed,
    prints,
    ms,
    atTopLevel,
    testCall: program.testCall,
  };
}

serve(async () => {
  prepareScope();
  for (const name of Object.getOwnPropertyNames(scope)) if (name !== "NaN") builtIns.set(name, scope[name]);
  return (...job) => ({ outcome: runCase(...job) });
});
