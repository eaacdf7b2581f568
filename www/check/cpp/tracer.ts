// Listens to native/tracer.h, and passes what it reports to the recorder.
import limits from "../../trace/record/limits.json";
import type { Recording } from "../../trace/recording.ts";
import type { Instrumented } from "../compiled/instrument.ts";
import { type Kind, Recorder, type Value } from "../compiled/recorder.ts";
import { Fault } from "./faults.ts";
import type { Memory } from "./memory.ts";

/** The same order as in native/tracer.h. */
const KINDS: Kind[] = ["list", "set", "map", "record"];
/** A linked list is followed this far. */
const DEEPEST = 30;

interface Collection {
  key: string;
  kind: Kind;
  type: string;
  length: number;
  items: Value[];
}

/** `vector` from `const char *nameOf() [T = std::vector<int>]`. */
function shortName(signature: string): string {
  const type = /T = (.*)\]$/.exec(signature)?.[1] ?? "";
  if (/\(\*\)\([a-z ,]*\)$/.test(type)) return "array";
  if (/^\(lambda|\)$/.test(type)) return "function";
  const name = /^[^<]*/.exec(type)?.[0].split("::").at(-1) ?? "";
  return /iter/.test(name) ? "iterator" : name;
}

export class Tracer {
  readonly #recorder: Recorder;
  readonly #memory: Memory;
  readonly #names = new Map<number, string>();
  /** The value that refers to each collection, and its length, by address and type. */
  readonly #known = new Map<string, { value: Value; length: number }>();
  /** The collections that the coming event has already read. */
  readonly #read = new Set<string>();
  readonly #open: Collection[] = [];
  #values: Value[] = [];
  /** What each running call is about to return. */
  readonly #results: (Value | undefined)[] = [];
  /** Only the call of `solution` is recorded, and not the constructors of globals. */
  #deadline: number | undefined;
  #events = 0;

  constructor(program: Instrumented, memory: Memory) {
    this.#recorder = new Recorder(program);
    this.#memory = memory;
  }

  start(): void {
    this.#deadline = performance.now() + limits.milliseconds;
  }

  stop(): void {
    this.#deadline = undefined;
  }

  print(text: string): void {
    if (this.#deadline) this.#recorder.print(text);
  }

  finish(): Recording {
    return this.#recorder.finish();
  }

  readonly imports = {
    integer: (value: bigint, isSigned: number): void => {
      const exact = isSigned ? value : BigInt.asUintN(64, value);
      this.#add(Number.isSafeInteger(Number(exact)) ? Number(exact) : { word: `${exact}` });
    },
    fraction: (value: number): void => this.#add(value),
    word: (address: number): void => this.#add({ word: this.#memory.text(address) }),
    letter: (code: number): void => this.#add(code >= 32 ? String.fromCharCode(code) : code),
    text: (address: number, length: number): void => {
      const { wholeText, textHead, textTail } = limits;
      const part = (from: number, count: number): string => this.#memory.text(address + from, count);
      this.#add(
        length <= wholeText ? part(0, length) : `${part(0, textHead)}…${part(length - textTail, textTail)}`,
      );
    },
    opaque: (type: number): void => this.#add({ word: this.#nameOf(type) }),
    lengthAt: (address: number, type: number): number => this.#known.get(`${address} ${type}`)?.length ?? 0,
    open: (address: number, index: number, name: number, length: number): boolean => {
      const [key, kind, type] = [`${address} ${name}`, KINDS[index] as Kind, this.#nameOf(name)];
      if (!this.#deadline) return false;
      if (this.#read.has(key) || this.#open.length >= DEEPEST || this.#read.size >= limits.objects) {
        this.#add(this.#known.get(key)?.value ?? { word: type });
        return false;
      }
      this.#read.add(key);
      this.#known.set(key, { value: this.#recorder.object(key, kind, type), length });
      this.#open.push({ key, kind, type, length: length >>> 0, items: [] });
      return true;
    },
    close: (): void => {
      const { key, kind, type, length, items } = this.#open.pop() as Collection;
      this.#add(this.#recorder.object(key, kind, type, kind === "record" ? items.length / 2 : length, items));
    },
    enter: (index: number): void =>
      this.#event(() => {
        this.#results.push(undefined);
        this.#recorder.enter(index);
      }),
    result: (): void => this.#event(([value]) => this.#results.splice(-1, 1, value)),
    leave: (): void => this.#event(() => this.#recorder.leave(this.#results.pop())),
    step: (site: number): void => this.#event((values) => this.#recorder.step(site, values)),
    look: (site: number): void => this.#event((values) => this.#recorder.look(site, values)),
    turn: (site: number): void => this.#event(() => this.#recorder.turn(site)),
  };

  #nameOf(address: number): string {
    if (!this.#names.has(address)) this.#names.set(address, shortName(this.#memory.text(address)));
    return this.#names.get(address) as string;
  }

  #add(value: Value): void {
    (this.#open.at(-1)?.items ?? this.#values).push(value);
  }

  #event(record: (values: Value[]) => void): void {
    const values = this.#values;
    this.#values = [];
    this.#read.clear();
    if (!this.#deadline) return;
    record(values);
    if (++this.#events % 64 === 0 && performance.now() > this.#deadline) this.#recorder.cut ??= "time";
    if (this.#recorder.cut) throw new Fault("timed-out");
  }
}
