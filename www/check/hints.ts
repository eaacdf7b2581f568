// The lesson's hints, as a report gives them out: one at a time, and on from the last that was read.
import { signal } from "@preact/signals";
import type { Text } from "#engine";
import hints from "#hints";
import { kept } from "#store";

/** The index of the hint that the report shows. */
export const shownHint = signal<number | undefined>(undefined);

const keyOf = (problem: string): string => `check.hints.${problem}`;
const countRead = (problem: string): number => Number(kept.load(keyOf(problem))) || 0;

/** As HTML. A problem without a lesson has none. */
export const hintsOf = (problem: string): Text[] => hints[problem] ?? [];

/** `needed` is the first hint that the code has not got past. */
export const nextHint = (problem: string, needed: number): number =>
  Math.min(Math.max(needed, countRead(problem)), hintsOf(problem).length - 1);

export function showHint(problem: string, index: number): void {
  shownHint.value = index;
  if (index >= countRead(problem)) kept.save(keyOf(problem), `${index + 1}`);
}
