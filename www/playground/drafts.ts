// Each problem's input, kept across problems and visits.
import type { View } from "../lib/link.ts";
import { recall, remember } from "../lib/storage.ts";

export type Draft = Pick<View, "input" | "recipe" | "case">;

export class Drafts {
  /** What each problem last showed on this visit. It may have come from a link, and so not be the user's to save. */
  #shown = new Map<string, Draft>();

  get(problem: string): Draft {
    return this.#shown.get(problem) ?? this.saved(problem);
  }

  saved(problem: string): Draft {
    try {
      const { input, recipe, case: chosen } = JSON.parse(recall(`draft.${problem}`) ?? "{}");
      const text = (value: unknown) => (typeof value === "string" ? value : undefined);
      return { input: text(input), recipe: text(recipe), case: text(chosen) };
    } catch {
      return {};
    }
  }

  hold(problem: string, { input, recipe, case: chosen }: Draft): void {
    this.#shown.set(problem, { input, recipe, case: chosen });
  }

  save(problem: string, draft: Draft): void {
    remember(`draft.${problem}`, JSON.stringify(draft));
  }
}
