import init from "#engine";
import packed from "#wasm";
import { inflate } from "./deflate.ts";

let loading: Promise<unknown> | undefined;

/** Starts the one wasm instance that every player on the page shares. */
export function loadEngine(): Promise<unknown> {
  loading ??= init({ module_or_path: new Response(inflate(packed)).arrayBuffer() });
  return loading;
}
