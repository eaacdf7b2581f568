// The entry of the npm package. The build puts the wasm inside it, so that it needs no init call, and no
// bundler needs a setting to find a second file.
import { initSync } from "../pkg/stepstones.js";
import bytes from "../pkg/stepstones_bg.wasm";

const wasm = initSync({ module: bytes });

export * from "../pkg/stepstones.js";

/** Lets code written for wasm-bindgen's output, which awaits `init()`, run unchanged. */
export default async function init() {
  return wasm;
}
