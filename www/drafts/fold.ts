// The texts that were set aside, folded away under their editor.
import { fill, h } from "../lib/dom.ts";
import { type Lang, text } from "../lib/words.ts";

/** A text is shown only so that it can be told from the others. */
const LONGEST_SHOWN = 4000;
const OPEN = text("Open this draft", "열기");
const DELETE = text("Delete", "삭제");

export interface Actions {
  /** A text as its writer knows it. */
  describe(kept: string): string;
  open(kept: string): void;
  delete(kept: string): void;
}

export class DraftsFold {
  readonly box = h("details", { className: "drafts", hidden: true });
  readonly #actions: Actions;
  #shown: string[] = [];

  constructor(actions: Actions) {
    this.#actions = actions;
  }

  show(texts: string[], title: string, lang: Lang): void {
    const wanted = [title, ...texts];
    if (wanted.length === this.#shown.length && wanted.every((it, index) => it === this.#shown[index]))
      return;
    this.#shown = wanted;
    const button = (label: string, onclick: () => void) =>
      h("button", { type: "button", className: "button", onclick }, label);
    const item = (kept: string): HTMLElement[] => [
      h("pre", { tabIndex: 0, translate: false }, this.#actions.describe(kept).slice(0, LONGEST_SHOWN)),
      h(
        "div",
        { className: "chips" },
        button(OPEN[lang], () => this.#actions.open(kept)),
        button(DELETE[lang], () => this.#actions.delete(kept)),
      ),
    ];
    this.box.hidden = texts.length === 0;
    fill(this.box, h("summary", {}, title), ...texts.flatMap(item));
  }
}
