// The text box, and the other ways in for a text: a paste, a file, a drop.

import { isMostOf } from "../drafts/edits.ts";
import { History } from "../edit/history.ts";
import { editToggle } from "../edit/toggle.ts";
import { h, icon, label } from "../lib/dom.ts";
import { readFile } from "../lib/files.ts";
import { maxTextBytes } from "../lib/player.ts";
import { asRefusal, grouped } from "../lib/words.ts";
import { LONGEST_SHOWN_TEXT } from "../player/editor.ts";
import type { App } from "./app.ts";
import { button } from "./widgets.ts";

/** Generated inputs up to this size may be short enough to show as text. */
const LARGEST_SHOWN_RECIPE = 2000;
/** Typing is undone a burst at a time. */
const BURST_PAUSE_MS = 1000;
const CROSS = "M7 7l10 10M17 7 7 17";
const FOLDER = "M3 7a2 2 0 0 1 2-2h4l2 3h8a2 2 0 0 1 2 2v7a2 2 0 0 1-2 2H5a2 2 0 0 1-2-2z";

async function openFile(app: App, file: File | undefined): Promise<void> {
  if (!file) return;
  try {
    app.setInput({ input: await readFile(file, maxTextBytes() >> 20) }, "push", true);
  } catch (thrown) {
    app.trouble = asRefusal(thrown);
    app.change({}, "replace");
  }
}

/** A file may land anywhere on the page. Dragged text is left to the browser, which puts it in the box. */
function takeDroppedFiles(app: App, field: HTMLElement): void {
  const takes = (event: DragEvent) => app.mode !== "check" && event.dataTransfer?.types.includes("Files");
  const showTarget = (isShown: boolean) => field.classList.toggle("drop-target", isShown);
  document.addEventListener("dragover", (event) => {
    if (showTarget(Boolean(takes(event)))) event.preventDefault();
  });
  document.addEventListener("dragleave", () => showTarget(false));
  document.addEventListener("drop", (event) => {
    showTarget(false);
    if (!takes(event) || event.defaultPrevented) return;
    event.preventDefault();
    void openFile(app, event.dataTransfer?.files[0]);
  });
}

/** A test block names a large input in one line, such as `recipe = falling:200000:1`, among comments. */
function recipeIn(text: string): string | undefined {
  if (text.length > LONGEST_SHOWN_TEXT) return undefined;
  const live = text.replace(/^[ \t]*\/\/.*/gm, "").trim();
  return /^recipe\s*[=:]\s*"?([\w-]+:\d+:\d+)"?$/.exec(live)?.[1];
}

/** Where a line and a column lie in a text. Each counts from 1, and a column counts code points. */
export function offsetOf(text: string, line: number, column: number): number {
  const breaks = /\r\n?|\n/g;
  for (let passed = 1; passed < line; passed++) if (!breaks.test(text)) return text.length;
  let at = breaks.lastIndex;
  for (let passed = 1; passed < column; passed++) at += (text.codePointAt(at) ?? 0) > 0xffff ? 2 : 1;
  return at;
}

export class InputBox {
  readonly field = h("textarea", {
    id: "input",
    rows: 4,
    spellcheck: false,
    autocapitalize: "off",
    autocomplete: "off",
    translate: false,
  });
  readonly box: HTMLElement;
  #app: App;
  #label = h("label", { htmlFor: "input" });
  #picker = h("input", { type: "file", hidden: true });
  #open = button(() => this.#picker.click(), "button quiet");
  #clear = button(() => {
    // The saved input stays until something takes its place.
    this.#app.showInput({ input: "" }, "replace");
    this.field.value = "";
    this.field.focus();
  }, "button quiet clear");
  #reveal = button(() => this.reveal());
  /** The text that the user asked to see, or typed, however long it is. */
  #revealed?: string;
  /** Stays in the box in place of the values that it stands for. */
  #typedRecipe?: { recipe: string; text: string };

  constructor(app: App) {
    this.#app = app;
    const history = new History(app);
    const edit = editToggle(app, history);
    this.#open.append(icon(FOLDER));
    this.#clear.append(icon(CROSS));
    const tools = h(
      "div",
      { className: "tools" },
      ...history.buttons(),
      this.#open,
      this.#picker,
      edit.toggle,
    );
    this.box = h(
      "div",
      { className: "input" },
      h("div", { className: "row" }, this.#label, tools),
      edit.alert,
      h("div", { className: "field" }, this.field, this.#clear),
      this.#reveal,
    );
    let [burst, typedAt] = [{}, -Infinity];
    /** The text's length and that of its selection, just before an edit. */
    let before = { length: 0, selected: 0 };
    // An empty box may stand for a text that is too long to show.
    const replaces = (length: number) =>
      before.length === 0 || isMostOf(Math.max(before.selected, before.length - length), before.length);
    this.field.oninput = (event) => {
      const isTyped = !/Paste|Drop|Cut/.test((event as InputEvent).inputType);
      if (!isTyped || event.timeStamp - typedAt > BURST_PAUSE_MS) burst = {};
      typedAt = isTyped ? event.timeStamp : -Infinity;
      this.#revealed = this.field.value;
      const recipe = recipeIn(this.field.value);
      this.#typedRecipe = recipe ? { recipe, text: this.field.value } : undefined;
      history.edit(
        recipe ? { recipe } : { input: this.field.value },
        burst,
        replaces(this.field.value.length),
      );
    };
    // A long text goes straight to the engine, since the box would take seconds to lay it out.
    const divert = (event: Event, added: string | null | undefined) => {
      const { value, selectionStart, selectionEnd } = this.field;
      before = { length: value.length, selected: selectionEnd - selectionStart };
      if (!added || added.length <= LONGEST_SHOWN_TEXT) return;
      event.preventDefault();
      app.setInput(
        { input: value.slice(0, selectionStart) + added + value.slice(selectionEnd) },
        "push",
        replaces(Infinity),
      );
    };
    this.field.onpaste = (event) => divert(event, event.clipboardData?.getData("text/plain"));
    this.field.onbeforeinput = (event) => {
      divert(event, event.data);
      // The browser's own undo, from a menu or a shake, knows nothing of drawn edits.
      if (!event.inputType.startsWith("history")) return;
      event.preventDefault();
      history.go(event.inputType === "historyUndo" ? -1 : 1);
    };
    this.#picker.onchange = () => {
      void openFile(app, this.#picker.files?.[0]);
      this.#picker.value = "";
    };
    takeDroppedFiles(app, this.field);
    app.onSettled(() => this.#render());
  }

  /** Shows the whole text, and puts the caret at a line and column, each from 1. */
  reveal(line = 1, column = 1): void {
    this.#revealed = this.#text(Infinity);
    this.#render(this.#revealed);
    const at = offsetOf(this.field.value, line, column);
    // A box scrolls to its caret only as it takes the focus.
    this.field.setSelectionRange(at, at);
    this.field.focus();
    this.field.setSelectionRange(at, at + 1);
  }

  #text(largestRecipe: number): string | undefined {
    const { view, player } = this.#app;
    if (view.recipe && view.recipe === this.#typedRecipe?.recipe) return this.#typedRecipe.text;
    if (view.input !== undefined || player.error) return view.input ?? "";
    return Number(view.recipe?.split(":")[1]) > largestRecipe ? undefined : player.internals.source?.text();
  }

  #render(value = this.#text(LARGEST_SHOWN_RECIPE)): void {
    const app = this.#app;
    const isHidden = value === undefined || (value.length > LONGEST_SHOWN_TEXT && value !== this.#revealed);
    if (isHidden || value !== this.field.value) this.field.value = isHidden ? "" : value;
    const size = value ? ` (${grouped(value.length)}${app.say(" characters", "자")})` : "";
    this.field.placeholder = isHidden
      ? app.say(
          `A large input${size}, too long to show. Type or paste to replace it.`,
          `큰 입력${size}이라 여기에는 표시하지 않습니다. 새로 입력하거나 붙여 넣으면 바뀝니다.`,
        )
      : app.say(
          "Paste a test case, a table row or your test code.",
          "테스트 케이스, 표, 테스트 코드를 그대로 붙여 넣으세요.",
        );
    // For browsers without `field-sizing`.
    this.field.rows = Math.min(Math.max(this.field.value.split("\n", 9).length, 3), 8);
    this.#clear.hidden = value === "";
    this.#reveal.hidden = !isHidden;
    this.#reveal.textContent = app.say("Show the whole text (slow)", "전체 텍스트 보기 (느릴 수 있음)");
    this.#label.textContent = app.say("Input", "입력");
    label(this.#clear, app.say("Clear", "지우기"));
    label(this.#open, app.say("Open file", "파일 열기"));
  }
}
