// What a player's attributes ask of the engine: an input, a stage, and the steps to show.
import { Source, Stage } from "#engine";
import { caseOf, checkRange } from "./settings.ts";

/** Both live in wasm memory, which only `release` gives back. */
export interface Run {
  source?: Source;
  stage?: Stage;
}

/** The first and last steps that can be reached. */
export interface Range {
  first: number;
  last: number;
}

export function openSource(element: Element): Source {
  const get = (name: string) => element.getAttribute(name) ?? undefined;
  return new Source(get("problem") ?? "", get("input"), get("recipe"), caseOf(element));
}

/** `kept` is the input as it was read before, if it has not changed since. */
export function openRun(element: Element, kept?: Source): Run {
  const get = (name: string) => element.getAttribute(name) ?? undefined;
  const source = kept ?? openSource(element);
  try {
    return { source, stage: new Stage(source, get("approach") ?? "", get("versus") ?? "", get("chart")) };
  } catch (thrown) {
    release({ source }, { source: kept });
    throw thrown;
  }
}

/** Frees whatever of `run` is no part of `kept`. */
export function release(run: Run, kept: Run): void {
  if (run.stage !== kept.stage) run.stage?.free();
  if (run.source !== kept.source) run.source?.free();
}

export function rangeOf(element: Element, stage: Stage): Range {
  const first = stage.stepAt("from", element.getAttribute("from") || "0");
  const last = stage.stepAt("to", element.getAttribute("to") || "end");
  checkRange(first, last);
  return { first, last };
}

/** A chart at rest is shown whole. */
export function startOf(element: Element, stage: Stage, isPlaying: boolean): number {
  const usual = element.hasAttribute("chart") && !isPlaying ? "end" : "0";
  return stage.stepAt("at", element.getAttribute("at") || usual);
}

export function tell(element: Element, stage: Stage): void {
  const get = (name: string) => element.getAttribute(name) ?? "";
  stage.tell(get("heading"), get("notes"), get("listing"));
}
