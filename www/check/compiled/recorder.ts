// Turns what a compiled program's probes report into the events of docs/tracing.md.
import limits from "../../trace/record/limits.json";
import type { ObjectKind, Recording } from "../../trace/recording.ts";
import type { Instrumented, ProbeSite } from "./instrument.ts";
import type { Declared } from "./scope.ts";

/** A word has no parts and is written as its language does. Only `Recorder.object` makes the last kind. */
export type Value = number | string | { word: string } | { object: number };

/** What a variable holds. Those that are read from the same `place` are one variable under several names. */
export interface Reading {
  value: Value;
  place?: number;
  isConstant?: boolean;
}

/** A variable, with the value that the trace last gave it. */
interface Slot {
  call: RoutineRun;
  key: string;
  written?: string;
  place?: number | undefined;
}

/** A routine's run. */
interface RoutineRun {
  number: number;
  slots: Map<string, Slot>;
  /** Until its first look: its function, and where its event is. */
  opening?: { index: number; event: number } | undefined;
  /** The call whose variables it can see, and the names under which it uses them. */
  outer?: RoutineRun | undefined;
  borrowed?: Set<string>;
  /** The site of its last step, until a loop there takes its first turn. */
  site?: ProbeSite | undefined;
}

/** An object, with the items that the trace last gave it. */
interface KnownObject {
  object: number;
  length: number;
  items: string[];
}

const quote = (text: string): string => JSON.stringify(text.toWellFormed());

function shorten(text: string): string {
  if (text.length <= limits.wholeText) return text;
  return `${text.slice(0, limits.textHead)}…${text.slice(-limits.textTail)}`;
}

function write(value: Value): string {
  if (typeof value === "string") return quote(shorten(value));
  if (typeof value === "number") return Number.isSafeInteger(value) ? `${value}` : `["${value}"]`;
  return "word" in value ? `[${quote(shorten(value.word))}]` : `[${value.object}]`;
}

export class Recorder {
  /** Why the trace is full. Once it is set, the runtime should end the run. */
  cut: string | null = null;
  readonly #program: Instrumented;
  readonly #events: string[] = [];
  readonly #globals: RoutineRun = { number: 0, slots: new Map() };
  readonly #stack: RoutineRun[] = [];
  readonly #objects = new Map<unknown, KnownObject>();
  /** The variables that are read from each place, the oldest first. */
  readonly #places = new Map<number, { written: string; slots: Set<Slot> }>();
  /** Calls that an exception has ended. They stay in the trace until it is caught, so that it ends on its line. */
  #unwound = 0;
  #calls = 0;
  #objectCount = 0;
  #steps = 0;
  #characters = 0;
  #printed = 0;

  constructor(program: Instrumented) {
    this.#program = program;
  }

  finish(): Recording {
    return { functions: this.#program.functions, cut: this.cut, events: `[${this.#events.join()}]` };
  }

  enter(index: number): void {
    this.#settle();
    if (this.#stack.length >= limits.depth) this.cut ??= "depth";
    const opening = { index, event: this.#events.length };
    this.#stack.push({ number: ++this.#calls, slots: new Map(), opening });
    this.#emit(`{"call":[${index},0]}`);
  }

  /** `readings` are those of the site's variables, in order. One that has no value yet has none. */
  look(index: number, readings: (Reading | undefined)[]): void {
    const [call, { variables }] = [this.#settle(), this.#site(index)];
    if (call.opening) this.#borrow(call, variables, readings);
    for (const [place, { key }] of variables.entries()) {
      const reading = readings[place];
      if (reading && call.borrowed?.has(key)) this.changed(reading);
      else if (reading) this.#set(call, key, reading);
    }
  }

  step(index: number, readings: (Reading | undefined)[]): void {
    this.look(index, readings);
    this.#line(this.#site(index));
    this.#settle().site = this.#site(index);
  }

  /** The first turn belongs to the step that began the loop. */
  turn(index: number, readings: (Reading | undefined)[]): void {
    this.look(index, readings);
    const [call, site] = [this.#settle(), this.#site(index)];
    if (call.site !== site) this.#line(site);
    call.site = undefined;
  }

  global(name: string, reading: Reading): void {
    this.#set(this.#globals, name, reading);
  }

  /** Gives the value to each variable that is read from its place, in whichever call. */
  changed({ value, place }: Reading): void {
    const shared = place === undefined ? undefined : this.#places.get(place);
    if (!shared) return;
    const written = write(value);
    if (shared.written === written) return;
    shared.written = written;
    for (const slot of shared.slots) this.#write(slot, written);
  }

  leave(value: Value = { word: "void" }): void {
    this.#settle();
    this.#pop(`{"return":${write(value)}}`);
  }

  /** An exception has ended the innermost call. */
  unwind(): void {
    this.#unwound++;
  }

  caught(text: string): void {
    this.#emit(`{"throw":${quote(shorten(text))}}`);
  }

  print(text: string): void {
    const room = limits.printed - this.#printed;
    if (room <= 0) return;
    this.#printed += text.length;
    this.#emit(`{"print":${quote(text.length < room ? text : `${text.slice(0, room)}…`)}}`);
  }

  /**
   * The value that refers to an object, whose identity is `key`. `items` are those that are kept, with a map's
   * keys and values taking turns. Without them it stays as it was, or is empty if it is new.
   */
  object(key: unknown, kind: ObjectKind, type: string, length?: number, items?: Value[]): Value {
    let known = this.#objects.get(key);
    if (!known) {
      known = { object: ++this.#objectCount, length: 0, items: [] };
      this.#objects.set(key, known);
      this.#emit(`{"new":[${known.object},"${kind}",${quote(type)}]}`);
    }
    if (items) this.#splice(known, length ?? items.length, items.map(write));
    return known;
  }

  /** The next object with this key is another one. */
  forget(key: unknown): void {
    this.#objects.delete(key);
  }

  /**
   * A capture, or a reference that is named like what it refers to, is no second variable. The call sees that of
   * its owner, as a closure does.
   */
  #borrow(call: RoutineRun, variables: Declared[], readings: (Reading | undefined)[]): void {
    const owners = variables.map((variable, place) => {
      const reading = readings[place];
      return reading && this.#ownerOf(variable, reading);
    });
    // The innermost owner can see the others, if they are closures' too.
    const outer = owners.filter((owner) => owner !== undefined).sort((a, b) => b.number - a.number)[0];
    const seen = (key: string): RoutineRun | undefined => {
      let scope = outer;
      while (scope && !scope.slots.has(key)) scope = scope.outer;
      return scope ?? this.#globals;
    };
    const hidesGlobal = [...this.#globals.slots.keys()].some((key) => seen(key) !== this.#globals);
    const { index, event } = call.opening as { index: number; event: number };
    call.opening = undefined;
    if (!outer || this.cut || (hidesGlobal && !variables.some(({ isCaptured }) => isCaptured))) return;
    call.outer = outer === this.#globals ? undefined : outer;
    call.borrowed = new Set(
      variables.filter(({ key }, place) => owners[place] === seen(key)).map(({ key }) => key),
    );
    this.#events[event] = `{"call":[${index},${outer.number}]}`;
  }

  #ownerOf(
    { key, isCaptured, isReference }: Declared,
    { value, place, isConstant }: Reading,
  ): RoutineRun | undefined {
    // Where there are no places, a captured variable cannot change, so any with its name and value will do.
    if (isCaptured && place === undefined)
      return this.#stack.findLast(({ slots }) => slots.get(key)?.written === write(value));
    // A collection has one picture under any number of names, and a constant shows no change.
    const isArgument = !isCaptured && (isConstant || (typeof value === "object" && "object" in value));
    if (place === undefined || isArgument || !isReference) return undefined;
    for (const slot of this.#places.get(place)?.slots ?? []) if (slot.key === key) return slot.call;
    return undefined;
  }

  #set(call: RoutineRun, key: string, reading: Reading): void {
    const slot = call.slots.get(key) ?? { call, key };
    const { place } = reading;
    const written = write(reading.value);
    call.slots.set(key, slot);
    if (slot.place !== place) {
      this.#release(slot);
      slot.place = place;
      if (place !== undefined && !this.#places.get(place)?.slots.add(slot))
        this.#places.set(place, { written, slots: new Set([slot]) });
    }
    this.#write(slot, written);
    this.changed(reading);
  }

  #write(slot: Slot, written: string): void {
    if (slot.written === written) return;
    slot.written = written;
    this.#emit(`{"set":[${slot.call.number},${quote(slot.key)},${written}]}`);
  }

  #release(slot: Slot): void {
    if (slot.place === undefined) return;
    const slots = this.#places.get(slot.place)?.slots;
    if (slots?.delete(slot) && slots.size === 0) this.#places.delete(slot.place);
  }

  #pop(event: string): void {
    for (const slot of this.#stack.pop()?.slots.values() ?? []) this.#release(slot);
    this.#emit(event);
  }

  #splice(known: KnownObject, length: number, items: string[]): void {
    const old = known.items;
    const shorter = Math.min(old.length, items.length);
    let [start, end] = [0, 0];
    while (start < shorter && old[start] === items[start]) start++;
    if (length === known.length && start === items.length) return;
    while (start + end < shorter && old.at(-1 - end) === items.at(-1 - end)) end++;
    [known.length, known.items] = [length, items];
    const added = items.slice(start, items.length - end);
    this.#emit(
      `{"items":[${known.object},${length},${start},${old.length - start - end},[${added.join()}]]}`,
    );
  }

  #site(index: number): ProbeSite {
    return this.#program.sites[index] as ProbeSite;
  }

  #line({ line, variables, hidden }: ProbeSite): void {
    if (++this.#steps > limits.steps) this.cut ??= "steps";
    if (this.#characters > limits.characters) this.cut ??= "size";
    this.#emit(`{"line":${line}}`);
    // After the event, so that a block's last step still shows the block's variables.
    const call = this.#settle();
    for (const [key, slot] of call.slots) {
      if (variables.some((each) => each.key === key) || hidden.includes(key)) continue;
      call.slots.delete(key);
      this.#release(slot);
      this.#emit(`{"unset":[${call.number},${quote(key)}]}`);
    }
  }

  /** Ends the calls that an exception has left, and gives the one that runs. */
  #settle(): RoutineRun {
    for (; this.#unwound > 0; this.#unwound--) this.#pop('"unwind"');
    return this.#stack.at(-1) ?? this.#globals;
  }

  #emit(event: string): void {
    if (this.cut) return;
    this.#events.push(event);
    this.#characters += event.length;
  }
}
