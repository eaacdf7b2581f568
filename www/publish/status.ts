// How the author's last action went.
import { signal } from "@preact/signals";
import { say } from "#store";
import { asRefusal } from "../lib/words.ts";
import type { Figure } from "./figure.ts";

export interface Status {
  message: string;
  isBad?: boolean;
  /** The file whose download has begun. */
  file?: File;
}

export interface ShelfReport {
  message?: string;
  fault?: string;
  /** A pasted figure of which the list keeps another version. */
  asPasted?: Figure;
  canUndo?: boolean;
}

/** Stands under the form's actions until the figure or the form changes. */
export const status = signal<Status | undefined>(undefined);
/** Stands in “My figures”. */
export const shelfReport = signal<ShelfReport | undefined>(undefined);

export function report(message: string, isBad = false): void {
  status.value = { message, isBad };
}

export const reasonOf = (thrown: unknown): string => say(asRefusal(thrown).text);

export function sizeText(bytes: number): string {
  return bytes < 1e6 ? `${Math.ceil(bytes / 1e3)} KB` : `${(bytes / 1e6).toFixed(1)} MB`;
}
