// The host page sees only the element, not the field or button inside it, so its own shortcuts would
// take a key that is used here for theirs. Such a key's events end at the player.
import type { Actions } from "./controls.ts";

export function listenForKeys(root: HTMLElement, actions: Actions): void {
  for (const type of ["keydown", "keypress", "keyup"] as const) {
    root.addEventListener(type, (event) => handleKey(event, actions));
  }
}

export function handleKey(event: KeyboardEvent, actions: Actions): void {
  const shortcut = shortcutOf(event, actions);
  if (shortcut || isUsedByControl(event)) event.stopPropagation();
  if (!shortcut || event.type !== "keydown") return;
  event.preventDefault();
  shortcut();
}

const hasModifier = (event: KeyboardEvent): boolean => event.altKey || event.ctrlKey || event.metaKey;

function shortcutOf(event: KeyboardEvent, actions: Actions): (() => void) | undefined {
  const target = event.target as Element;
  if (hasModifier(event) || !target.matches("canvas, .buttons *")) return;
  const shortcuts: Record<string, (() => void) | undefined> = {
    ArrowLeft: () => actions.nudge(-1),
    ArrowRight: () => actions.nudge(1),
    Home: () => actions.jump(0),
    End: () => actions.jump(Infinity),
    " ": target.matches("canvas") ? actions.toggle : undefined,
  };
  return shortcuts[event.key];
}

function isUsedByControl(event: KeyboardEvent): boolean {
  const [target, { key }] = [event.target as Element, event];
  if (key === "Escape" || key === "Tab") return false;
  if (target.matches("textarea")) return true;
  if (hasModifier(event)) return false;
  if (target.matches("button")) return key === " " || key === "Enter";
  if (target.matches("pre, .variables")) return /^(Arrow|Page|Home|End| )/.test(key);
  return target.matches("input, select");
}
