import { load } from "./load.ts";

/** Fetches the second script, which defines its elements and gives the player practice. */
export function loadLearn(): Promise<unknown> {
  return load("stepstones-learn.js");
}
