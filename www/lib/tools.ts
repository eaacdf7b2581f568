import init from "#engine";
import { inflate } from "./deflate.ts";
import { load } from "./load.ts";

let starting: Promise<unknown> | undefined;

/** Starts the engine of an on-demand part. Its wasm comes from tools.js, which the parts share. */
export async function loadTools(): Promise<void> {
  const packed = await load<string>("tools.js", (offered) => typeof offered === "string");
  starting ??= init({ module_or_path: new Response(inflate(packed)).arrayBuffer() });
  await starting;
}
