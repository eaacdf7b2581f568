// Turns what a compiled program's probes report into the events of docs/tracing.md.
import limits from "../../trace/record/limits.json";
import type { Recording } from "../../trace/recording.ts";
import type { Instrumented, Site } from "./instrument.ts";

export type Kind = "list" | "map" | "set" | "record";
/** A word has no parts and is written as its language does. Only `Recorder.object` makes the last kind. */
export type Value = number | string | { word: string } | { object: number };

/** A routine's run, with the values that the trace last gave its variables. */
interface Call {
  number: number;
  seen: Map<string, string>;
  /** The site of its last step, until a loop there takes its first turn. */
  site?: Site | undefined;
}

/** An object, with the items that the trace last gave it. */
interface Known {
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
  readonly #globals: Call = { number: 0, seen: new Map() };
  readonly #stack: Call[] = [];
  readonly #objects = new Map<unknown, Known>();
  /** Calls that an exception has ended. They stay in the trace until it is caught, so that it ends on its line. */
  #unwound = 0;
  #calls = 0;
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
    this.#stack.push({ number: ++this.#calls, seen: new Map() });
    this.#emit(`{"call":[${index},0]}`);
  }

  /** `values` are those of the site's variables, in order. */
  look(index: number, values: Value[]): void {
    const call = this.#settle();
    this.#site(index).variables.forEach(({ name, isGlobal }, place) => {
      const { seen, number } = isGlobal ? this.#globals : call;
      const written = write(values[place] as Value);
      if (seen.get(name) === written) return;
      seen.set(name, written);
      this.#emit(`{"set":[${number},${quote(name)},${written}]}`);
    });
  }

  step(index: number, values: Value[]): void {
    this.look(index, values);
    const [call, site] = [this.#settle(), this.#site(index)];
    this.#line(site);
    call.site = site;
    // After the event, so that a block's last step still shows the block's variables.
    for (const name of call.seen.keys()) {
      if (site.variables.some((each) => each.name === name && !each.isGlobal)) continue;
      call.seen.delete(name);
      this.#emit(`{"unset":[${call.number},${quote(name)}]}`);
    }
  }

  /** The first turn belongs to the step that began the loop. */
  turn(index: number): void {
    const [call, site] = [this.#settle(), this.#site(index)];
    if (call.site !== site) this.#line(site);
    call.site = undefined;
  }

  leave(value: Value = { word: "void" }): void {
    this.#settle();
    this.#stack.pop();
    this.#emit(`{"return":${write(value)}}`);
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
  object(key: unknown, kind: Kind, type: string, length?: number, items?: Value[]): Value {
    let known = this.#objects.get(key);
    if (!known) {
      known = { object: this.#objects.size + 1, length: 0, items: [] };
      this.#objects.set(key, known);
      this.#emit(`{"new":[${known.object},"${kind}",${quote(type)}]}`);
    }
    if (items) this.#splice(known, length ?? items.length, items.map(write));
    return known;
  }

  #splice(known: Known, length: number, items: string[]): void {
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

  #site(index: number): Site {
    return this.#program.sites[index] as Site;
  }

  #line({ line }: Site): void {
    if (++this.#steps > limits.steps) this.cut ??= "steps";
    if (this.#characters > limits.characters) this.cut ??= "size";
    this.#emit(`{"line":${line}}`);
  }

  /** Ends the calls that an exception has left, and gives the one that runs. */
  #settle(): Call {
    for (; this.#unwound > 0; this.#unwound--) {
      this.#stack.pop();
      this.#emit('"unwind"');
    }
    return this.#stack.at(-1) ?? this.#globals;
  }

  #emit(event: string): void {
    if (this.cut) return;
    this.#events.push(event);
    this.#characters += event.length;
  }
}
