// Each problem's inputs: the one on show, the learner's own, which is kept across visits, and their earlier ones.
import type { View } from "../lib/link.ts";
import { storedDraft } from "./draft.ts";
import { isReadyRace, problem, view } from "./view.ts";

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

export function lastInput(id: string): Draft {
  return shown.get(id) ?? ownInput(id) ?? {};
}

/** A ready-made race's input is left behind in Compare. */
export function holdInput(held: View): void {
  if (!isReadyRace(held)) shown.set(held.problem ?? "", draftOf(held));
}

export function ownInput(id: string): Draft | undefined {
  const stored = storedDraft(id).open();
  if (parsed.get(id)?.stored !== stored) parsed.set(id, { stored, draft: parseDraft(stored) });
  return parsed.get(id)?.draft;
}

export const isOwnShown = (): boolean => isSameInput(ownInput(problem.value.id), view.value);

/** The inputs that were set aside, as they are stored. */
export function earlierInputs(id: string): string[] {
  const { saved, texts } = storedDraft(id);
  return texts.filter((text) => text !== saved);
}

export function knownTexts(id: string): string[] {
  const drafts = [lastInput(id), ownInput(id), ...earlierInputs(id).map(parseDraft)];
  return drafts.flatMap((draft) => draft?.input ?? []);
}

/** If the new input `replaces` the saved one, rather than edits it, that is set aside. */
export function saveInput(id: string, own: Draft | undefined, replaces: boolean): void {
  const draft = own?.recipe || own?.input?.trim() ? own : undefined;
  const [kept, stored] = [storedDraft(id), draft ? JSON.stringify(draft) : ""];
  // An input that storage had no room for would only keep the next ones out.
  const setsAside = ownInput(id) && replaces && kept.isKept;
  parsed.set(id, { stored, draft });
  // What was last shown may be the very edit that this undoes. The caller holds what it shows next.
  shown.delete(id);
  if (setsAside) kept.replace(stored);
  else kept.edit(stored);
}
