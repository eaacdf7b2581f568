// A problem's input, or its code in one language. Only an edit of a text replaces that text: any other is set aside.
import { batch } from "@preact/signals";
import { keepForGood, recall } from "../lib/storage.ts";
import * as kept from "./kept.ts";

/** How version 1 may store an input that has been emptied. */
const EMPTY_INPUT = /^\{("input":"( |\\[nt])*")?\}$/;

const opened = new Map<string, StoredDraft>();

/** An input is named as its problem is, and code as `stones.python`. */
export function storedDraft(name: string): StoredDraft {
  const draft = opened.get(name) ?? new StoredDraft(name);
  opened.set(name, draft);
  return draft;
}

export function draftNames(): string[] {
  return kept.keys().flatMap((key) => /^(?:check\.)?draft\.(.+)/.exec(key)?.[1] ?? []);
}

export class StoredDraft {
  readonly #key: string;
  readonly #asideKey: string;
  /** The text that the editor shows. It differs from the saved one if it was received, or another tab has saved. */
  #shown = "";
  #isReceived = false;
  /** The texts that were set aside may be megabytes long, and every key that is typed asks for them. */
  #parsed = { stored: "[]", texts: [] as string[] };

  constructor(name: string) {
    const owner = name.includes(".") ? "check." : "";
    this.#key = `${owner}draft.${name}`;
    this.#asideKey = `${owner}aside.${name}`;
  }

  get saved(): string {
    return kept.load(this.#key)?.replace(EMPTY_INPUT, "") ?? "";
  }

  /** Whether the text on show would survive a reload. */
  get isKept(): boolean {
    return this.#shown === "" || kept.isSaved(this.#isReceived ? this.#asideKey : this.#key);
  }

  /** The saved text, then those that were set aside. */
  get texts(): string[] {
    return [...new Set([this.saved, ...this.#aside])].filter((text) => text.trim());
  }

  /** The texts that are kept beside the one on show. */
  get others(): string[] {
    return this.texts.filter((text) => text !== this.#shown);
  }

  /** The text that an editor would open on. */
  get current(): string {
    return this.#isReceived ? this.#shown : this.saved;
  }

  /** The text to show. */
  open(): string {
    this.#shown = this.current;
    return this.#shown;
  }

  /** Shows code that came from another problem or language. It does not replace the saved text. */
  receive(code: string): void {
    if (!this.saved.trim() || this.saved === code) {
      this.#show(code, this.#aside);
      return;
    }
    [this.#shown, this.#isReceived] = [code, true];
    this.#setAside([code, ...this.#aside]);
  }

  /** Forgets received code that has moved on to its own problem. */
  release(): void {
    if (this.#isReceived) this.#setAside(this.#aside.filter((text) => text !== this.#shown));
    this.#isReceived = false;
  }

  edit(code: string): void {
    // Undo may lead from received code back to the saved text. Both then stay.
    this.#show(code, code === this.saved ? this.#aside : this.others);
  }

  /** Shows a whole other text, and keeps the one that was on show. */
  replace(other: string): void {
    this.#show(other, [this.#shown, ...this.others]);
  }

  /** Takes texts from a file. The first is the saved one only if there is none. Tells whether storage took them. */
  add(texts: string[]): boolean {
    const [first = "", ...rest] = [...this.texts, ...texts];
    this.#keep(first, rest);
    return kept.isSaved(this.#key) && kept.isSaved(this.#asideKey);
  }

  putAside(text: string): void {
    this.#keep(this.saved, [...this.texts, text]);
  }

  delete(other: string): void {
    const texts = this.texts.filter((text) => text !== other);
    if (other === this.saved) this.#show(this.#shown, texts);
    else this.#keep(this.saved, texts);
  }

  #show(code: string, aside: string[]): void {
    [this.#shown, this.#isReceived] = [code, false];
    this.#keep(code, aside);
  }

  #keep(code: string, aside: string[]): void {
    const before = recall(this.#key) ?? "";
    // The text is moved, not copied, since storage may have room for only one of it. Nothing may see it halfway.
    batch(() => {
      kept.save(this.#key, code);
      this.#setAside(aside.filter((text) => text !== code));
      if (this.#aside.length > 0 && !kept.isSaved(this.#asideKey)) {
        kept.save(this.#key, before);
        kept.hold(this.#key, code);
      } else if (!kept.isSaved(this.#key)) {
        kept.save(this.#key, code);
      }
    });
    if (code) keepForGood();
  }

  get #aside(): string[] {
    const stored = kept.load(this.#asideKey) ?? "[]";
    try {
      if (stored !== this.#parsed.stored) this.#parsed = { stored, texts: JSON.parse(stored).map(String) };
      return this.#parsed.texts;
    } catch {
      return [];
    }
  }

  #setAside(texts: string[]): void {
    const [list, before] = [[...new Set(texts)].filter((text) => text.trim()), this.#aside];
    const isSame = list.length === before.length && list.every((text, index) => text === before[index]);
    if (!isSame || !kept.isSaved(this.#asideKey)) kept.save(this.#asideKey, JSON.stringify(list));
  }
}
