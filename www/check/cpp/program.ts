// Runs a compiled solution on one input after another, each with fresh globals.
import { ConsoleStdout, Fd, WASI, WASIProcExit } from "@bjorn3/browser_wasi_shim";
import type { Work } from "#engine";
import type { Instrumented } from "../compiled/instrument.ts";
import { isStackOverflow, type Task, type TaskOutcome } from "../sandbox/protocol.ts";
import { workOf } from "../sandbox/work.ts";
import { STACK_BYTES } from "./clang.ts";
import { CppFault, declarationFor, type Ending, faultOf } from "./faults.ts";
import { Memory } from "./memory.ts";
import { Meter } from "./meter.ts";
import { Scale } from "./scale.ts";
import { Tracer } from "./tracer.ts";
import { AS_IT_COMES, type Attempt, groundsOf } from "./variants.ts";

/** Those of native/support.cpp, and the linker's. */
interface Exports {
  memory: WebAssembly.Memory;
  _initialize(): void;
  reserve(length: number): number;
  run(pick: number): number;
  turns(): number;
  mostHeld(): number;
  stepstones_show(address: number, show: number): void;
  stepstones_line: WebAssembly.Global;
  stepstones_ran: WebAssembly.Global;
  stepstones_variant: WebAssembly.Global;
  stepstones_open: WebAssembly.Global;
  __stack_pointer: WebAssembly.Global;
}

/** The same as in native/harness.h. */
const MOST_LINES = 4096;
const MOST_PRINTED = 2000;
/** To put back more memory than this takes longer than to make a new instance. */
const MOST_RESTORED = 4 * 2 ** 20;
/** A longer input is repeated in variants only if a shorter one has shown that they matter. */
const MOST_REPEATED = 20_000;
/** The repeats must end before the page takes the worker for stuck. */
const REPEAT_LIMIT_MS = 700;

class NoInput extends Fd {
  override fd_read(): never {
    throw new CppFault("read-input");
  }
}

/** What one run has done so far. */
interface Run {
  light: boolean;
  meter: Meter;
  scale: Scale | undefined;
  printed: string;
  prints: number;
  decoder: TextDecoder;
}

export class Program {
  readonly #module: WebAssembly.Module;
  readonly #hasCatch: boolean;
  readonly #traced: Instrumented | undefined;
  /** An instance that can be used again, and its globals and heap as they were before any code ran. */
  #kept: { exports: Exports; fresh: Uint8Array } | undefined;
  #tracer: Tracer | undefined;
  #run!: Run;
  #restsOnVariant = false;

  constructor(module: WebAssembly.Module, hasCatch: boolean, traced?: Instrumented) {
    this.#module = module;
    this.#hasCatch = hasCatch;
    this.#traced = traced;
  }

  async run(task: Task, input: string, pick: number): Promise<TaskOutcome> {
    const first = await this.#attempt(task, input, pick, AS_IT_COMES);
    const isChecked =
      !(task.tracing || task.candidates || task.profiling || task.weighs) &&
      !/timed-out|stack|memory|heap/.test(first.outcome.end);
    if (!isChecked || (input.length > MOST_REPEATED && !this.#restsOnVariant)) return first.outcome;
    const again = { ...task, limitMs: REPEAT_LIMIT_MS };
    const grounds = await groundsOf(first, (variant) => this.#attempt(again, input, pick, variant));
    this.#restsOnVariant ||= Object.keys(grounds).length > 0;
    return { ...first.outcome, ...grounds };
  }

  async #attempt(task: Task, input: string, pick: number, variant: number): Promise<Attempt> {
    const exports = this.#restored() ?? (await this.#instantiate());
    const memory = new Memory(() => exports.memory);
    const decoder = new TextDecoder();
    const [meter, scale] = [new Meter(task), task.weighs ? new Scale(exports) : undefined];
    const run: Run = { light: task.light, meter, scale, printed: "", prints: 0, decoder };
    this.#run = run;
    let [ending, isReady]: [Ending, boolean] = [{ end: "returned", text: "" }, false];
    memory.bytes(exports.stepstones_variant.value)[0] = variant;
    try {
      exports._initialize();
      isReady = true;
      const bytes = new TextEncoder().encode(input);
      memory.bytes(exports.reserve(bytes.length), bytes.length).set(bytes);
      ending.text = memory.text(exports.run(pick));
    } catch (thrown) {
      ending = endingOf(thrown, exports);
    }
    if (ending.end === "no-function") ending.text = declarationFor(input);
    if (exports.memory.buffer.byteLength !== STACK_BYTES + (this.#kept?.fresh.length ?? 0))
      this.#kept = undefined;
    const ran = memory.bytes(exports.stepstones_ran.value, task.covering ? MOST_LINES : 0);
    const outcome: TaskOutcome = {
      ...ending,
      line: (ending.end !== "returned" && memory.integer(exports.stepstones_line.value)) || undefined,
      printed: run.printed.slice(0, MOST_PRINTED).toWellFormed(),
      prints: run.prints,
      ms: meter.ms,
      heldBytes: scale?.heldBytes,
      atTopLevel: !isReady,
      lines: [...ran.keys()].filter((line) => ran[line]),
      ...(task.profiling && { work: workIn(exports, meter) }),
      ...(this.#tracer && { recording: this.#tracer.finish() }),
    };
    return { outcome, open: memory.integer(exports.stepstones_open.value) };
  }

  /** A check has thousands of inputs, and each new instance reserves gigabytes of addresses. */
  #restored(): Exports | undefined {
    if (!this.#kept) return undefined;
    const { exports, fresh } = this.#kept;
    new Uint8Array(exports.memory.buffer).set(fresh, STACK_BYTES);
    exports.__stack_pointer.value = STACK_BYTES;
    return exports;
  }

  async #instantiate(): Promise<Exports> {
    const output = new ConsoleStdout((bytes) => this.#print(bytes));
    const wasi = new WASI([], [], [new NoInput(), output, output], { debug: false });
    const memory = new Memory(() => exports.memory);
    this.#tracer =
      this.#traced &&
      new Tracer(this.#traced, memory, (address, show) => exports.stepstones_show(address, show));
    const stepstones = {
      ...this.#tracer?.imports,
      fail: (end: number, text: number): never => {
        throw faultOf(memory.text(end), memory.text(text), {
          hasCatch: this.#hasCatch,
          light: this.#run.light,
        });
      },
      lap: (line: number): number => {
        this.#run.scale?.look();
        return this.#run.meter.lap(line);
      },
      start: (): boolean => {
        this.#run.scale?.tare();
        this.#run.meter.start();
        this.#tracer?.start();
        return this.#run.scale !== undefined;
      },
      stop: (): void => {
        this.#run.meter.stop();
        this.#tracer?.stop();
      },
    };
    const imports = { wasi_snapshot_preview1: wasi.wasiImport, stepstones };
    const exports = (await WebAssembly.instantiate(this.#module, imports)).exports as unknown as Exports;
    wasi.inst = { exports };
    const used = new Uint8Array(exports.memory.buffer, STACK_BYTES);
    if (!this.#traced && used.length <= MOST_RESTORED) this.#kept = { exports, fresh: used.slice() };
    return exports;
  }

  #print(bytes: Uint8Array): void {
    const run = this.#run;
    if (bytes.length === 0) return;
    // One statement makes many writes, so only those that end a word or a line count.
    run.prints += bytes.includes(10) || bytes.includes(32) || run.prints === 0 ? 1 : 0;
    if (run.printed.length >= MOST_PRINTED && !this.#tracer) return;
    const text = run.decoder.decode(bytes, { stream: true });
    run.printed += text;
    this.#tracer?.print(text);
  }
}

/** Code that took no probes has not even counted the call of `solution`. */
function workIn({ memory, turns }: Exports, meter: Meter): Work[] | undefined {
  const counts = Array.from(new BigUint64Array(memory.buffer, turns(), MOST_LINES), Number);
  return counts.slice(1).some(Boolean) ? workOf(counts, meter.spent) : undefined;
}

function endingOf(thrown: unknown, { __stack_pointer }: Exports): Ending {
  if (thrown instanceof CppFault) return thrown.ending;
  if (thrown instanceof WASIProcExit) return { end: "exited", text: `exit(${thrown.code})` };
  const { message } = thrown as Error;
  // The stack of local arrays grows down towards address 0, and wraps past it.
  const isOutOfStack = __stack_pointer.value < 2 ** 16 || __stack_pointer.value > STACK_BYTES;
  if (isOutOfStack) return { end: "heap", text: `the local arrays need more than ${STACK_BYTES >> 20} MB` };
  if (isStackOverflow(message)) return { end: "stack", text: "stack overflow" };
  if (!(thrown instanceof WebAssembly.RuntimeError)) throw thrown;
  if (/out of bounds/i.test(message))
    return { end: "undefined", text: "segmentation fault: an invalid address was used" };
  return { end: "threw", text: /unreachable/i.test(message) ? "aborted" : message };
}
