// Bulk copies into wasm memory. On a plain array, `TypedArray.set` would turn "3", null and true into
// numbers, and a call from wasm for each item would cost more than solving.

const encoder = new TextEncoder();

/** The length of a plain or typed array, or -1. @param {unknown} list */
export function lengthOf(list) {
  return Array.isArray(list) || ArrayBuffer.isView(list) ? (list.length ?? -1) : -1;
}

/** @param {unknown} item */
const isInteger = (item) => typeof item === "number" && (item | 0) === item;

/**
 * Fills `out`, unless an item needs more than 32 bits. A negative one arrives with its top bit set.
 * @param {ArrayLike<unknown>} list @param {Uint32Array} out
 */
export function copyIntegers(list, out) {
  if (list instanceof Int32Array || list instanceof Uint32Array) return copyTyped(list, out);
  const { length } = out;
  let index = 0;
  // Four at a time halves the cost, which is most of solveStones.
  for (; index + 3 < length; index += 4) {
    const a = list[index];
    const b = list[index + 1];
    const c = list[index + 2];
    const d = list[index + 3];
    if (!(isInteger(a) && isInteger(b) && isInteger(c) && isInteger(d))) return false;
    out[index] = a;
    out[index + 1] = b;
    out[index + 2] = c;
    out[index + 3] = d;
  }
  for (; index < length; index++) {
    const item = list[index];
    if (!isInteger(item)) return false;
    out[index] = item;
  }
  // An item's getter may have grown wasm's memory, which empties `out`.
  return out.length === length;
}

/** Fills `out`, unless an item is not a number. @param {ArrayLike<unknown>} list @param {Float64Array} out */
export function copyNumbers(list, out) {
  if (ArrayBuffer.isView(list)) return typeof list[0] === "number" && copyTyped(list, out);
  const { length } = out;
  for (let index = 0; index < length; index++) {
    const item = list[index];
    if (typeof item !== "number") return false;
    out[index] = item;
  }
  return out.length === length;
}

/**
 * Fills `out` from a typed array of BigInts. A negative one arrives with its top bit set.
 * @param {ArrayLike<unknown>} list @param {BigUint64Array} out
 */
export function copyBigInts(list, out) {
  return ArrayBuffer.isView(list) && typeof list[0] === "bigint" && copyTyped(list, out);
}

/** @param {ArrayLike<unknown>} list @param {Uint32Array | Float64Array | BigUint64Array} out */
function copyTyped(list, out) {
  out.set(list);
  return true;
}

/**
 * Fills `out`, which is as long as `text`, unless a character needs more than a byte.
 * @param {string} text @param {Uint8Array} out
 */
export function copyAscii(text, out) {
  return encoder.encodeInto(text, out).read === text.length;
}

/** A value as an error message shows it. @param {unknown} value */
export function describe(value) {
  if (typeof value === "string") return JSON.stringify(value.slice(0, 40));
  if (Array.isArray(value)) return "[…]";
  return Object(value) === value ? Object.prototype.toString.call(value) : String(value);
}
