// The learner's code: the editor, its language, and the drafts behind it.
import { otherProblem, parameterNames, type Text } from "#engine";
import type { StoredDraft } from "../drafts/draft.ts";
import { DraftsFold } from "../drafts/fold.ts";
import * as store from "../drafts/store.ts";
import { h } from "../lib/dom.ts";
import { GARBLED, NOT_UTF8, readFile } from "../lib/files.ts";
import { asRefusal, grouped, type Lang } from "../lib/words.ts";
import { CodeEditor, type Edit, LONGEST_CODE } from "./editor.ts";
import { LANGUAGES, type Language, RUNNABLE, runsHere, runtimeOf } from "./languages.ts";
import { detect, parameters } from "./pasted.ts";
import { words } from "./words.ts";

const LARGEST_FILE_MB = 1;

export interface SourceListener {
  storedDraft(name: string): StoredDraft;
  /** The editor now shows another draft. */
  opened(): void;
  edited(): void;
  check(): void;
}

function chosenLanguage(): Language {
  const chosen = store.load("check.language");
  return runsHere(chosen) ? chosen : "javascript";
}

export class Source {
  readonly editor: CodeEditor;
  readonly select = h("select", {}, ...RUNNABLE.map((id) => new Option(LANGUAGES[id].name, id)));
  readonly #warning = h("p", { className: "ck-warning", role: "status" });
  readonly #others = new DraftsFold({
    describe: (code) => code,
    open: (code) => {
      this.#draft.replace(code);
      this.#open(this.language);
      this.editor.goTo(1);
    },
    changed: () => this.#drawNotices(),
  });
  readonly notices = [this.#warning, this.#others.box];
  readonly #listener: SourceListener;

  problem = "";
  language = chosenLanguage();
  #lang: Lang = "en";
  /** The editor's text as the draft last heard it, which tells our own changes from the learner's. */
  #heard = "";
  /** The languages that had a draft when the problem was last shown. */
  #drafted: Language[] = [];

  constructor(listener: SourceListener) {
    this.#listener = listener;
    this.editor = new CodeEditor({
      edited: (edit) => this.#edited(edit),
      check: listener.check,
      overflowed: () => this.#drawNotices(words.tooLong(grouped(LONGEST_CODE))),
      dropped: (file) =>
        readFile(file, LARGEST_FILE_MB).then(
          (code) => this.editor.replace(code, "input.drop"),
          (thrown) => this.#drawNotices(asRefusal(thrown).text),
        ),
    });
    this.select.onchange = () => this.#choose(this.select.value as Language);
  }

  get code(): string {
    return this.editor.code;
  }

  get #draft(): StoredDraft {
    return this.#listener.storedDraft(`${this.problem}.${this.language}`);
  }

  show(problem: string, lang: Lang): void {
    this.#lang = lang;
    const hasDraft = (language: Language) =>
      this.#listener.storedDraft(`${problem}.${language}`).saved.trim() !== "";
    const [before, drafted] = [this.#drafted, [chosenLanguage(), ...RUNNABLE].filter(hasDraft)];
    // A draft may have come from a file since.
    const hasArrived = this.code === "" && drafted.some((language) => !before.includes(language));
    const isShown = problem === this.problem && !hasArrived;
    [this.problem, this.#drafted] = [problem, drafted];
    if (isShown) this.#draw();
    else this.#open(drafted[0] ?? chosenLanguage());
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
    store.save("check.language", language);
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

  #edited({ isTyped, replaces }: Edit): void {
    const { code } = this;
    if (code === this.#heard) return;
    this.#heard = code;
    const written = detect(code) ?? this.language;
    if (written !== this.language && runsHere(written)) {
      store.save("check.language", written);
      this.#receive(written);
    } else if (!isTyped && (written !== this.language || otherProblem(this.problem, parameters(code)))) {
      this.#draft.receive(code);
    } else if (replaces) {
      this.#draft.replace(code);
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

  #drawNotices(refusal?: Text): void {
    const [lang, { isKept, others }] = [this.#lang, this.#draft];
    const warnings = [refusal, this.code.includes(GARBLED) && NOT_UTF8, !isKept && words.notSaved];
    const warning = warnings.flatMap((text) => (text ? text[lang] : [])).join(" ");
    if (this.#warning.textContent !== warning) this.#warning.textContent = warning;
    this.#others.show(this.#draft, others, words.otherDrafts(others.length)[lang], lang);
  }
}
