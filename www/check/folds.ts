// The two folded panels, for code that cannot run in the page.
import { type Compiled, type Text, testCommand } from "#engine";
import { h } from "../lib/dom.ts";
import type { Lang } from "../lib/words.ts";
import { blockPanel, hasBlock } from "./block.ts";
import type { Host } from "./mount.ts";
import { detect } from "./pasted.ts";
import { quizPanel } from "./quiz.ts";
import { words } from "./words.ts";

export class Folds {
  readonly block = this.#fold();
  readonly quiz = this.#fold();
  readonly #host: Host;

  #problem = "";
  #lang: Lang = "en";
  #compiled: Compiled = "java";
  /** The editor's code, if a test block is for it. */
  #code = "";

  constructor(host: Host) {
    this.#host = host;
  }

  show(problem: string, lang: Lang, code: string, language: string): void {
    const written = detect(code) ?? language;
    if (hasBlock(written)) this.#compiled = written;
    [this.#problem, this.#lang, this.#code] = [problem, lang, hasBlock(written) ? code : ""];
    this.#draw();
  }

  open(panel: HTMLDetailsElement): void {
    panel.open = true;
    this.#draw();
  }

  #fold(): HTMLDetailsElement {
    const properties = { className: "card ck-fold", ontoggle: () => this.#draw() };
    return h("details", properties, h("summary", {}, h("h2")), h("div"));
  }

  /** A panel is built when it opens, and again only when what it shows has changed. */
  #draw(): void {
    const [problem, lang, compiled, code] = [this.#problem, this.#lang, this.#compiled, this.#code];
    const draw = (panel: HTMLDetailsElement, heading: Text, key: string, build: () => HTMLElement): void => {
      panel.querySelector("h2")?.replaceChildren(heading[lang]);
      if (!panel.open || panel.dataset.shows === key) return;
      panel.dataset.shows = key;
      panel.lastElementChild?.replaceWith(build());
    };
    const key = `${problem} ${lang}`;
    draw(this.block, words.blockHeading, `${key} ${testCommand(compiled, code)}`, () =>
      blockPanel(problem, lang, compiled, code),
    );
    draw(this.quiz, words.quizHeading, key, () => quizPanel(problem, lang, this.#host));
  }
}
