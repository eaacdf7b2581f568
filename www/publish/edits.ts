// Every way in which the figure can change.
import { batch } from "@preact/signals";
import { writeListing } from "#engine";
import type { View } from "../lib/link.ts";
import { OF_INPUT, STORY } from "../player/attributes.ts";
import { measureLink } from "./destination.ts";
import { type Figure, hasStory, staged } from "./figure.ts";
import { newId } from "./library.ts";
import { figure, held, isTrace, isWriting, opening, stage, steps, view, writingStep } from "./state.ts";

/** Holds a figure, or none. Throws what a player would, and then changes nothing. */
export function hold(next: Figure | undefined, opening = held.value?.opening ?? 0): void {
  const old = held.value?.stage;
  held.value = next && { ...staged(next), opening };
  // Within a batch, the work on the old stage has not been stopped yet.
  queueMicrotask(() => old?.free());
  if (next) void measureLink();
}

/** Shows another figure. Whoever opens one with their own words has come to edit them. */
export function open(next: Figure): void {
  const { lang, theme } = view.value;
  batch(() => {
    hold({ ...next, view: { lang, theme, ...next.view } }, opening.value + 1);
    writingStep.value = undefined;
    if (hasStory(next.view) || next.unfit) isWriting.value = true;
  });
}

/** The captions end with their input, so a figure with any is left in the list as it was. */
export function setInput(run: Pick<View, "input" | "recipe">): void {
  const outdated = Object.fromEntries(
    [...OF_INPUT, "input", "recipe", "trap"].map((name) => [name, undefined]),
  );
  if (view.value.notes) keepFigure();
  const id = view.value.notes ? undefined : figure.value.id;
  hold({ ...figure.value, id, panels: undefined, view: { ...view.value, ...outdated, ...run } });
}

export function change(patch: Partial<Figure>): void {
  held.value &&= { ...held.value, figure: { ...figure.value, ...patch } };
}

export function set(attributes: View): void {
  change({ view: { ...view.value, ...attributes } });
}

/** The id under which the figure is in the author's list, or will be. A trace cannot be kept. */
const keptId = (): string | undefined => figure.value.id ?? (isTrace.value ? undefined : newId());

export function keepFigure(): void {
  change({ id: keptId() });
}

/** Takes the author's words or code, and keeps the figure. Throws past a limit. */
export function tell(story: View): void {
  const next = { ...view.value, ...story };
  stage.value.tell(next.heading ?? "", next.notes ?? "", next.listing ?? "");
  for (const name of STORY) if (!next[name]?.trim()) next[name] = undefined;
  change({ view: next, id: hasStory(next) ? keptId() : figure.value.id });
}

/** Keeps a text that the figure refused, or with none forgets it. */
export function setUnfit(subject: string, typed: string | undefined): void {
  const { [subject]: before, ...unfit } = figure.value.unfit ?? {};
  if (before === typed) return;
  if (typed !== undefined) unfit[subject] = typed;
  change({ id: keptId(), unfit: Object.keys(unfit).length > 0 ? unfit : undefined });
}

/** An author's code takes the comments of its new language for its markers. */
export function setCode(code: string | undefined): void {
  const { listing } = view.value;
  const rewritten = code && listing && writeListing(stage.value.readListing(listing), code);
  set({ code, listing: rewritten || listing });
}

export function setStep(step: number): void {
  batch(() => {
    writingStep.value = undefined;
    set({ at: stage.value.position(step) });
  });
}

/** Moves the preview. While the author writes, that does not move the step at which the figure opens. */
export function showStep(step: number): void {
  if (isWriting.value) writingStep.value = step;
  else setStep(step);
}

export function setRange(first: number, last: number): void {
  const from = first > 0 ? stage.value.position(first) : undefined;
  const to = last < steps.value ? stage.value.position(last) : undefined;
  change({ view: { ...view.value, from, to }, isWhole: !from && !to });
}

/** With none, the sheet chooses its own. */
export function setPanels(chosen: number[]): void {
  const positions = [...new Set(chosen)].sort((a, b) => a - b).map((step) => stage.value.position(step));
  change({ panels: positions.length > 0 ? positions : undefined });
}
