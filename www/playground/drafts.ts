// Each problem's input: the one on show, and the learner's own, which is kept across visits.
import type { View } from "../lib/link.ts";
import { recall, remember } from "../lib/storage.ts";

export type Draft = Pick<View, "input" | "recipe" | "case" | "trap">;

export function draftOf({ input, recipe, case: chosen, trap }: View): Draft {
  return { input, recipe, case: chosen, trap };
}

function stored(problem: string): Draft | undefined {
  try {
    const { input, recipe, case: chosen } = JSON.parse(recall(`draft.${problem}`) ?? "{}");
    const text = (value: unknown) => (typeof value === "string" && value.trim() ? value : undefined);
    const draft = { input: text(input), recipe: text(recipe), case: text(chosen) };
    return draft.input || draft.recipe ? draft : undefined;
  } catch {
    return undefined;
  }
}

export class Drafts {
  /** What each problem last showed on this visit: perhaps an example, a trap or a link's input. */
  #shown = new Map<string, Draft>();
  #own = new Map<string, Draft | undefined>();
  #unsaved = new Set<string>();

  get(problem: string): Draft {
    return this.#shown.get(problem) ?? this.own(problem) ?? {};
  }

  hold(problem: string, view: View): void {
    this.#shown.set(problem, draftOf(view));
  }

  own(problem: string): Draft | undefined {
    if (!this.#own.has(problem)) this.#own.set(problem, stored(problem));
    return this.#own.get(problem);
  }

  save(problem: string, own: Draft | undefined): void {
    this.#own.set(problem, own);
    const isKept = remember(`draft.${problem}`, JSON.stringify(own ?? {}));
    this.#unsaved[isKept ? "delete" : "add"](problem);
  }

  /** Whether storage refused the learner's latest edit. */
  isUnsaved(problem: string): boolean {
    return this.#unsaved.has(problem);
  }
}
