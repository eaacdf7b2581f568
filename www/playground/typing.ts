// What the text box shows, and the ways in for a text: keys, a paste, a file, a drop.
import { computed, signal } from "@preact/signals";
import { drawn, editInput, go, place, player, problem, setInput, showTrouble, view } from "#store";
import { diverting, isMostOf } from "../lib/edits.ts";
import { readFile } from "../lib/files.ts";
import { maxTextBytes } from "../lib/player.ts";
import { asRefusal } from "../lib/words.ts";
import { LONGEST_SHOWN_TEXT } from "../player/editor.ts";

/** Typing is undone a burst at a time. */
const BURST_PAUSE_MS = 1000;

/** A text that the reader typed or asked to see. It shows however long it is, and in place of its recipe's values. */
const revealed = signal<{ text?: string; problem?: string; recipe?: string }>({});

/** The input as text, unless it is a large generated one. */
export const inputText = computed((): string | undefined => {
  const { input, recipe } = view.value;
  if (input !== undefined) return input;
  if (problem.value.id === revealed.value.problem && recipe === revealed.value.recipe)
    return revealed.value.text;
  return drawn.value?.error ? "" : drawn.value?.reading?.generated;
});

export const isTooLongToShow = computed((): boolean => {
  const text = inputText.value;
  return text === undefined || (text.length > LONGEST_SHOWN_TEXT && text !== revealed.value.text);
});

export const isDropTarget = signal(false);

export const inputField = (): HTMLTextAreaElement | null => document.querySelector("textarea#input");

/** Where a line and a column lie in a text. Each counts from 1, and a column counts code points. */
export function offsetOf(text: string, line: number, column: number): number {
  const breaks = /\r\n?|\n/g;
  for (let passed = 1; passed < line; passed++) if (!breaks.test(text)) return text.length;
  let at = breaks.lastIndex;
  for (let passed = 1; passed < column; passed++) at += (text.codePointAt(at) ?? 0) > 0xffff ? 2 : 1;
  return at;
}

/** Shows the whole text, and puts the caret at a line and column, each from 1. */
export function reveal(line = 1, column = 1): void {
  const { input, recipe } = view.value;
  const text = inputText.value ?? player.internals.source?.text();
  revealed.value = { text, problem: problem.value.id, recipe: input === undefined ? recipe : undefined };
  // The box has the text by the next frame.
  requestAnimationFrame(() => {
    const field = inputField();
    const at = offsetOf(field?.value ?? "", line, column);
    // A box scrolls to its caret only as it takes the focus.
    field?.setSelectionRange(at, at);
    field?.focus();
    field?.setSelectionRange(at, at + 1);
  });
}

/** A test block names a large input in one line, such as `recipe = falling:200000:1`, among comments. */
function recipeIn(text: string): string | undefined {
  if (text.length > LONGEST_SHOWN_TEXT) return undefined;
  const live = text.replace(/^[ \t]*\/\/.*/gm, "").trim();
  return /^recipe\s*[=:]\s*"?([\w-]+:\d+:\d+)"?$/.exec(live)?.[1];
}

let [burst, typedAt] = [{}, -Infinity];
/** The text's length and that of its selection, just before an edit. */
let before = { length: 0, selected: 0 };

/** An empty box may stand for a text that is too long to show. */
const replaces = (length: number): boolean =>
  before.length === 0 || isMostOf(Math.max(before.selected, before.length - length), before.length);

export function onInput(event: InputEvent): void {
  const text = (event.target as HTMLTextAreaElement).value;
  const [isTyped, recipe] = [!/Paste|Drop|Cut/.test(event.inputType), recipeIn(text)];
  if (!isTyped || event.timeStamp - typedAt > BURST_PAUSE_MS) burst = {};
  typedAt = isTyped ? event.timeStamp : -Infinity;
  revealed.value = { text, problem: problem.value.id, recipe };
  editInput(recipe ? { recipe } : { input: text }, burst, replaces(text.length));
}

/** A long text goes straight to the engine, since the box would take seconds to lay it out. */
const diversion = diverting((added, { value, selectionStart, selectionEnd }) => {
  const [start, end] = [selectionStart ?? 0, selectionEnd ?? 0];
  before = { length: value.length, selected: end - start };
  if (added.length <= LONGEST_SHOWN_TEXT) return false;
  setInput({ input: value.slice(0, start) + added + value.slice(end) }, "push", replaces(Infinity));
  return true;
});

export const { onPaste } = diversion;

export function onBeforeInput(event: InputEvent): void {
  diversion.onBeforeInput(event);
  // The browser's own undo, from a menu or a shake, knows nothing of drawn edits.
  if (!event.inputType.startsWith("history")) return;
  event.preventDefault();
  go(event.inputType === "historyUndo" ? -1 : 1);
}

export async function openFile(file: File): Promise<void> {
  try {
    setInput({ input: await readFile(file, maxTextBytes() >> 20) }, "push", true);
  } catch (thrown) {
    showTrouble(asRefusal(thrown));
  }
}

/** A file may land anywhere on the page. Dragged text is left to the browser, which puts it in the box. */
export function takeDroppedFiles(): void {
  const onDrag = (event: DragEvent): void => {
    const takes = place.value !== "check" && event.dataTransfer?.types.includes("Files") === true;
    isDropTarget.value = takes && event.type === "dragover";
    if (!takes || event.type === "dragleave" || event.defaultPrevented) return;
    event.preventDefault();
    const [file] = event.dataTransfer?.files ?? [];
    if (file && event.type === "drop") void openFile(file);
  };
  for (const type of ["dragover", "dragleave", "drop"] as const) document.addEventListener(type, onDrag);
}
