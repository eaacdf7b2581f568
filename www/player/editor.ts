// The text box of an `editable` player.
import type { Source } from "#engine";
import { h } from "../lib/dom.ts";
import { type Lang, text } from "../lib/words.ts";

/** A text box that holds more than this makes typing slow. */
export const LONGEST_SHOWN_TEXT = 20_000;

export class Editor {
  #name = h("span");
  #field = h("textarea", { rows: 2, spellcheck: false, autocapitalize: "off", translate: false });
  #notes = h("p");
  readonly box = h("div", { className: "editor" }, h("label", {}, this.#name, this.#field), this.#notes);

  constructor(edit: (input: string) => void) {
    this.#field.oninput = () => edit(this.#field.value);
  }

  /** `source` is absent while the input is refused. */
  show(input: string | null, source: Source | undefined, lang: Lang): void {
    const value = input ?? source?.text() ?? "";
    if (value !== this.#field.value) this.#field.value = value.length > LONGEST_SHOWN_TEXT ? "" : value;
    // The box is sized for what it was given, and does not jump while the reader types.
    if (!this.#field.matches(":focus")) this.#field.rows = /\n.*\n|.{90}/.test(this.#field.value) ? 4 : 2;
    this.#name.textContent = text("Input", "입력")[lang];
    this.#field.placeholder = value
      ? text("Too long to show. Type to replace it.", "너무 길어 표시하지 않습니다. 새로 입력하면 바뀝니다.")[
          lang
        ]
      : "";
    this.#notes.textContent = source?.notes(lang) ?? "";
  }
}
