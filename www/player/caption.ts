// The sentence under the picture: ours, or on some rounds the author's.
import { fill, h } from "../lib/dom.ts";
import { type Lang, text } from "../lib/words.ts";

const SMALLEST_FONT = 10;
const OWN = text("Author’s note", "글쓴이 메모");

export class Caption {
  #sentence = h("p", { className: "caption", ariaLive: "polite", ariaAtomic: "true" });
  /** Unseen copies of the author's notes, which keep the box as tall as the longest of them needs. */
  #spacers = h("div", { className: "spacers" });
  readonly box = h("div", { className: "words" }, this.#sentence, this.#spacers);

  configure(notes: string[], lang: Lang): void {
    this.#sentence.dataset.label = OWN[lang];
    const spacers = notes.map((note) => {
      const spacer = h("p", { className: "own" });
      Object.assign(spacer.dataset, { label: OWN[lang], note });
      return spacer;
    });
    fill(this.#spacers, ...spacers);
  }

  show(sentence: string, isOwn: boolean): void {
    this.#sentence.classList.toggle("own", isOwn);
    // A note lasts a whole round, and a screen reader should hear it once.
    if (sentence !== this.#sentence.textContent) this.#sentence.textContent = sentence;
    this.fit();
  }

  /** The box never grows from step to step, so a long sentence of ours is set smaller. */
  fit(): void {
    const sentence = this.#sentence;
    sentence.style.fontSize = "";
    for (let size = 13; size >= SMALLEST_FONT && sentence.scrollHeight > sentence.clientHeight; size--) {
      sentence.style.fontSize = `${size}px`;
    }
  }

  /** False where captions would come too fast, or unasked, for a screen reader. */
  set announces(announces: boolean) {
    this.#sentence.ariaLive = announces ? "polite" : "off";
  }
}
