// What a learner has written. It outlives the page where storage allows, and lasts for the visit where it does not.
import { signal } from "@preact/signals";
import { recall, remember, storedKeys } from "../lib/storage.ts";

/** What storage refused. Every write replaces the map, so whatever read a text derives from this. */
const unsaved = signal<ReadonlyMap<string, string>>(new Map());

export const load = (key: string): string | undefined => unsaved.value.get(key) ?? recall(key);

export const keys = (): string[] => [...new Set([...storedKeys(), ...unsaved.value.keys()])];

export const isSaved = (key: string): boolean => !unsaved.value.has(key);

/** Keeps a value for this visit alone, and leaves what storage holds. */
export function hold(key: string, value: string): void {
  unsaved.value = new Map(unsaved.peek()).set(key, value);
}

export function save(key: string, value: string): void {
  if (remember(key, value)) unsaved.value = new Map([...unsaved.peek()].filter(([held]) => held !== key));
  else hold(key, value);
}
