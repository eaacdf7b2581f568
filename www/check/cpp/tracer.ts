// Listens to native/tracer.h, and passes what it reports to the recorder.
import limits from "../../trace/record/limits.json";
import type { ObjectKind, Recording } from "../../trace/recording.ts";
import type { Instrumented, ProbeSite } from "../compiled/instrument.ts";
import { type Reading, Recorder, type Value } from "../compiled/recorder.ts";
import { CppFault } from "./faults.ts";
import type { Memory } from "./memory.ts";

/** The same order as in native/tracer.h. */
const KINDS: ObjectKind[] = ["list", "set", "map", "record"];
/** A linked list is followed this far. */
const DEEPEST = 30;

interface Collection {
  key: string;
  kind: ObjectKind;
  type: string;
  length: number;
  items: Value[];
}

/** A variable's storage, and the function that shows what is there. */
interface Watch {
  address: number;
  show: number;
  bytes: number;
  lengths: number[];
  isConstant: boolean;
}

/** A running call. */
interface Frame {
  function: number;
  /** Its living variables, by their keys. */
  watches: Map<string, Watch>;
  site?: ProbeSite;
  /** What it is about to return. */
  result?: Value | undefined;
}

/** A variable's address and type, as one number. */
const placeOf = ({ address, show }: Watch): number => (address >>> 0) * 2 ** 20 + show;

/** A field comes as `Base.at`, and keeps the name of its class only if a later field hides it. */
function withShortKeys(items: Value[]): Value[] {
  const short = (key: Value): string => String(key).replace(/.*\./, "");
  const keys = items.filter((_, index) => index % 2 === 0).map(short);
  return items.map((item, index) =>
    index % 2 === 0 && keys.lastIndexOf(short(item)) === index / 2 ? short(item) : item,
  );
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
  readonly #program: Instrumented;
  readonly #recorder: Recorder;
  readonly #show: (address: number, show: number) => void;
  readonly #memory: Memory;
  readonly #names = new Map<number, string>();
  /** The value that refers to each collection, and its length, by address and type. */
  readonly #known = new Map<string, { value: Value; length: number }>();
  /** The collections that the coming event has already read. */
  readonly #read = new Set<string>();
  readonly #open: Collection[] = [];
  #values: Value[] = [];
  /** The variables of the coming event, and the lengths of the array that is being watched or shown. */
  #watches: (Watch | undefined)[] = [];
  #lengths: number[] = [];
  /** What the coming event has read at each place. */
  readonly #readings = new Map<number, Reading>();
  readonly #globals = new Map<string, Watch>();
  readonly #frames: Frame[] = [];
  /** Of each function that is running, the outermost call. */
  readonly #outermost = new Map<number, Frame>();
  /** The collections that lie in a variable's own storage, and so end with it. */
  readonly #parts = new Map<number, Set<string>>();
  #shown: Watch | undefined;
  /** Only the call of `solution` is recorded, and not the constructors of globals. */
  #deadline: number | undefined;
  #events = 0;

  constructor(program: Instrumented, memory: Memory, show: (address: number, show: number) => void) {
    this.#program = program;
    this.#show = show;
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
      const [key, kind, type] = [`${address} ${name}`, KINDS[index] as ObjectKind, this.#nameOf(name)];
      if (!this.#deadline) return false;
      if (this.#read.has(key) || this.#open.length >= DEEPEST || this.#read.size >= limits.objects) {
        this.#add(this.#known.get(key)?.value ?? { word: type });
        return false;
      }
      this.#read.add(key);
      this.#notePart(address, key);
      this.#known.set(key, { value: this.#recorder.object(key, kind, type), length });
      this.#open.push({ key, kind, type, length: length >>> 0, items: [] });
      return true;
    },
    close: (): void => {
      const { key, kind, type, length, items } = this.#open.pop() as Collection;
      const [count, kept] = kind === "record" ? [items.length / 2, withShortKeys(items)] : [length, items];
      this.#add(this.#recorder.object(key, kind, type, count, kept));
    },
    addLength: (length: number): void => void this.#lengths.push(length),
    lengthOf: (dimension: number): number => this.#shown?.lengths[dimension] ?? 0,
    variable: (address: number, show: number, bytes: number, isConstant: number): void => {
      const lengths = this.#lengths.splice(0);
      this.#watches.push(
        show ? { address, show, bytes, lengths, isConstant: Boolean(isConstant) } : undefined,
      );
    },
    global: (name: number): void => {
      const watch = this.#watches.pop();
      if (watch) this.#globals.set(this.#memory.text(name), watch);
    },
    enter: (index: number): void =>
      this.#event(() => {
        const caller = this.#frames.at(-1);
        // Some of the caller's variables may have ended before a destructor runs.
        if (this.#program.functions[index]?.name.includes("~")) caller?.watches.clear();
        if (caller) this.#readAround();
        const frame = { function: index, watches: new Map() };
        this.#frames.push(frame);
        if (!this.#outermost.has(index)) this.#outermost.set(index, frame);
        this.#recorder.enter(index);
      }),
    result: (): void =>
      this.#event(() => {
        (this.#frames.at(-1) as Frame).result = this.#values[0];
        this.#readAround();
      }),
    leave: (): void =>
      this.#event(() => {
        const frame = this.#frames.at(-1) as Frame;
        this.#moveTo(frame, undefined, []);
        this.#readAround();
        this.#frames.pop();
        if (this.#outermost.get(frame.function) === frame) this.#outermost.delete(frame.function);
        this.#recorder.leave(frame.result);
      }),
    step: (site: number): void => this.#event(() => this.#recorder.step(site, this.#look(site))),
    look: (site: number): void => this.#event(() => this.#recorder.look(site, this.#look(site))),
    turn: (site: number): void => this.#event(() => this.#recorder.turn(site, this.#look(site, true))),
  };

  /** Reads the site's variables, which have just been named unless they are `asBefore`, and then all the others. */
  #look(index: number, asBefore = false): (Reading | undefined)[] {
    const [frame, site] = [this.#frames.at(-1) as Frame, this.#program.sites[index] as ProbeSite];
    const watches = asBefore ? site.variables.map(({ key }) => frame.watches.get(key)) : this.#watches;
    this.#moveTo(frame, site, watches);
    const readings = watches.map(
      (watch) => watch && { ...this.#readAt(watch), isConstant: watch.isConstant },
    );
    this.#readAround(site.hidden);
    return readings;
  }

  /** Keeps only the variables that live at the site. A later one at the same address holds other collections. */
  #moveTo(frame: Frame, site: ProbeSite | undefined, watches: (Watch | undefined)[]): void {
    const living = [...(site?.hidden ?? []), ...(site?.variables ?? []).map(({ key }) => key)];
    for (const [key, watch] of frame.watches) {
      if (living.includes(key)) continue;
      frame.watches.delete(key);
      if (frame.site?.variables.find((each) => each.key === key)?.isReference !== false) continue;
      for (const part of this.#parts.get(placeOf(watch)) ?? []) {
        this.#known.delete(part);
        this.#recorder.forget(part);
      }
      this.#parts.delete(placeOf(watch));
    }
    for (const [place, { key }] of site?.variables.entries() ?? []) {
      const watch = watches[place];
      if (watch) frame.watches.set(key, watch);
    }
    if (site) frame.site = site;
  }

  #notePart(address: number, key: string): void {
    const watch = this.#shown;
    if (!watch || address < watch.address || address >= watch.address + watch.bytes) return;
    this.#parts.set(placeOf(watch), (this.#parts.get(placeOf(watch)) ?? new Set<string>()).add(key));
  }

  /**
   * A line can change any call's variables through a reference or a pointer. To read them all would be too slow
   * in a deep recursion, whose middle calls are left to follow what the running one reads from the same places.
   */
  #readAround(ownKeys?: string[]): void {
    const running = this.#frames.at(-1);
    for (const [name, watch] of this.#globals) this.#recorder.global(name, this.#readAt(watch));
    for (const frame of new Set([...this.#frames.slice(-2), ...this.#outermost.values()])) {
      for (const [key, watch] of frame.watches) {
        if (frame !== running || !ownKeys || ownKeys.includes(key))
          this.#recorder.changed(this.#readAt(watch));
      }
    }
  }

  #readAt(watch: Watch): Reading {
    const place = placeOf(watch);
    let reading = this.#readings.get(place);
    if (reading) return reading;
    this.#shown = watch;
    try {
      this.#show(watch.address, watch.show);
      reading = { value: this.#values.pop() as Value, place };
    } catch (thrown) {
      // A dangling reference is no fault until the learner's code uses it.
      if (!(thrown instanceof CppFault || thrown instanceof WebAssembly.RuntimeError)) throw thrown;
      this.#open.length = 0;
      reading = { value: { word: "?" }, place };
    }
    this.#shown = undefined;
    this.#readings.set(place, reading);
    return reading;
  }

  #nameOf(address: number): string {
    if (!this.#names.has(address)) this.#names.set(address, shortName(this.#memory.text(address)));
    return this.#names.get(address) as string;
  }

  #add(value: Value): void {
    (this.#open.at(-1)?.items ?? this.#values).push(value);
  }

  #event(record: () => void): void {
    if (this.#deadline) record();
    [this.#values, this.#watches] = [[], []];
    this.#read.clear();
    this.#readings.clear();
    if (!this.#deadline) return;
    if (++this.#events % 64 === 0 && performance.now() > this.#deadline) this.#recorder.cut ??= "time";
    if (this.#recorder.cut) throw new CppFault("timed-out");
  }
}
