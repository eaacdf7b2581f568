import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

/** Gives a place in the page to an element that draws itself, such as a player or the code editor. */
export function Mount({ element }: { element: Element }): VNode {
  const slot = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => slot.current?.replaceChildren(element), [element]);
  return <div ref={slot} class="mount" />;
}
