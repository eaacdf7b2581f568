// CodeMirror, set up for pasted solutions.
import { defaultKeymap, history, historyKeymap, indentWithTab } from "@codemirror/commands";
import { bracketMatching, indentUnit, syntaxHighlighting } from "@codemirror/language";
import {
  Compartment,
  EditorState,
  type Extension,
  StateEffect,
  StateField,
  Transaction,
  type TransactionSpec,
} from "@codemirror/state";
import { Decoration, EditorView, keymap, lineNumbers, placeholder } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";
import { isMostOf } from "../lib/edits.ts";
import { type Language, runtimeOf } from "./languages.ts";
import { definesSolution } from "./pasted.ts";
import { wrapping } from "./wrapping.ts";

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
  isSkeleton(text: string): boolean;
  /** An edit was refused, since the code would pass `LONGEST_CODE`. */
  overflowed(): void;
  dropped(file: File): void;
}

/** An edit that adds more characters than this at once was pasted, dropped or undone. */
const MOST_TYPED = 20;
/** In characters. */
export const LONGEST_CODE = 200_000;

const markLines = StateEffect.define<number[]>();

const blamed = Decoration.line({ class: "ck-blamed" });

/** People tap anywhere and paste, so a whole solution that goes into the skeleton takes its place. */
function overSkeleton(
  change: Transaction,
  { isSkeleton }: CodeEditorListener,
): Transaction | TransactionSpec {
  const { doc, selection } = change.startState;
  const selected = doc.sliceString(selection.main.from, selection.main.to);
  if (!change.isUserEvent("input") || selected.includes("solution")) return change;
  let insert = "";
  change.changes.iterChanges((from, to, _start, _end, added) => {
    if (to - from <= selected.length) insert = added.toString();
  });
  if (!definesSolution(insert) || !isSkeleton(doc.toString())) return change;
  return {
    changes: { from: 0, to: doc.length, insert },
    selection: { anchor: insert.length },
    userEvent: "input.paste",
    scrollIntoView: true,
  };
}

/** Scrolls the editor alone to a line that is to be centred. CodeMirror would scroll the page too. */
const centring = EditorView.scrollHandler.of((view, { head }, { y }) => {
  if (y !== "center") return false;
  view.scrollDOM.scrollTop = view.lineBlockAt(head).top - view.scrollDOM.clientHeight / 3;
  return true;
});

/** The lines that a report blames, until the next edit. */
const markedLines = StateField.define({
  create: () => Decoration.none,
  update(marks, { effects, docChanged, newDoc }) {
    const lines = effects.find((effect) => effect.is(markLines))?.value;
    if (!lines) return docChanged ? Decoration.none : marks;
    const present = lines.filter((line) => line >= 1 && line <= newDoc.lines);
    return Decoration.set(present.map((line) => blamed.range(newDoc.line(line).from)));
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
      wrapping,
      centring,
      EditorState.transactionFilter.of((change) => overSkeleton(change, listener)),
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
    // CodeMirror watches only its frame, and not just after a change. The line numbers would drift.
    new ResizeObserver(() => this.#view.requestMeasure()).observe(this.#view.contentDOM);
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
    const [{ doc }, line = 0] = [this.#view.state, lines[0]];
    const isThere = line >= 1 && line <= doc.lines;
    const scroll = isThere ? [EditorView.scrollIntoView(doc.line(line).from, { y: "center" })] : [];
    this.#view.dispatch({ effects: [markLines.of(lines), ...scroll] });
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
