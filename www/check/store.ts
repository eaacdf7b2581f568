// What the checker keeps. It outlives the page where storage allows, and lasts for the visit where it does not.
import { recall, remember } from "../lib/storage.ts";

const unsaved = new Map<string, string>();

export const load = (key: string): string | undefined => unsaved.get(key) ?? recall(`check.${key}`);

export const isSaved = (key: string): boolean => !unsaved.has(key);

/** Keeps a value for this visit alone, and leaves what storage holds. */
export function hold(key: string, value: string): void {
  unsaved.set(key, value);
}

export function save(key: string, value: string): void {
  if (remember(`check.${key}`, value)) unsaved.delete(key);
  else hold(key, value);
}
