// Undo and redo for each problem's input, however it was changed.
import { batch, signal } from "@preact/signals";
import { setInput, showInput } from "./actions.ts";
import { storedDraft } from "./draft.ts";
import { type Draft, draftOf, earlierInputs, holdInput, isSameInput, ownInput, saveInput } from "./inputs.ts";
import { place, problem, view } from "./view.ts";

const MOST_STEPS = 200;
const MOST_CHARACTERS = 50_000_000;

/** An input that was on show, the learner's saved one at that time, and those that they had set aside. */
interface Step extends Draft {
  own?: Draft;
  earlier: string[];
}

interface Line {
  steps: Step[];
  at: number;
}

/** -1 undoes, and 1 redoes. */
export type Way = -1 | 1;

const lines = signal<Record<string, Line>>({});
/** The burst that the newest step came from, and the one whose change is under way. */
let [lastBurst, burstNow]: (object | undefined)[] = [];

const line = (): Line => lines.value[problem.value.id] ?? { steps: [], at: -1 };
const isSame = (one: Draft | undefined, other: Draft): boolean =>
  one !== undefined && isSameInput(one, other) && one.case === other.case;

function setLine(changed: Line): void {
  lines.value = { ...lines.value, [problem.value.id]: changed };
}

export const canGo = (way: Way): boolean => line().steps[line().at + way] !== undefined;

/** Changes of the same `burst`, such as one drag, are undone as one. */
export function editInput(draft: Draft, burst: object, replaces: boolean): void {
  burstNow = burst;
  setInput(draft, "replace", replaces);
  burstNow = undefined;
}

export function go(way: Way): void {
  const [{ steps, at }, { id }] = [line(), problem.value];
  const [left, step] = [steps[at], steps[at + way]];
  if (!left || !step) return;
  // Undoing an edit also undoes what it saved. But what was set aside then, or saved by another tab, stays.
  const replaces = step.earlier.includes(storedDraft(id).saved) || ownInput(id)?.input !== left.own?.input;
  lastBurst = undefined;
  batch(() => {
    if (step.own !== left.own) saveInput(id, step.own, replaces);
    setLine({ steps, at: at + way });
    showInput(step, "replace");
  });
}

function record(): void {
  const [{ steps: all, at }, { id }] = [line(), problem.value];
  const step = { ...draftOf(view.value), own: ownInput(id) };
  if (isSame(all[at], step)) return;
  const steps = all.slice(0, burstNow && burstNow === lastBurst ? at : at + 1);
  const before = steps.at(-1);
  // A burst that ends where it began leaves nothing to undo.
  lastBurst = isSame(before, step) ? undefined : burstNow;
  if (!isSame(before, step)) steps.push({ ...step, earlier: earlierInputs(id) });
  else if (burstNow) {
    saveInput(id, before?.own, false);
    holdInput(view.value);
  }
  const size = () => steps.reduce((sum, { input = "" }) => sum + input.length, 0);
  while (steps.length > MOST_STEPS || (steps.length > 2 && size() > MOST_CHARACTERS)) steps.shift();
  setLine({ steps, at: steps.length - 1 });
}

function takeShortcut(event: KeyboardEvent): void {
  // With a Korean layout, `key` is not a Latin letter.
  const key = /^[a-z]$/i.test(event.key) ? event.key.toUpperCase() : event.code.slice(3);
  const hasOwnUndo = (event.target as Element).matches("textarea:not(#input), input:read-write, dialog *");
  if (!(event.ctrlKey || event.metaKey) || event.altKey || hasOwnUndo || place.value === "check") return;
  if (key !== "Z" && (key !== "Y" || event.metaKey)) return;
  event.preventDefault();
  go(key === "Y" || event.shiftKey ? 1 : -1);
}

export function connectUndo(): void {
  view.subscribe(record);
  document.addEventListener("keydown", takeShortcut);
}
