// CodeMirror, set up for pasted solutions.
import { defaultKeymap, history, historyKeymap, indentWithTab } from "@codemirror/commands";
import { bracketMatching, indentUnit, syntaxHighlighting } from "@codemirror/language";
import {
  Compartment,
  EditorState,
  type Extension,
  type Line,
  type Range,
  StateEffect,
  StateField,
  Transaction,
} from "@codemirror/state";
import { Decoration, EditorView, keymap, lineNumbers, placeholder } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";
import { isMostOf } from "../lib/edits.ts";
import { type Language, runtimeOf } from "./languages.ts";

export interface CodeEditorSettings {
  language: Language;
  label: string;
  placeholder: string;
}

export interface Edit {
  isTyped: boolean;
  /** Whether the learner took most of the text away at once. */
  replaces: boolean;
}

export interface CodeEditorListener {
  edited(edit: Edit): void;
  /** An edit was refused, since the code would pass `LONGEST_CODE`. */
  overflowed(): void;
  dropped(file: File): void;
}

/** An edit that adds more characters than this at once was pasted, dropped or undone. */
const MOST_TYPED = 20;
/** In characters. */
export const LONGEST_CODE = 200_000;

const markLines = StateEffect.define<number[]>();

/** A blamed line wraps, and goes on under its own indent. Tab stops would move with it, so a tab gets no such indent. */
function blamed({ from, text }: Line): Range<Decoration> {
  const style = `--hang: ${text.includes("\t") ? 0 : text.search(/\S|$/) + 2}ch`;
  return Decoration.line({ class: "ck-blamed", attributes: { style } }).range(from);
}

/** The lines that a report blames, until the next edit. */
const markedLines = StateField.define({
  create: () => Decoration.none,
  update(marks, { effects, docChanged, newDoc }) {
    const lines = effects.find((effect) => effect.is(markLines))?.value;
    if (!lines) return docChanged ? Decoration.none : marks;
    const present = lines.filter((line) => line >= 1 && line <= newDoc.lines);
    return Decoration.set(present.map((line) => blamed(newDoc.line(line))));
  },
  provide: (field) => EditorView.decorations.from(field),
});

export class CodeEditor {
  /** Hears Ctrl+Enter. */
  onSubmit?: () => void;
  readonly #view = new EditorView();
  readonly #settings = new Compartment();
  readonly #extensions: Extension;
  #scrollTop = 0;

  constructor(listener: CodeEditorListener) {
    const submit = (): boolean => {
      this.onSubmit?.();
      return true;
    };
    this.#extensions = [
      keymap.of([{ key: "Mod-Enter", run: submit }, indentWithTab, ...defaultKeymap, ...historyKeymap]),
      history(),
      lineNumbers(),
      bracketMatching(),
      indentUnit.of("    "),
      syntaxHighlighting(classHighlighter),
      markedLines,
      EditorState.changeFilter.of((change) => {
        const fits = change.newDoc.length <= Math.max(LONGEST_CODE, change.startState.doc.length);
        // Only the learner's own edits are limited, so a longer draft still opens.
        if (fits || !change.isUserEvent("input")) return true;
        queueMicrotask(listener.overflowed);
        return false;
      }),
      EditorView.domEventHandlers({
        drop({ dataTransfer }) {
          const file = dataTransfer?.files[0];
          if (file) listener.dropped(file);
          return file !== undefined;
        },
      }),
      EditorView.updateListener.of(({ docChanged, changes, startState, transactions }) => {
        let [added, removed] = [0, 0];
        changes.iterChangedRanges((from, to, start, end) => {
          [added, removed] = [added + end - start, removed + to - from];
        });
        const isOwn = transactions.some((change) => change.annotation(Transaction.userEvent));
        const edit = {
          isTyped: added <= MOST_TYPED,
          replaces: isOwn && isMostOf(removed, startState.doc.length),
        };
        // Deferred, since CodeMirror allows no change while it reports one.
        if (docChanged) queueMicrotask(() => listener.edited(edit));
      }),
    ];
    this.open("");
    this.#view.scrollDOM.addEventListener("scroll", () => {
      if (this.dom.isConnected) this.#scrollTop = this.#view.scrollDOM.scrollTop;
    });
  }

  get dom(): HTMLElement {
    return this.#view.dom;
  }

  get code(): string {
    return this.#view.state.doc.toString();
  }

  /** Shows another draft, with an undo history of its own. */
  open(code: string): void {
    const settings = this.#settings.of(this.#settings.get(this.#view.state) ?? []);
    this.#view.setState(EditorState.create({ doc: code, extensions: [this.#extensions, settings] }));
  }

  /** Keeps the code on show, and makes Undo bring back `draft`. */
  undoTo(draft: string): void {
    const { doc, selection } = this.#view.state;
    this.open(draft);
    this.#view.dispatch({ changes: { from: 0, to: this.#view.state.doc.length, insert: doc }, selection });
  }

  /** With a `userEvent`, it counts as the learner's own edit. */
  replace(code: string, userEvent?: string): void {
    this.#view.dispatch({ changes: { from: 0, to: this.#view.state.doc.length, insert: code }, userEvent });
  }

  configure(settings: CodeEditorSettings): void {
    const extensions = [
      runtimeOf(settings.language).grammar,
      EditorView.contentAttributes.of({ "aria-label": settings.label, tabindex: "0" }),
      placeholder(settings.placeholder),
    ];
    this.#view.dispatch({ effects: this.#settings.reconfigure(extensions) });
  }

  /** Marks these lines alone, and scrolls the editor to the first. The page stays where it is, for the report. */
  blame(...lines: number[]): void {
    const [view, line = 0] = [this.#view, lines[0]];
    view.dispatch({ effects: markLines.of(lines) });
    if (line < 1 || line > view.state.doc.lines) return;
    this.#scrollTop = view.lineBlockAt(view.state.doc.line(line).from).top - view.scrollDOM.clientHeight / 3;
    this.restoreScroll();
  }

  /** An element that leaves the page forgets how far it was scrolled. */
  restoreScroll(): void {
    this.#view.scrollDOM.scrollTo(0, this.#scrollTop);
  }

  goTo(line: number): void {
    const { doc } = this.#view.state;
    this.#view.dispatch({
      selection: { anchor: doc.line(Math.min(line, doc.lines)).to },
      scrollIntoView: true,
    });
    this.#view.focus();
  }
}
