// CodeMirror, set up for pasted solutions.
import { defaultKeymap, history, historyKeymap, indentWithTab } from "@codemirror/commands";
import { bracketMatching, indentUnit, syntaxHighlighting } from "@codemirror/language";
import { Compartment, EditorState, type Extension, StateEffect, StateField } from "@codemirror/state";
import { Decoration, EditorView, keymap, lineNumbers, placeholder } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";
import { type Language, runtimeOf } from "./languages.ts";

export interface Settings {
  language: Language;
  label: string;
  placeholder: string;
}

/** An edit that adds more characters than this at once was pasted, dropped or undone. */
const MOST_TYPED = 20;

const markLine = StateEffect.define<number>();

/** The line that a report blames, until the next edit. */
const markedLine = StateField.define({
  create: () => Decoration.none,
  update(marks, change) {
    const line = change.effects.find((effect) => effect.is(markLine))?.value;
    if (line === undefined) return change.docChanged ? Decoration.none : marks;
    if (line < 1 || line > change.newDoc.lines) return Decoration.none;
    return Decoration.set(Decoration.line({ class: "ck-blamed" }).range(change.newDoc.line(line).from));
  },
  provide: (field) => EditorView.decorations.from(field),
});

export class Editor {
  readonly #view = new EditorView();
  readonly #settings = new Compartment();
  readonly #extensions: Extension;

  constructor(onEdit: (isTyped: boolean) => void, onCheck: () => void) {
    const check = (): boolean => {
      onCheck();
      return true;
    };
    this.#extensions = [
      keymap.of([{ key: "Mod-Enter", run: check }, indentWithTab, ...defaultKeymap, ...historyKeymap]),
      history(),
      lineNumbers(),
      bracketMatching(),
      indentUnit.of("    "),
      syntaxHighlighting(classHighlighter),
      markedLine,
      EditorView.updateListener.of(({ docChanged, changes }) => {
        let added = 0;
        changes.iterChangedRanges((_from, _to, start, end) => {
          added += end - start;
        });
        // Deferred, since CodeMirror allows no change while it reports one.
        if (docChanged) queueMicrotask(() => onEdit(added <= MOST_TYPED));
      }),
    ];
  }

  get dom(): HTMLElement {
    return this.#view.dom;
  }

  get code(): string {
    return this.#view.state.doc.toString();
  }

  /** Shows another draft, with an undo history of its own. */
  open(code: string): void {
    this.#view.setState(
      EditorState.create({ doc: code, extensions: [this.#extensions, this.#settings.of([])] }),
    );
  }

  /** Keeps the code on show, and makes Undo bring back `draft`. */
  undoTo(draft: string): void {
    const { doc, selection } = this.#view.state;
    this.open(draft);
    this.#view.dispatch({ changes: { from: 0, to: this.#view.state.doc.length, insert: doc }, selection });
  }

  replace(code: string): void {
    this.#view.dispatch({ changes: { from: 0, to: this.#view.state.doc.length, insert: code } });
  }

  configure(settings: Settings): void {
    const extensions = [
      runtimeOf(settings.language).grammar,
      EditorView.contentAttributes.of({ "aria-label": settings.label, tabindex: "0" }),
      placeholder(settings.placeholder),
    ];
    this.#view.dispatch({ effects: this.#settings.reconfigure(extensions) });
  }

  /** Marks a line, or none, and scrolls the editor to it. The page stays where it is, for the report. */
  blame(line = 0): void {
    const view = this.#view;
    view.dispatch({ effects: markLine.of(line) });
    if (line > 0) view.scrollDOM.scrollTop = line * view.defaultLineHeight - view.scrollDOM.clientHeight / 2;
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
