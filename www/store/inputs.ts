// Each problem's inputs: the one on show, the learner's own, which is kept across visits, and their earlier ones.
import type { View } from "../lib/link.ts";
import { storedDraft } from "./draft.ts";

export type Draft = Pick<View, "input" | "recipe" | "case" | "trap">;

export function draftOf({ input, recipe, case: chosen, trap }: View): Draft {
  return { input, recipe, case: chosen, trap };
}

export const isSameInput = (one: Draft | undefined, other: Draft | undefined): boolean =>
  one?.input === other?.input && one?.recipe === other?.recipe;

export function parseDraft(stored: string): Draft | undefined {
  try {
    const { input, recipe, case: chosen } = JSON.parse(stored);
    const text = (value: unknown) => (typeof value === "string" && value.trim() ? value : undefined);
    const draft = { input: text(input), recipe: text(recipe), case: text(chosen) };
    return draft.input || draft.recipe ? draft : undefined;
  } catch {
    return undefined;
  }
}

/** What each problem last showed on this visit: perhaps an example, a trap or a link's input. */
const shown = new Map<string, Draft>();
/** The same stored text gives the same object. */
const parsed = new Map<string, { stored: string; draft?: Draft }>();

export function lastInput(problem: string): Draft {
  return shown.get(problem) ?? ownInput(problem) ?? {};
}

export function holdInput(view: View): void {
  shown.set(view.problem ?? "", draftOf(view));
}

export function ownInput(problem: string): Draft | undefined {
  const stored = storedDraft(problem).open();
  if (parsed.get(problem)?.stored !== stored) parsed.set(problem, { stored, draft: parseDraft(stored) });
  return parsed.get(problem)?.draft;
}

export const isOwnShown = (problem: string): boolean => isSameInput(ownInput(problem), lastInput(problem));

/** The inputs that were set aside, as they are stored. */
export function earlierInputs(problem: string): string[] {
  const { saved, texts } = storedDraft(problem);
  return texts.filter((text) => text !== saved);
}

export function knownTexts(problem: string): string[] {
  const drafts = [lastInput(problem), ownInput(problem), ...earlierInputs(problem).map(parseDraft)];
  return drafts.flatMap((draft) => draft?.input ?? []);
}

/** If the new input `replaces` the saved one, rather than edits it, that is set aside. */
export function saveInput(problem: string, own: Draft | undefined, replaces: boolean): void {
  const draft = own?.recipe || own?.input?.trim() ? own : undefined;
  const [kept, stored] = [storedDraft(problem), draft ? JSON.stringify(draft) : ""];
  // An input that storage had no room for would only keep the next ones out.
  const setsAside = ownInput(problem) && replaces && kept.isKept;
  parsed.set(problem, { stored, draft });
  if (setsAside) kept.replace(stored);
  else kept.edit(stored);
}
