// The learner's code: the editor, its language, and the drafts behind it.
import { otherProblem, parameterNames } from "#engine";
import { fill, h } from "../lib/dom.ts";
import type { Lang } from "../lib/words.ts";
import { type Draft, draftOf } from "./drafts.ts";
import { Editor } from "./editor.ts";
import { LANGUAGES, type Language, RUNNABLE, runsHere, runtimeOf } from "./languages.ts";
import { button } from "./parts.ts";
import { detect, parameters } from "./pasted.ts";
import * as store from "./store.ts";
import { words } from "./words.ts";

export interface Listener {
  /** The editor now shows another draft. */
  opened(): void;
  edited(): void;
  check(): void;
}

function chosenLanguage(): Language {
  const chosen = store.load("language");
  return runsHere(chosen) ? chosen : "javascript";
}

export class Source {
  readonly editor: Editor;
  readonly select = h("select", {}, ...RUNNABLE.map((id) => new Option(LANGUAGES[id].name, id)));
  readonly #unsaved = h("p", { className: "ck-unsaved", role: "status" });
  readonly #others = h("details", { className: "ck-drafts" });
  readonly notices = [this.#unsaved, this.#others];
  readonly #listener: Listener;

  problem = "";
  language = chosenLanguage();
  #lang: Lang = "en";
  /** The editor's text as the draft last heard it, which tells our own changes from the learner's. */
  #heard = "";

  constructor(listener: Listener) {
    this.#listener = listener;
    this.editor = new Editor((isTyped) => this.#edited(isTyped), listener.check);
    this.select.onchange = () => this.#choose(this.select.value as Language);
  }

  get code(): string {
    return this.editor.code;
  }

  get #draft(): Draft {
    return draftOf(this.problem, this.language);
  }

  show(problem: string, lang: Lang): void {
    this.#lang = lang;
    if (problem === this.problem) {
      this.#draw();
      return;
    }
    this.problem = problem;
    const hasDraft = (language: Language): boolean => draftOf(problem, language).saved.trim() !== "";
    this.#open([chosenLanguage(), ...RUNNABLE].find(hasDraft) ?? chosenLanguage());
  }

  /** Takes the code along to another problem, which `go` must show. */
  carry(go: () => void): void {
    const { code, language } = this;
    const from = this.#draft;
    go();
    this.editor.open(code);
    this.#receive(language);
    if (this.#draft.isKept) from.release();
  }

  #open(language: Language): void {
    this.language = language;
    this.#heard = this.#draft.open();
    this.editor.open(this.#heard);
    this.#draw();
    this.#listener.opened();
  }

  #choose(language: Language): void {
    if (language === this.language) return;
    const { code } = this;
    const isUnclaimed = code !== "" && detect(code) !== this.language;
    store.save("language", language);
    this.#open(language);
    // Someone who pastes first and chooses the language second keeps what they pasted.
    if (isUnclaimed && this.code === "") {
      this.editor.open(code);
      this.#receive(language);
    }
  }

  #receive(language: Language): void {
    this.language = language;
    this.#heard = this.code;
    const earlier = this.#draft.saved;
    this.#draft.receive(this.code);
    this.editor.undoTo(earlier);
    this.#draw();
  }

  #edited(isTyped: boolean): void {
    const { code } = this;
    if (code === this.#heard) return;
    this.#heard = code;
    const written = detect(code) ?? this.language;
    if (written !== this.language && runsHere(written)) {
      store.save("language", written);
      this.#receive(written);
    } else if (!isTyped && (written !== this.language || otherProblem(this.problem, parameters(code)))) {
      this.#draft.receive(code);
    } else {
      this.#draft.edit(code);
    }
    this.#drawNotices();
    this.#listener.edited();
  }

  #draw(): void {
    const { language } = this;
    const placeholder = runtimeOf(language).starter(parameterNames(this.problem).join(", "));
    this.editor.configure({ language, label: words.editor[this.#lang], placeholder });
    this.select.value = language;
    this.select.ariaLabel = words.language[this.#lang];
    this.#drawNotices();
  }

  #drawNotices(): void {
    const [lang, draft] = [this.#lang, this.#draft];
    const warning = draft.isKept ? "" : words.notSaved[lang];
    if (this.#unsaved.textContent !== warning) this.#unsaved.textContent = warning;
    const act = (label: string, action: () => void): HTMLElement =>
      button("button small", label, () => {
        action();
        this.#drawNotices();
        this.editor.goTo(1);
      });
    const item = (text: string): HTMLElement[] => [
      h("pre", { className: "ck-output", tabIndex: 0, translate: false }, text),
      h(
        "div",
        { className: "ck-actions" },
        act(words.openDraft[lang], () => {
          draft.swap(text);
          this.#open(this.language);
        }),
        act(words.deleteDraft[lang], () => draft.delete(text)),
      ),
    ];
    const { others } = draft;
    this.#others.hidden = others.length === 0;
    fill(this.#others, h("summary", {}, words.otherDrafts(others.length)[lang]), ...others.flatMap(item));
  }
}
