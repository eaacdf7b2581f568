// A text field on the picture. The picture follows each key; leaving it while refused takes the typing back.
import type { Control } from "#engine";
import { h } from "../lib/dom.ts";
import type { Gestures, Widget } from "./widget.ts";

export class FieldWidget implements Widget {
  readonly element = h("input", {
    spellcheck: false,
    autocapitalize: "off",
    autocomplete: "off",
    enterKeyHint: "done",
    translate: false,
  });
  #gestures: Gestures;
  #isTyping = false;
  #value = "";

  constructor(key: string, gestures: Gestures) {
    this.#gestures = gestures;
    const { element } = this;
    element.oninput = () => {
      if (!this.#isTyping) gestures.begin(key);
      this.#isTyping = true;
      element.ariaInvalid = `${!gestures.apply(element.value)}`;
    };
    element.onblur = () => this.#finish(element.ariaInvalid !== "true");
    element.onkeydown = (event) => {
      if (event.isComposing) return;
      if (event.key === "Enter" && element.ariaInvalid !== "true") this.#finish(true);
      if (event.key !== "Escape") return;
      this.#finish(false);
      this.letGo();
    };
  }

  show({ kind }: Control): void {
    if (kind.type !== "field") return;
    const { value, numeric } = kind;
    // Refused text stays, to be mended, for as long as the reason is on show.
    if (!this.#isTyping && (value !== this.#value || this.element.ariaInvalid !== "true")) {
      this.element.ariaInvalid = "false";
      if (this.element.value !== value) this.element.value = value;
    }
    this.#value = value;
    this.element.inputMode = numeric ? "numeric" : "text";
  }

  letGo(): void {
    [this.#isTyping, this.element.ariaInvalid, this.element.value] = [false, "false", this.#value];
  }

  #finish(kept: boolean): void {
    if (!this.#isTyping) return;
    this.#gestures.end(kept);
    this.#isTyping = false;
    if (kept) this.element.value = this.#value;
  }
}
