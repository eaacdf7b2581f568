import init from "#engine";
import packed from "#wasm";
import { unpackWasm } from "./unpack.ts";

let loading: Promise<unknown> | undefined;

/** Starts the one wasm instance that every player on the page shares. */
export function loadEngine(): Promise<unknown> {
  loading ??= init({ module_or_path: unpackWasm(packed) });
  return loading;
}
