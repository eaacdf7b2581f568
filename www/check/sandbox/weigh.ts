// Weighs what a learner's JavaScript holds. No heap can be read here, so this looks at the values that the code
// makes and names. The heaviest was surely held all at once; a sum might count garbage.
import type { AnyNode } from "acorn";
import { full } from "acorn-walk";
import type { Outcome } from "#engine";
import { METER, type Script, withoutParens } from "./script.ts";

/** The least that an engine spends on an array's item, and on an entry of a map, a set or an object. */
const ITEM_BYTES = 4;
const ENTRY_BYTES = 8;
const SAMPLES = 16;
/** Looking further would only take time: the code is plainly heavy by then. */
const MOST_VISITS = 1_000_000;

// biome-ignore lint/suspicious/noShadowRestrictedNames: the learner's code may replace any global.
const { Array, ArrayBuffer, Map, Math, Object, Set } = globalThis;

/** The expressions in a node whose values it keeps, or hands on. */
function keptBy(node: AnyNode): (AnyNode | null | undefined)[] {
  switch (node.type) {
    // An error in destructuring quotes the expression, so that one stays as it is.
    case "VariableDeclarator":
      return node.id.type === "Identifier" ? [node.init] : [];
    case "AssignmentExpression":
    case "AssignmentPattern":
      return /Pattern/.test(node.left.type) ? [] : [node.right];
    case "PropertyDefinition":
      return [node.value];
    case "CallExpression":
    case "NewExpression":
      return node.arguments;
    default:
      return [];
  }
}

export function addWeighing(script: Script): void {
  let site = 0;
  full(script.program, (node) => {
    for (const value of keptBy(node)) {
      if (
        !value ||
        !/^(Call|New|Array|Object|Logical|Conditional)Expression$/.test(withoutParens(value).type)
      )
        continue;
      script.insert(value.start, `${METER}.hold(${site++},`);
      script.insert(value.end, ")");
    }
  });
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
