// What a learner's rewritten JavaScript reports to. It writes the events of docs/tracing.md.
// biome-ignore-all lint/suspicious/noShadowRestrictedNames: these are the globals themselves, kept from the learner.
import type { Recording } from "../recording.ts";
import { Heap, proxies, quote, word } from "./heap.ts";
import { RECORDER, type ReportSite, type ReportTables } from "./instrument.ts";
import limits from "./limits.json";

// The learner's code may replace any global.
const { Map, Object, Proxy, Reflect, Set } = globalThis;
const scope = globalThis;
const now = performance.now.bind(performance);

const STEPS_BETWEEN_CHECKS = 64;

/** A function's run, with the values that the trace last gave its variables. */
interface FunctionRun {
  /** 0 until it is in the trace. */
  number: number;
  function: number;
  /** The calls whose text holds this function, by depth, and then itself. */
  chain: FunctionRun[];
  seen: Map<string, unknown>;
  /** The variables that it holds from an earlier run of a block. They show as its own. */
  captured?: Set<string>;
  /** What it returns once its `finally` has run. */
  held?: { value: unknown };
  /** `away` is off the stack: it has ended, or it is a generator that waits. */
  state: "running" | "away";
  /** The line of its last step, until a loop on that line takes its first turn. */
  line: number;
}

interface Owners {
  owner: unknown;
  earlier: Owners | undefined;
}

/** The sandbox's side. */
export interface RecorderHost {
  /** All output so far. */
  printed(): string;
  /** Ends the learner's run, once the trace is full. */
  halt(): never;
}

const NotingProxy = new Proxy(Proxy, {
  construct(target, args) {
    const proxy = Reflect.construct(target, args);
    proxies.add(proxy);
    return proxy;
  },
});

export class ScriptRecorder {
  /** Stands for a variable that has no value yet. */
  readonly none = Symbol();
  readonly globals: FunctionRun = {
    number: 0,
    function: 0,
    chain: [],
    seen: new Map(),
    state: "running",
    line: 0,
  };
  readonly #tables: ReportTables;
  readonly #host: RecorderHost;
  readonly #events: string[] = [];
  readonly #heap = new Heap(
    (event) => this.#emit(event),
    (value) => this.#setAgain(value),
  );
  readonly #resumes: [number, number][] = [];
  /** The objects whose keys the code is working out, to write there. */
  #owners?: Owners | undefined;
  readonly #stack: FunctionRun[] = [];
  #calls = 0;
  #steps = 0;
  #characters = 0;
  #shown = 0;
  #deadline = 0;
  #mayHaveWritten = true;
  /** Off at the top level, and while the recorder itself runs: the learner may have rewritten a built-in. */
  #isOn = false;
  #cut: string | null = null;

  /** Make it before the top level runs, which may call rewritten functions too. */
  constructor(tables: ReportTables, host: RecorderHost) {
    this.#tables = tables;
    this.#host = host;
    this.globals.chain.push(this.globals);
    Object.assign(scope, { [RECORDER]: this, Proxy: NotingProxy });
  }

  run<Result>(solution: () => Result): Result {
    [this.#isOn, this.#deadline] = [true, now() + limits.milliseconds];
    try {
      return solution();
    } finally {
      if (this.#isOn) this.#record(() => this.#lookInside());
      this.#isOn = false;
    }
  }

  finish(): Recording {
    return {
      functions: this.#tables.functions,
      resumes: this.#resumes,
      cut: this.#cut,
      events: `[${this.#events.join()}]`,
    };
  }

  peek(read: () => unknown): unknown {
    try {
      const value = read();
      return value === scope ? this.none : value;
    } catch {
      return this.none;
    }
  }

  global(name: string): unknown {
    const property = Object.getOwnPropertyDescriptor(scope, name);
    return property?.enumerable ? property.value : this.none;
  }

  enter(index: number, outer: FunctionRun): FunctionRun {
    const call: FunctionRun = {
      number: 0,
      function: index,
      chain: [],
      seen: new Map(),
      state: "away",
      line: 0,
    };
    call.chain = [...outer.chain, call];
    this.#record(() => this.#reach(call));
    return call;
  }

  look(call: FunctionRun, site: number, values: unknown[]): void {
    this.#record(() => this.#note(call, site, values));
  }

  assigned(value: unknown, call: FunctionRun, site: number, values: unknown[]): unknown {
    this.look(call, site, values);
    return value;
  }

  /** `a[i] = x` runs as `owner(a)[key(i)] = x`. */
  owner(owner: unknown): unknown {
    this.#owners = { owner, earlier: this.#owners };
    return owner;
  }

  key(key: unknown): unknown {
    this.#heap.expectWrite(this.#owners?.owner, key);
    this.#owners = this.#owners?.earlier;
    return key;
  }

  ownerOf(owner: unknown, key: string): unknown {
    this.#heap.expectWrite(owner, key);
    return owner;
  }

  line(call: FunctionRun, index: number, values: unknown[]): void {
    this.#record(() => {
      const site = this.#note(call, index, values);
      this.#step(call, site);
      [call.line, this.#mayHaveWritten] = [site.line, site.writes];
    });
  }

  /** The first turn belongs to the step that began the loop. */
  turn(call: FunctionRun, index: number): void {
    this.#record(() => {
      const site = this.#tables.sites[index] as ReportSite;
      this.#reach(call);
      if (call.line !== site.line) this.#step(call, site);
      [call.line, this.#mayHaveWritten] = [0, true];
    });
  }

  /** `hold` is a return that a `finally` has yet to follow. */
  leave(
    how: "return" | "yield" | "hold",
    value: unknown,
    call: FunctionRun,
    site: number,
    values: unknown[],
  ): unknown {
    if (how === "hold") call.held = { value };
    else
      this.#record(() => {
        this.#note(call, site, values);
        const written = this.#heap.write(value);
        this.#heap.readNew();
        this.#emit(`{"${how}":${written}}`);
        this.#stack.pop();
        [call.state, this.#mayHaveWritten] = ["away", true];
      });
    return value;
  }

  release(call: FunctionRun, site: number, values: unknown[]): void {
    if (call.held) this.leave("return", call.held.value, call, site, values);
  }

  caught(error: unknown): void {
    this.#record(() => {
      this.#lookInside();
      this.#emit(`{"throw":${quote(error === this.none ? "" : word(error))}}`);
    });
  }

  #record(work: () => void): void {
    if (this.#cut) this.#host.halt();
    if (!this.#isOn) return;
    this.#isOn = false;
    try {
      work();
    } finally {
      this.#isOn = !this.#cut;
    }
  }

  #emit(event: string): void {
    this.#events[this.#events.length] = event;
    this.#characters += event.length;
  }

  #stop(cut: string): never {
    this.#cut = cut;
    this.#host.halt();
  }

  #step(call: FunctionRun, { line, living }: ReportSite): void {
    if (++this.#steps > limits.steps) this.#stop("steps");
    if (this.#characters > limits.characters) this.#stop("size");
    if (this.#steps % STEPS_BETWEEN_CHECKS === 0 && now() > this.#deadline) this.#stop("time");
    this.#emit(`{"line":${line}}`);
    // After the event, so that a block's last step still shows the block's variables.
    for (const key of call.seen.keys()) {
      if (living.has(key) || call.captured?.has(key)) continue;
      call.seen.delete(key);
      this.#emit(`{"unset":[${call.number},"${key}"]}`);
    }
  }

  /** Makes `call` the top of the stack: an exception has ended those above it, or it starts or resumes. */
  #reach(call: FunctionRun): void {
    if (call.state === "running") {
      for (let top = this.#stack.at(-1); top && top !== call; top = this.#stack.at(-1)) {
        top.state = "away";
        this.#stack.pop();
        this.#emit('"unwind"');
      }
      return;
    }
    if (this.#stack.length >= limits.depth) this.#stop("depth");
    this.#lookInside();
    // The objects of a call that has ended may have been let go.
    for (const each of call.chain) if (each.state === "away") each.seen.clear();
    const outer = call.chain.findLast((each) => each !== call && each.number > 0);
    if (call.number > 0) this.#resumes.push([this.#calls + 1, call.number]);
    [call.number, call.state] = [++this.#calls, "running"];
    this.#stack.push(call);
    this.#emit(`{"call":[${call.function},${outer?.number ?? 0}]}`);
  }

  #lookInside(): void {
    this.#heap.compareAll();
    this.#heap.readNew();
    const printed = this.#host.printed();
    if (printed.length === this.#shown) return;
    this.#emit(
      `{"print":${quote(printed.slice(this.#shown) + (printed.length >= limits.printed ? "…" : ""))}}`,
    );
    this.#shown = printed.length;
  }

  #set({ seen, number }: FunctionRun, key: string, value: unknown): void {
    seen.set(key, value);
    this.#emit(`{"set":[${number},"${key}",${this.#heap.write(value)}]}`);
  }

  #setAgain(value: object): void {
    for (const call of new Set(this.#stack.flatMap(({ chain }) => chain)))
      for (const [key, held] of call.seen) if (held === value) this.#set(call, key, value);
  }

  /** A running call has just reported its blocks' variables, so one that differs here is of another run of its block. */
  #capturedBy(call: FunctionRun, { variables }: ReportSite, values: unknown[]): Set<string> {
    const older = variables.filter(({ key, depth, isInBlock }, place) => {
      const owner = call.chain[depth] as FunctionRun;
      return (
        isInBlock &&
        values[place] !== this.none &&
        owner !== call &&
        owner.number > 0 &&
        !Object.is(owner.seen.get(key), values[place])
      );
    });
    return new Set(older.map(({ key }) => key));
  }

  /** Writes what has changed since the last event. */
  #note(call: FunctionRun, index: number, values: unknown[]): ReportSite {
    const site = this.#tables.sites[index] as ReportSite;
    this.#reach(call);
    if (this.#mayHaveWritten) this.#lookInside();
    call.captured ??= this.#capturedBy(call, site, values);
    site.variables.forEach(({ key, globalKey, depth }, place) => {
      const value = values[place];
      const owner = call.captured?.has(key) ? call : (call.chain[depth] as FunctionRun);
      // A call that was made at the top level is not in the trace, so its variables count as globals.
      const name = owner.number > 0 ? key : globalKey;
      const isKnown = owner.seen.has(name)
        ? Object.is(owner.seen.get(name), value)
        : typeof value === "function";
      if (value !== this.none && !isKnown) this.#set(owner, name, value);
    });
    this.#heap.readNew();
    this.#heap.sweep(() =>
      this.#stack.flatMap(({ chain }) => chain.flatMap(({ seen }) => [...seen.values()])),
    );
    return site;
  }
}
