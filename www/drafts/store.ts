// What a learner has written. It outlives the page where storage allows, and lasts for the visit where it does not.
import { recall, remember, storedKeys } from "../lib/storage.ts";

const unsaved = new Map<string, string>();

export const load = (key: string): string | undefined => unsaved.get(key) ?? recall(key);

export const keys = (): string[] => [...new Set([...storedKeys(), ...unsaved.keys()])];

export const isSaved = (key: string): boolean => !unsaved.has(key);

/** Keeps a value for this visit alone, and leaves what storage holds. */
export function hold(key: string, value: string): void {
  unsaved.set(key, value);
}

export function save(key: string, value: string): void {
  if (remember(key, value)) unsaved.delete(key);
  else hold(key, value);
}
