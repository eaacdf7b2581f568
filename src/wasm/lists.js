// Bulk copies into wasm memory. `TypedArray.set` alone would turn "3", null and true into numbers, and a
// call from wasm for each item would cost more than solving.

/** The length of a plain or typed array, or -1. @param {unknown} list */
export function lengthOf(list) {
  return Array.isArray(list) || ArrayBuffer.isView(list) ? (list.length ?? -1) : -1;
}

/** Fills `out`, unless an item is not a number. @param {ArrayLike<unknown>} list @param {Float64Array} out */
export function copyNumbers(list, out) {
  for (let index = 0; index < out.length; index++) {
    const item = list[index];
    if (typeof item !== "number") return false;
    out[index] = item;
  }
  return true;
}

/** A value as an error message shows it. @param {unknown} value */
export function describe(value) {
  if (typeof value === "string") return JSON.stringify(value.slice(0, 40));
  if (Array.isArray(value)) return "[…]";
  return Object(value) === value ? Object.prototype.toString.call(value) : String(value);
}
