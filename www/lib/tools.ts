import init from "#engine";
import { inflate } from "./deflate.ts";
import { load } from "./load.ts";

/** Starts the engine of an on-demand part. Its wasm comes from tools.js, which the parts share. */
export async function loadTools(): Promise<void> {
  // Starting is the test of what arrived, so a damaged wasm is fetched again too.
  await load("tools.js", async (packed) => {
    if (typeof packed !== "string") return false;
    await init({ module_or_path: await new Response(inflate(packed)).arrayBuffer() });
    return true;
  });
}
