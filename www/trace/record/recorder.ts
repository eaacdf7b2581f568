// What a learner's rewritten JavaScript reports to. It writes the events of docs/tracing.md.
// biome-ignore-all lint/suspicious/noShadowRestrictedNames: these are the globals themselves, kept from the learner.
import type { Recording } from "../recording.ts";
import { Heap, proxies, quote, word } from "./heap.ts";
import { type Instrumented, RECORDER, type Site } from "./instrument.ts";
import limits from "./limits.json";

// The learner's code may replace any global.
const { Map, Object, Proxy, Reflect } = globalThis;
const scope = globalThis;
const now = performance.now.bind(performance);

const STEPS_BETWEEN_CHECKS = 64;

/** A function's run, with the values that the trace last gave its variables. */
interface Call {
  /** 0 until it is in the trace. */
  number: number;
  function: number;
  /** The calls whose text holds this function, by depth, and then itself. */
  chain: Call[];
  seen: Map<string, unknown>;
  /** `away` is off the stack: it has ended, or it is a generator that waits. */
  state: "running" | "away";
  /** The line of its last step, until a loop on that line takes its first turn. */
  line: number;
}

/** The sandbox's side. */
export interface Surroundings {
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

export class Recorder {
  /** Stands for a variable that has no value yet. */
  readonly none = Symbol();
  readonly globals: Call = { number: 0, function: 0, chain: [], seen: new Map(), state: "running", line: 0 };
  readonly #program: Instrumented;
  readonly #surroundings: Surroundings;
  readonly #events: string[] = [];
  readonly #heap = new Heap((event) => this.#emit(event));
  readonly #stack: Call[] = [];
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
  constructor(program: Instrumented, surroundings: Surroundings) {
    this.#program = program;
    this.#surroundings = surroundings;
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
    return { functions: this.#program.functions, cut: this.#cut, events: `[${this.#events.join()}]` };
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

  enter(index: number, outer: Call): Call {
    const call: Call = { number: 0, function: index, chain: [], seen: new Map(), state: "away", line: 0 };
    call.chain = [...outer.chain, call];
    this.#record(() => this.#reach(call));
    return call;
  }

  look(call: Call, site: number, values: unknown[]): void {
    this.#record(() => this.#note(call, site, values));
  }

  line(call: Call, index: number, values: unknown[]): void {
    this.#record(() => {
      const site = this.#note(call, index, values);
      this.#step(site.line);
      [call.line, this.#mayHaveWritten] = [site.line, site.writes];
      // After the event, so that a block's last step still shows the block's variables.
      for (const name of call.seen.keys()) {
        if (site.variables.some((each) => each.name === name && call.chain[each.depth] === call)) continue;
        call.seen.delete(name);
        this.#emit(`{"unset":[${call.number},"${name}"]}`);
      }
    });
  }

  /** The first turn belongs to the step that began the loop. */
  turn(call: Call, line: number): void {
    this.#record(() => {
      this.#reach(call);
      if (call.line !== line) this.#step(line);
      [call.line, this.#mayHaveWritten] = [0, true];
    });
  }

  leave(how: "return" | "yield", value: unknown, call: Call, site: number, values: unknown[]): unknown {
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

  caught(error: unknown): void {
    this.#record(() => {
      this.#lookInside();
      this.#emit(`{"throw":${quote(error === this.none ? "" : word(error))}}`);
    });
  }

  #record(work: () => void): void {
    if (this.#cut) this.#surroundings.halt();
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
    this.#surroundings.halt();
  }

  #step(line: number): void {
    if (++this.#steps > limits.steps) this.#stop("steps");
    if (this.#characters > limits.characters) this.#stop("size");
    if (this.#steps % STEPS_BETWEEN_CHECKS === 0 && now() > this.#deadline) this.#stop("time");
    this.#emit(`{"line":${line}}`);
  }

  /** Makes `call` the top of the stack: an exception has ended those above it, or it starts or resumes. */
  #reach(call: Call): void {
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
    [call.number, call.state] = [++this.#calls, "running"];
    this.#stack.push(call);
    this.#emit(`{"call":[${call.function},${outer?.number ?? 0}]}`);
  }

  #lookInside(): void {
    this.#heap.compareAll();
    this.#heap.readNew();
    const printed = this.#surroundings.printed();
    if (printed.length === this.#shown) return;
    this.#emit(
      `{"print":${quote(printed.slice(this.#shown) + (printed.length >= limits.printed ? "…" : ""))}}`,
    );
    this.#shown = printed.length;
  }

  /** Writes what has changed since the last event. */
  #note(call: Call, index: number, values: unknown[]): Site {
    const site = this.#program.sites[index] as Site;
    this.#reach(call);
    if (this.#mayHaveWritten) this.#lookInside();
    site.variables.forEach(({ name, depth }, place) => {
      const value = values[place];
      const { seen, number } = call.chain[depth] as Call;
      if (
        value === this.none ||
        (seen.has(name) ? Object.is(seen.get(name), value) : typeof value === "function")
      )
        return;
      seen.set(name, value);
      // A call that was made at the top level is not in the trace, so its variables count as globals.
      this.#emit(`{"set":[${number},"${name}",${this.#heap.write(value)}]}`);
    });
    this.#heap.readNew();
    this.#heap.sweep(() =>
      this.#stack.flatMap(({ chain }) => chain.flatMap(({ seen }) => [...seen.values()])),
    );
    return site;
  }
}
