// dist/stepstones.js: the element, and what it offers to our own pages.
import "./element.ts";
import { maxTextBytes } from "#engine";
import { loadEngine } from "../lib/engine.ts";
import { offer } from "../lib/load.ts";
import { practiceSupply } from "./practice.ts";

/** The build puts the whole script inside this function. */
declare function stepstones(): void;

const offered = {
  /** The script's own text, for Share. A page opened from disk could not fetch it. */
  source: () => `(${stepstones})();\n`,
  loadEngine,
  maxTextBytes,
  practiceSupply,
};

export type PlayerScript = typeof offered;
offer(offered);
