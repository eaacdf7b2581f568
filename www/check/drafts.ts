// A problem's code in one language. Only an edit of a text replaces that text: any other is set aside.
import type { Language } from "./languages.ts";
import * as store from "./store.ts";

const opened = new Map<string, Draft>();

export function draftOf(problem: string, language: Language): Draft {
  const name = `${problem}.${language}`;
  const draft = opened.get(name) ?? new Draft(name);
  opened.set(name, draft);
  return draft;
}

export class Draft {
  readonly #key: string;
  readonly #asideKey: string;
  /** The text that the editor shows. It differs from the saved one if it was received, or another tab has saved. */
  #shown = "";
  #isReceived = false;

  constructor(name: string) {
    this.#key = `draft.${name}`;
    this.#asideKey = `aside.${name}`;
  }

  get saved(): string {
    return store.load(this.#key) ?? "";
  }

  /** Whether the text on show would survive a reload. */
  get isKept(): boolean {
    return this.#shown === "" || store.isSaved(this.#isReceived ? this.#asideKey : this.#key);
  }

  /** The texts that are kept beside the one on show. */
  get others(): string[] {
    return [...new Set([this.saved, ...this.#aside])].filter((text) => text.trim() && text !== this.#shown);
  }

  /** The text to show. */
  open(): string {
    if (!this.#isReceived) this.#shown = this.saved;
    return this.#shown;
  }

  /** Shows code that came from another problem or language. It does not replace the saved text. */
  receive(code: string): void {
    if (!this.saved.trim() || this.saved === code) {
      this.#replace(code, this.#aside);
      return;
    }
    this.#setAside([code, ...this.#aside]);
    [this.#shown, this.#isReceived] = [code, true];
  }

  /** Forgets received code that has moved on to its own problem. */
  release(): void {
    if (this.#isReceived) this.#setAside(this.#aside.filter((text) => text !== this.#shown));
    this.#isReceived = false;
  }

  edit(code: string): void {
    // Undo may lead from received code back to the saved text. Both then stay.
    this.#replace(code, code === this.saved ? this.#aside : this.others);
  }

  /** Shows one of the `others`, and keeps the text that was on show. */
  swap(other: string): void {
    this.#replace(other, [this.#shown, ...this.others]);
  }

  delete(other: string): void {
    this.#replace(
      this.#shown,
      this.others.filter((text) => text !== other),
    );
  }

  #replace(code: string, aside: string[]): void {
    this.#setAside(aside.filter((text) => text !== code));
    // With storage full, the stored text must not be overwritten before its copy is safe.
    if (this.#aside.length > 0 && !store.isSaved(this.#asideKey)) store.hold(this.#key, code);
    else store.save(this.#key, code);
    [this.#shown, this.#isReceived] = [code, false];
  }

  get #aside(): string[] {
    try {
      return JSON.parse(store.load(this.#asideKey) ?? "[]").map(String);
    } catch {
      return [];
    }
  }

  #setAside(texts: string[]): void {
    const list = JSON.stringify([...new Set(texts)].filter((text) => text.trim()));
    if (list !== JSON.stringify(this.#aside) || !store.isSaved(this.#asideKey))
      store.save(this.#asideKey, list);
  }
}
