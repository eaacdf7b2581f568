// Undo and redo for each problem's input, however it was changed.
import { storedDraft } from "../drafts/draft.ts";
import { icon, label } from "../lib/dom.ts";
import type { App } from "../playground/app.ts";
import { type Draft, draftOf } from "../playground/drafts.ts";
import { button } from "../playground/widgets.ts";

const MOST_DRAFTS = 200;
const MOST_CHARACTERS = 50_000_000;
const WAYS = [
  [-1, "M9 14 4 9l5-5M4 9h10a6 6 0 0 1 0 12h-3", "Undo", "실행 취소"],
  [1, "m15 14 5-5-5-5M20 9H10a6 6 0 0 0 0 12h3", "Redo", "다시 실행"],
] as const;

/** An input that was on show, the learner's saved one at that time, and those that they had set aside. */
interface Step extends Draft {
  own?: Draft;
  earlier: string[];
}

const same = (one: Draft | undefined, other: Draft) =>
  one && one.input === other.input && one.recipe === other.recipe && one.case === other.case;

export class History {
  #app: App;
  #lines = new Map<string, { drafts: Step[]; at: number }>();
  /** The burst that the newest draft came from, and the one whose change is under way. */
  #last?: object;
  #now?: object;

  constructor(app: App) {
    this.#app = app;
    app.onChange(() => this.#record());
    document.addEventListener("keydown", (event) => {
      // With a Korean layout, `key` is not a Latin letter.
      const key = /^[a-z]$/i.test(event.key) ? event.key.toUpperCase() : event.code.slice(3);
      const hasOwnUndo = (event.target as Element).matches(
        "textarea:not(#input), input:read-write, dialog *",
      );
      if (!(event.ctrlKey || event.metaKey) || event.altKey || hasOwnUndo || app.mode === "check") return;
      if (key !== "Z" && (key !== "Y" || event.metaKey)) return;
      event.preventDefault();
      this.go(key === "Y" || event.shiftKey ? 1 : -1);
    });
  }

  /** Changes of the same `burst`, such as one drag, are undone as one. */
  edit(draft: Draft, burst: object, replaces: boolean): void {
    this.#now = burst;
    this.#app.setInput(draft, "replace", replaces);
    this.#now = undefined;
  }

  go(by: number): void {
    const line = this.#line;
    const [left, draft] = [line.drafts[line.at], line.drafts[line.at + by]];
    if (!left || !draft) return;
    const { drafts, problem } = this.#app;
    // Undoing an edit also undoes what it saved. But what was set aside then, or saved by another tab, stays.
    const own = drafts.own(problem.id);
    const replaces = draft.earlier.includes(storedDraft(problem.id).saved) || own?.input !== left.own?.input;
    if (draft.own !== left.own) drafts.save(problem.id, draft.own, replaces);
    line.at += by;
    this.#last = undefined;
    this.#app.showInput(draft, "replace");
  }

  buttons(): HTMLElement[] {
    return WAYS.map(([by, path, en, ko]) => {
      const control = button(() => this.go(by), "button quiet");
      const render = () => {
        label(control, this.#app.say(en, ko));
        // A button that is really disabled would drop the focus.
        control.ariaDisabled = `${!this.#line.drafts[this.#line.at + by]}`;
      };
      control.append(icon(path));
      this.#app.onChange(render);
      render();
      return control;
    });
  }

  get #line(): { drafts: Step[]; at: number } {
    const { id } = this.#app.problem;
    const line = this.#lines.get(id) ?? { drafts: [], at: -1 };
    this.#lines.set(id, line);
    return line;
  }

  #record(): void {
    const [app, line] = [this.#app, this.#line];
    const [{ drafts }, { id }] = [line, app.problem];
    const draft = { ...draftOf(app.view), own: app.drafts.own(id) };
    if (same(drafts[line.at], draft)) return;
    drafts.length = this.#now && this.#now === this.#last ? line.at : line.at + 1;
    // A burst that ends where it began leaves nothing to undo.
    this.#last = same(drafts.at(-1), draft) ? undefined : this.#now;
    const before = drafts.at(-1);
    if (!same(before, draft)) drafts.push({ ...draft, earlier: app.drafts.earlier(id) });
    else if (this.#now) app.drafts.save(id, before?.own, false);
    const size = () => drafts.reduce((sum, { input = "" }) => sum + input.length, 0);
    while (drafts.length > MOST_DRAFTS || (drafts.length > 2 && size() > MOST_CHARACTERS)) drafts.shift();
    line.at = drafts.length - 1;
  }
}
