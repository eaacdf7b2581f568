// Wraps the editor's long lines under their own indent, so that code keeps its shape. The sums are in editor.css.
import { countColumn, type Extension, type Range } from "@codemirror/state";
import { Decoration, type DecorationSet, EditorView, ViewPlugin, type ViewUpdate } from "@codemirror/view";

const SPACES = Decoration.mark({ class: "ck-indent" });
const TABS = Decoration.mark({ class: "ck-indent ck-tabs" });

function indentsOf({ state, viewportLineBlocks }: EditorView): DecorationSet {
  const marks = viewportLineBlocks.flatMap(({ from }): Range<Decoration>[] => {
    const indent = /^[ \t]+/.exec(state.doc.lineAt(from).text)?.[0];
    if (!indent) return [];
    const style = `--columns: ${countColumn(indent, state.tabSize)}`;
    return [
      Decoration.line({ attributes: { style } }).range(from),
      (indent.includes("\t") ? TABS : SPACES).range(from, from + indent.length),
    ];
  });
  return Decoration.set(marks);
}

class Indents {
  marks: DecorationSet;

  constructor(view: EditorView) {
    this.marks = indentsOf(view);
  }

  update({ view, docChanged, viewportChanged }: ViewUpdate): void {
    if (docChanged || viewportChanged) this.marks = indentsOf(view);
  }
}

export const wrapping: Extension = [
  EditorView.lineWrapping,
  ViewPlugin.fromClass(Indents, { decorations: ({ marks }) => marks }),
];
