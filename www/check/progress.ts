// A progress bar, with a line on what is happening.
import type { Text } from "#engine";
import { h } from "../lib/dom.ts";
import type { Lang } from "../lib/words.ts";
import { words } from "./words.ts";

export class Progress {
  readonly #bar = h("progress");
  readonly #activity = h("p", { className: "ck-small" });
  readonly root = h("div", { className: "ck-progress" }, this.#bar, this.#activity);

  /** `share` runs from 0 to 1, and is absent where nobody can tell. */
  show(lang: Lang, activity: Text, share?: number): void {
    this.#bar.ariaLabel = words.progress[lang];
    this.#activity.textContent = activity[lang];
    if (share === undefined) this.#bar.removeAttribute("value");
    else this.#bar.value = share;
  }
}
