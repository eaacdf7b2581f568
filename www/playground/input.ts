// The text box, and the other ways in for a text: a paste, a file, a drop.
import { maxTextBytes } from "#engine";
import { History } from "../edit/history.ts";
import { editToggle } from "../edit/toggle.ts";
import { h } from "../lib/dom.ts";
import { grouped, refusal, text } from "../lib/words.ts";
import { LONGEST_SHOWN_TEXT } from "../player/editor.ts";
import type { App } from "./app.ts";
import { button } from "./widgets.ts";

/** Generated inputs up to this size may be short enough to show as text. */
const LARGEST_SHOWN_RECIPE = 2000;
/** Typing is undone a burst at a time. */
const BURST_PAUSE_MS = 1000;

function openFile(app: App, file: File | undefined): void {
  if (!file) return;
  const refuse = (en: string, ko: string) => {
    app.trouble = refusal("bad-file", "input", text(`${file.name} ${en}`, `${file.name}: ${ko}`));
    app.change({}, "replace");
  };
  const limit = `${maxTextBytes() >> 20} MB`;
  const reader = new FileReader();
  reader.onload = () => app.setInput({ input: reader.result as string }, "push");
  reader.onerror = () => refuse("could not be read.", "파일을 읽지 못했습니다.");
  if (file.size <= maxTextBytes()) reader.readAsText(file);
  else refuse(`is larger than ${limit}, the limit for an input.`, `입력 한도인 ${limit}보다 큽니다.`);
}

export class InputBox {
  readonly field = h("textarea", {
    id: "input",
    rows: 4,
    spellcheck: false,
    autocapitalize: "off",
    autocomplete: "off",
  });
  /** Buttons beside the label. */
  readonly tools = h("div", { className: "tools" });
  readonly box: HTMLElement;
  #app: App;
  #label = h("label", { htmlFor: "input" });
  #picker = h("input", { type: "file", hidden: true });
  #open = button(() => this.#picker.click(), "button quiet");
  #reveal = button(() => this.reveal());
  /** The text that the user asked to see, or typed, however long it is. */
  #revealed?: string;

  constructor(app: App) {
    this.#app = app;
    const history = new History(app);
    this.tools.append(...history.buttons(), this.#open, this.#picker, editToggle(app, history));
    this.box = h(
      "div",
      { className: "input" },
      h("div", { className: "row" }, this.#label, this.tools),
      this.field,
      this.#reveal,
    );
    let [burst, typedAt] = [{}, -Infinity];
    this.field.oninput = (event) => {
      const isTyped = !/Paste|Drop|Cut/.test((event as InputEvent).inputType);
      if (!isTyped || event.timeStamp - typedAt > BURST_PAUSE_MS) burst = {};
      typedAt = isTyped ? event.timeStamp : -Infinity;
      this.#revealed = this.field.value;
      history.edit(this.field.value, burst);
    };
    // The browser's own undo, from a menu or a shake, knows nothing of drawn edits.
    this.field.onbeforeinput = (event) => {
      if (!event.inputType.startsWith("history")) return;
      event.preventDefault();
      history.go(event.inputType === "historyUndo" ? -1 : 1);
    };
    this.field.onpaste = (event) => {
      const pasted = event.clipboardData?.getData("text/plain") ?? "";
      if (pasted.length <= LONGEST_SHOWN_TEXT) return;
      event.preventDefault();
      const { value, selectionStart, selectionEnd } = this.field;
      app.setInput({ input: value.slice(0, selectionStart) + pasted + value.slice(selectionEnd) }, "push");
    };
    this.#picker.onchange = () => {
      openFile(app, this.#picker.files?.[0]);
      this.#picker.value = "";
    };
    const takesDrop = (event: DragEvent) =>
      app.mode !== "check" && event.dataTransfer?.types.includes("Files");
    document.ondragover = (event) => takesDrop(event) && event.preventDefault();
    document.ondrop = (event) => {
      if (!takesDrop(event)) return;
      event.preventDefault();
      openFile(app, event.dataTransfer?.files[0]);
    };
    app.onSettled(() => this.#render());
  }

  /** Shows the whole text, and puts the caret at a line and column, each from 1. */
  reveal(line = 1, column = 1): void {
    this.#revealed = this.#text(Infinity);
    this.#render(this.#revealed);
    const lines = this.field.value.split("\n", line);
    const start = lines.slice(0, -1).reduce((sum, { length }) => sum + length + 1, 0);
    const at = start + [...(lines.at(-1) ?? "").slice(0, 2 * column)].slice(0, column - 1).join("").length;
    this.field.setSelectionRange(at, at + 1);
    this.field.focus();
  }

  #text(largestRecipe: number): string | undefined {
    const { view, player } = this.#app;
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
          `A large input${size}, summed up below. Type or paste to replace it.`,
          `큰 입력${size}이라 아래에 요약만 보여 줍니다. 새로 입력하거나 붙여 넣으면 바뀝니다.`,
        )
      : app.say(
          "Paste a test case, a table row or your test code.",
          "테스트 케이스, 표, 테스트 코드를 그대로 붙여 넣으세요.",
        );
    this.field.rows = Math.min(Math.max(this.field.value.split("\n", 9).length, 3), 8);
    this.#reveal.hidden = !isHidden;
    this.#reveal.textContent = app.say("Show the whole text (slow)", "전체 텍스트 보기 (느릴 수 있음)");
    this.#label.textContent = app.say("Input", "입력");
    this.#open.textContent = app.say("Open file", "파일 열기");
  }
}
