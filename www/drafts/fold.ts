// The texts that were set aside, folded away under their editor.
import { fill, h } from "../lib/dom.ts";
import { type Lang, text } from "../lib/words.ts";
import type { StoredDraft } from "../store/draft.ts";

/** A text is shown only so that it can be told from the others. */
const LONGEST_SHOWN = 4000;
const OPEN = text("Open this draft", "열기");
const DELETE = text("Delete", "삭제");
const DELETED = text("Deleted.", "삭제했습니다.");
const UNDO = text("Bring it back", "되돌리기");

export interface FoldListener {
  /** A text as its writer knows it. */
  describe(kept: string): string;
  open(kept: string): void;
  /** A text was deleted, or brought back. */
  changed(): void;
}

const button = (label: string, onclick: () => void): HTMLElement =>
  h("button", { type: "button", className: "button", onclick }, label);

export class DraftsFold {
  readonly #title = h("summary");
  readonly box = h("details", { className: "drafts", hidden: true });
  readonly #listener: FoldListener;
  /** What the rows were made from. */
  #shown: unknown[] = [];

  constructor(listener: FoldListener) {
    this.#listener = listener;
  }

  show(draft: StoredDraft, texts: string[], title: string, lang: Lang): void {
    const wanted = [draft, lang, ...texts];
    this.#title.textContent = texts.length > 0 ? title : DELETED[lang];
    if (wanted.length === this.#shown.length && wanted.every((it, index) => it === this.#shown[index]))
      return;
    this.#shown = wanted;
    this.box.hidden = texts.length === 0;
    fill(this.box, this.#title, ...texts.map((kept) => this.#row(draft, kept, lang)));
  }

  #row(draft: StoredDraft, kept: string, lang: Lang): HTMLElement {
    const undo = button(UNDO[lang], () => {
      draft.putAside(kept);
      this.#listener.changed();
      this.#title.focus();
    });
    // The row keeps its height, or a double tap would delete the next one too.
    const remove = button(DELETE[lang], () => {
      row.style.minHeight = `${row.offsetHeight}px`;
      fill(row, h("p", { className: "chips" }, DELETED[lang], undo));
      undo.focus();
      draft.delete(kept);
      this.#shown = this.#shown.filter((other, index) => index < 2 || other !== kept);
      this.#listener.changed();
    });
    const row = h(
      "div",
      {},
      h("pre", { tabIndex: 0, translate: false }, this.#listener.describe(kept).slice(0, LONGEST_SHOWN)),
      h(
        "div",
        { className: "chips" },
        button(OPEN[lang], () => this.#listener.open(kept)),
        remove,
      ),
    );
    return row;
  }
}
