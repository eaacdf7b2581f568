// Writes a learner's JavaScript values, and the changes inside those that hold others. It calls no getter.
// biome-ignore-all lint/suspicious/noShadowRestrictedNames: these are the globals themselves, kept from the learner.
import type { ObjectKind } from "../recording.ts";
import limits from "./limits.json";

// The learner's code may replace any global, as `Set = new Set()` does.
const { Array, ArrayBuffer, Error, Map, Number, Object, RegExp, Set, String, WeakSet } = globalThis;
const { isArray } = Array;
const { getOwnPropertyDescriptor, getPrototypeOf, is, keys } = Object;
const { stringify } = JSON;
const { min } = Math;

/** A collection or an object, with the items that the trace last gave it. */
interface WatchedObject {
  number: number;
  value: object;
  kind: ObjectKind;
  length: number;
  items: unknown[];
}

/** Reading a proxy would run its traps, so the recorder notes each one as it is made. */
export const proxies = new WeakSet<object>();

/** Stands among an object's items for one that must be written again. */
const STALE = Symbol();
const LAST_INDEX = 2 ** 32 - 2;

/** A lone surrogate is not text that JSON readers must accept. */
export const quote = (text: string): string => stringify(text.toWellFormed());

function shorten(text: string): string {
  if (text.length <= limits.wholeText) return text;
  return `${text.slice(0, limits.textHead)}…${text.slice(-limits.textTail)}`;
}

const own = (owner: unknown, key: string): unknown => owner && getOwnPropertyDescriptor(owner, key)?.value;

function typeOf(value: object): string {
  const name = own(own(getPrototypeOf(value), "constructor"), "name");
  return typeof name === "string" ? name : "Object";
}

/** A value that has no parts, as the language writes it. */
export function word(value: unknown): string {
  if (typeof value === "bigint") return shorten(`${value}n`);
  if (typeof value === "function") return "<function>";
  if (typeof value !== "object" || value === null) return shorten(String(value));
  if (proxies.has(value)) return "<Proxy>";
  if (value instanceof RegExp) return shorten(`/${value.source}/${value.flags}`);
  const message = value instanceof Error && own(value, "message");
  return typeof message === "string" ? shorten(`${typeOf(value)}: ${message}`) : `<${typeOf(value)}>`;
}

function kindOf(value: object): ObjectKind | undefined {
  if (proxies.has(value) || value instanceof Error || value instanceof RegExp) return undefined;
  if (isArray(value) || (ArrayBuffer.isView(value) && "length" in value)) return "list";
  if (value instanceof Map) return "map";
  if (value instanceof Set) return "set";
  // Iterators, generators, promises and the like keep their state where it cannot be read.
  return Symbol.toStringTag in value ? undefined : "record";
}

/** A key that is a number's text, as that number. */
const numeric = (key: unknown): unknown => (typeof key === "string" && `${+key}` === key ? +key : key);
const isIndex = (key: unknown): key is number =>
  Number.isInteger(key) && Number(key) >= 0 && Number(key) <= LAST_INDEX;

/** Whether cells would miss what an array holds: a key that is no index, or a few items far apart. */
function isUsedAsMap(array: unknown[]): boolean {
  const all = keys(array);
  // Indexes come first.
  return (
    all.length > 0 && (!isIndex(numeric(all[all.length - 1])) || array.length - all.length > limits.whole)
  );
}

function ends<Item>(all: ArrayLike<Item>): Item[] {
  const kept: Item[] = [];
  for (let index = 0; index < all.length; index++) {
    if (index === limits.head && all.length > limits.whole) index = all.length - limits.tail;
    kept[kept.length] = all[index] as Item;
  }
  return kept;
}

/** Its length, and the items that are kept. A map's keys and values take turns. */
function read({ value, kind, length, items }: WatchedObject): [number, unknown[]] {
  if (kind === "list") return [(value as unknown[]).length, ends(value as unknown[])];
  const kept: unknown[] = [];
  if (kind === "record" || isArray(value)) {
    const all = keys(value);
    for (const key of ends(all)) kept.push(kind === "record" ? key : numeric(key), own(value, key));
    return [all.length, kept];
  }
  const map = value as Map<unknown, unknown>;
  const builtIn = (kind === "map" ? Map.prototype : Set.prototype) as typeof map;
  const oldKeys = kind === "map" ? items.filter((_, index) => index % 2 === 0) : items;
  // Only a walk through all of a long one finds its end, so that waits until its keys may have changed.
  const isSame =
    length > limits.whole && map.size === length && oldKeys.every((key) => builtIn.has.call(map, key));
  for (const key of isSame ? oldKeys : ends([...builtIn.keys.call(map)])) {
    kept.push(key);
    if (kind === "map") kept.push(builtIn.get.call(map, key));
  }
  return [map.size, kept];
}

export class Heap {
  readonly #emit: (event: string) => void;
  readonly #onRenumbered: (value: object) => void;
  /** The arrays that were written at a key which their cells may not show. */
  readonly #suspects = new WeakSet<object>();
  #known = new Map<unknown, WatchedObject>();
  #unread: WatchedObject[] = [];
  #count = 0;
  #sweepAt = 8;

  constructor(emit: (event: string) => void, onRenumbered: (value: object) => void) {
    this.#emit = emit;
    this.#onRenumbered = onRenumbered;
  }

  /** The code is about to write `owner[key]`. */
  expectWrite(owner: unknown, key: unknown): void {
    if (proxies.has(owner as object) || !isArray(owner)) return;
    const index = numeric(key);
    const isNear = isIndex(index) && (owner.length > limits.whole || index <= owner.length + limits.whole);
    if (!isNear) this.#suspects.add(owner);
  }

  #isMapNow(value: object): boolean {
    return this.#suspects.has(value) && isUsedAsMap(value as unknown[]);
  }

  /** An object's kind is fixed, so an array that turns into a map becomes another object, wherever it is held. */
  #renumber(value: object): void {
    this.#known.delete(value);
    for (const holder of this.#known.values())
      holder.items = holder.items.map((item) => (item === value ? STALE : item));
    this.#onRenumbered(value);
  }

  write(value: unknown): string {
    if (Number.isSafeInteger(value)) return `${value}`;
    if (typeof value === "string") return quote(shorten(value));
    const watched = typeof value === "object" && value && (this.#known.get(value) ?? this.#watch(value));
    return watched ? `[${watched.number}]` : `[${quote(word(value))}]`;
  }

  #watch(value: object): WatchedObject | undefined {
    const kind = this.#isMapNow(value) ? "map" : kindOf(value);
    if (!kind || this.#known.size >= limits.objects) return undefined;
    const watched: WatchedObject = { number: ++this.#count, value, kind, length: 0, items: [] };
    const type = typeOf(value);
    this.#known.set(value, watched);
    this.#unread.push(watched);
    this.#emit(`{"new":[${watched.number},"${kind}",${quote(type === "Object" ? "" : type)}]}`);
    return watched;
  }

  compareAll(): void {
    for (const { value, kind } of this.#known.values())
      if (kind === "list" && this.#isMapNow(value)) this.#renumber(value);
    for (const watched of this.#known.values()) this.#compare(watched);
  }

  /** Reads the objects that `write` has met for the first time. */
  readNew(): void {
    for (let watched = this.#unread.pop(); watched; watched = this.#unread.pop()) this.#compare(watched);
  }

  #compare(watched: WatchedObject): void {
    const old = watched.items;
    const [length, items] = read(watched);
    const shorter = min(old.length, items.length);
    let [start, end] = [0, 0];
    while (start < shorter && is(old[start], items[start])) start++;
    if (length === watched.length && start === items.length) return;
    while (start + end < shorter && is(old[old.length - 1 - end], items[items.length - 1 - end])) end++;
    const added = items.slice(start, items.length - end).map((item) => this.write(item));
    [watched.length, watched.items] = [length, items];
    this.#emit(
      `{"items":[${watched.number},${length},${start},${old.length - start - end},[${added.join()}]]}`,
    );
  }

  /** Now and then, lets go of what no variable leads to. */
  sweep(variables: () => unknown[]): void {
    if (this.#known.size <= this.#sweepAt) return;
    const reached = new Map<unknown, WatchedObject>();
    const waiting = variables();
    for (const value of waiting) {
      const watched = this.#known.get(value);
      if (!watched || reached.has(value)) continue;
      reached.set(value, watched);
      waiting.push(...watched.items);
    }
    this.#known = reached;
    this.#sweepAt = reached.size * 1.5 + 8;
  }
}
