// The checker's part of the playground's first load. Everything else is fetched when the view opens.
import type { StoredDraft } from "../drafts/draft.ts";
import { fill, h } from "../lib/dom.ts";
import { load, wayOn } from "../lib/load.ts";
import { asRefusal, type Lang, text } from "../lib/words.ts";

import type { Lesson } from "../playground/app.ts";

export interface Host {
  /** Opens the Watch view on this input, and plays it. */
  play(inputText: string, lesson?: Lesson): void;
  setProblem(id: string): void;
  /** The page holds the drafts, so that its file has even those that storage refused. */
  storedDraft(name: string): StoredDraft;
}

export interface Checker {
  show(problem: string, lang: Lang): void;
}

const loadOpener = (): Promise<typeof mountCheck> =>
  load("check/open.js", (offered) => typeof offered === "function");

export function mountCheck(container: HTMLElement, host: Host): Checker {
  let checker: Checker | undefined;
  let shown: Parameters<Checker["show"]>;
  async function show(): Promise<void> {
    try {
      // Not awaited once loaded, so that a change of problem shows at once.
      const open = checker ? undefined : await loadOpener();
      checker ??= open?.(container, host);
    } catch (thrown) {
      const [, lang] = shown;
      const { label, take } = wayOn(
        thrown,
        show,
        text("Could not load. Try again", "불러오지 못했습니다. 다시 시도"),
      );
      fill(
        container,
        h("p", { className: "card", role: "status" }, asRefusal(thrown).text[lang]),
        h("button", { className: "button", onclick: take }, label[lang]),
      );
    }
    checker?.show(...shown);
  }
  return {
    show(...latest) {
      shown = latest;
      void show();
    },
  };
}
