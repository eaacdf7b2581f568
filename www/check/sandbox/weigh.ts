// Weighs what a learner's JavaScript holds. No heap can be read here, so this looks at the values that the code
// makes. The heaviest was surely held all at once; a sum might count garbage.
import type { AnyNode } from "acorn";
import { base, type RecursiveVisitors, recursive } from "acorn-walk";
import type { Outcome } from "#engine";
import { METER, type Script, type Walk } from "./script.ts";

/** The least that an engine spends on an array's item, and on an entry of a map, a set or an object. */
const ITEM_BYTES = 4;
const ENTRY_BYTES = 8;
/** V8, which the judge runs, gives `Array(n)` all its room at once, up to this length. */
const MOST_RESERVED_ITEMS = 2 ** 25;
const SAMPLES = 16;
/** Looking further would only take time: the code is plainly heavy by then. */
const MOST_VISITS = 1_000_000;

// biome-ignore lint/suspicious/noShadowRestrictedNames: the learner's code may replace any global.
const { Array, ArrayBuffer, Map, Math, Object, Set } = globalThis;

const isArrayCall = (node: AnyNode): boolean =>
  "callee" in node && node.callee.type === "Identifier" && node.callee.name === "Array";

/** An error that quotes the code may now quote our call, so only the weight of such a run is to be shown. */
export function addWeighing(script: Script): void {
  let site = 0;
  // The walk inserts from the outside in, so texts that share a position stay in order.
  function weighValue(node: AnyNode, _: undefined, walk: Walk): void {
    script.insert(node.start, ` ${METER}.${isArrayCall(node) ? "reserve" : "hold"}(${site++},`);
    (base[node.type] as typeof weighValue)(node, undefined, walk);
    script.insert(node.end, ")");
  }
  const visitors = {
    ArrayExpression: weighValue,
    CallExpression: weighValue,
    NewExpression: weighValue,
    ObjectExpression: weighValue,
    // Our call would keep `a?.b().c` from ending early.
    ChainExpression() {},
  };
  recursive(script.program, undefined, visitors as RecursiveVisitors<undefined>);
}

/** `rooms[1e9] = 1` makes an array long, but not heavy. */
function isFilled(value: object, length: number): boolean {
  for (let sample = 0; sample < SAMPLES; sample++)
    if (!(Math.floor((length * (sample + 0.5)) / SAMPLES) in value)) return false;
  return true;
}

/** The bytes of a collection that knows its own size, without what its items hold. */
function knownBytes(value: unknown): number | undefined {
  if (Array.isArray(value)) return isFilled(value, value.length) ? value.length * ITEM_BYTES : undefined;
  if (value instanceof Map || value instanceof Set) return value.size * ENTRY_BYTES;
  if (value instanceof ArrayBuffer || ArrayBuffer.isView(value)) return value.byteLength;
  return undefined;
}

/** Runs none of the learner's getters or iterators. */
function partsOf(value: object, isSized: boolean): Iterable<unknown> {
  if (value instanceof Map) return Map.prototype.values.call(value);
  if (value instanceof Set) return Set.prototype.values.call(value);
  if (isSized) return Array.isArray(value) ? Array.prototype.values.call(value) : [];
  return Object.keys(value).map((key) => Object.getOwnPropertyDescriptor(value, key)?.value);
}

const isObject = (value: unknown): value is object => typeof value === "object" && value !== null;

export class Scale {
  /** The latest object from each place in the code. */
  readonly #held: unknown[] = [];
  /** What must not be counted, or not again. */
  readonly #seen = new Set<unknown>([globalThis]);
  #visits = 0;
  #mostBytes = 0;

  constructor(args: unknown[]) {
    this.#weighWhole(args);
    this.#visits = 0;
  }

  hold<Value>(site: number, value: Value): Value {
    if (!isObject(value)) return value;
    this.#weighAlone(this.#held[site]);
    this.#held[site] = value;
    this.#weighAlone(value);
    return value;
  }

  /** Holds what `Array(n)` gave, which is heavy even if it stays empty. */
  reserve<Value>(site: number, value: Value): Value {
    if (Array.isArray(value) && value.length <= MOST_RESERVED_ITEMS)
      this.#mostBytes = Math.max(this.#mostBytes, value.length * ITEM_BYTES);
    return this.hold(site, value);
  }

  /** To be called now and then while the code runs, since a queue may be empty again by the end. */
  tick(): void {
    for (const value of this.#held) this.#weighAlone(value);
  }

  finish(): Pick<Outcome, "heldBytes"> {
    return {
      heldBytes: Math.max(this.#mostBytes, ...Array.from(this.#held, (value) => this.#weighWhole(value))),
    };
  }

  #weighAlone(value: unknown): void {
    if (!this.#seen.has(value)) this.#mostBytes = Math.max(this.#mostBytes, knownBytes(value) ?? 0);
  }

  /** The bytes of a value and of all that it leads to. */
  #weighWhole(root: unknown): number {
    let bytes = 0;
    for (const waiting = [root]; waiting.length > 0; ) {
      const value = waiting.pop();
      if (!isObject(value) || this.#seen.has(value)) continue;
      this.#seen.add(value);
      // To list the keys of a huge table would take seconds.
      const known =
        knownBytes(value) ?? (isFilled(value, MOST_VISITS) ? MOST_VISITS * ITEM_BYTES : undefined);
      bytes += known ?? 0;
      for (const part of partsOf(value, known !== undefined)) {
        if (known === undefined) bytes += ENTRY_BYTES;
        else if (++this.#visits > MOST_VISITS) break;
        if (isObject(part)) waiting.push(part);
      }
    }
    return bytes;
  }
}
