// Drafts outlive the page where storage allows, and last for the visit where it does not.
import { recall, remember } from "../lib/storage.ts";

const unsaved = new Map<string, string>();

export const load = (key: string): string | undefined => unsaved.get(key) ?? recall(`check.${key}`);

export function save(key: string, value: string): void {
  if (remember(`check.${key}`, value)) unsaved.delete(key);
  else unsaved.set(key, value);
}
