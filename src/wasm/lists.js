// Bulk copies into and out of wasm memory. On a plain array, `TypedArray.set` would turn "3", null and true into
// numbers, and a call from wasm for each item would cost more than solving.

const encoder = new TextEncoder();
/** How many characters are encoded at a time, so that they stay in cache. */
const CHUNK = 48 * 1024;

/** The length of a plain or typed array, or -1. @param {unknown} list */
export function lengthOf(list) {
  return Array.isArray(list) || ArrayBuffer.isView(list) ? (list.length ?? -1) : -1;
}

/** @param {unknown} item */
const isNumber = (item) => typeof item === "number";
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
  let index = 0;
  for (; index + 3 < length; index += 4) {
    const a = list[index];
    const b = list[index + 1];
    const c = list[index + 2];
    const d = list[index + 3];
    if (!(isNumber(a) && isNumber(b) && isNumber(c) && isNumber(d))) return false;
    out[index] = a;
    out[index + 1] = b;
    out[index + 2] = c;
    out[index + 3] = d;
  }
  for (; index < length; index++) {
    const item = list[index];
    if (!isNumber(item)) return false;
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
 * Fills `out`, which is as long as `text`, with a byte for each character. Past ASCII it may fail or throw.
 * @param {string} text @param {Uint8Array} out
 */
export function copyAscii(text, out) {
  if (!out.setFromBase64) return encoder.encodeInto(text, out).read === text.length;
  // Chromium's TextEncoder takes one character at a time, and its round trip through base64 is a third faster.
  for (let start = 0; start < text.length; start += CHUNK) {
    out.subarray(start).setFromBase64(btoa(text.slice(start, start + CHUNK)));
  }
  return true;
}

/** A plain array. `Array.from` is several times slower. @param {Uint32Array | Float64Array} numbers */
export function toPlain(numbers) {
  const list = new Array(numbers.length);
  for (let index = 0; index < list.length; index++) list[index] = numbers[index];
  return list;
}

/** A value as an error message shows it. @param {unknown} value */
export function describe(value) {
  if (typeof value === "string") return JSON.stringify(value.slice(0, 40));
  if (Array.isArray(value)) return "[…]";
  return Object(value) === value ? Object.prototype.toString.call(value) : String(value);
}
