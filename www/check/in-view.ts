// Brings the report into view as a check starts, answers and ends.
import type { RefObject } from "preact";
import { useRef } from "preact/hooks";
import { useChange } from "../ui/use-change.ts";
import { finished, known, running } from "./checking.ts";
import { correctnessOf } from "./report.tsx";
import { code } from "./source.ts";

function bringIntoView(card: HTMLElement): void {
  const { top, height } = card.getBoundingClientRect();
  // The verdict is at the top, so that end must show.
  card.scrollIntoView({ block: top < 0 || height > innerHeight ? "start" : "nearest" });
}

export function useInView(card: RefObject<HTMLElement | null>): void {
  const atStart = useRef<{ focus: Element | null; code: string }>(undefined);
  // Ctrl+Enter, and a tap on Check in Safari, leave the focus in the editor of someone who is only waiting.
  const isTyping = (): boolean =>
    document.activeElement?.matches("input, textarea, [contenteditable]") === true &&
    (document.activeElement !== atStart.current?.focus || code.peek() !== atStart.current.code);
  // The column above may be drawn after the card, and move it.
  const show = (): void =>
    queueMicrotask(() => {
      if (card.current && !isTyping()) bringIntoView(card.current);
    });
  useChange(running.value, () => {
    if (!running.value) return;
    atStart.current = { focus: document.activeElement, code: code.peek() };
    show();
  });
  useChange(correctnessOf(known.value?.report), show);
  useChange(finished.value, show);
}
