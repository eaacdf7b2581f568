// What the reader has chosen for the whole site. The lessons and the player read the same keys of storage.
import { signal } from "@preact/signals";
import { forget, recall, remember } from "../lib/storage.ts";

export const CHOICES = ["lang", "theme", "code"] as const;
export type Choice = (typeof CHOICES)[number];
export type Choices = Partial<Record<Choice, string>>;

// Version 1 kept the checker's language apart. That is the one that the learner writes in.
const written = recall("check.language");
if (written && remember("code", written)) forget("check.language");

export const choices = signal<Choices>(Object.fromEntries(CHOICES.map((name) => [name, recall(name)])));

/** Those made since a link last decided them. Back leaves them alone. */
export const freshChoices = new Set<Choice>();

export function keepChoice(name: Choice, value: string): void {
  remember(name, value);
  freshChoices.add(name);
  choices.value = { ...choices.value, [name]: value };
}
