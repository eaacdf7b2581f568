import { useSignal } from "@preact/signals";
import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { listenToMenu } from "../lib/menu.ts";

interface MenuProps {
  /** What is being chosen, and the whole name of the choice. */
  label: string;
  face: ComponentChildren;
  isTitle?: boolean;
  /** Drawn only while the menu is open, so that nothing in it is given away. A press on a button closes it. */
  children: ComponentChildren;
}

export function Menu({ label, face, isTitle, children }: MenuProps): VNode {
  const isOpen = useSignal(false);
  const [box, opener] = [useRef<HTMLDivElement>(null), useRef<HTMLButtonElement>(null)];
  const setOpen = (opens: boolean): void => {
    isOpen.value = opens;
  };
  useLayoutEffect(
    () => (isOpen.value && box.current ? listenToMenu(box.current, () => setOpen(false)) : undefined),
    [isOpen.value],
  );
  const onChosen = ({ target }: Event): void => {
    if (!(target as Element).closest("button")) return;
    setOpen(false);
    opener.current?.focus();
  };
  const button = (
    <button
      type="button"
      class="opener"
      ref={opener}
      aria-label={label}
      aria-expanded={isOpen.value}
      onClick={() => setOpen(!isOpen.value)}
    >
      {face}
    </button>
  );
  return (
    <div class={isTitle ? "menu problems" : "menu"} ref={box}>
      {isTitle ? <h1>{button}</h1> : button}
      {isOpen.value && (
        // biome-ignore lint/a11y: The presses are those of its buttons.
        <div class="panel" onClick={onChosen}>
          {children}
        </div>
      )}
    </div>
  );
}

interface ItemProps {
  name: string;
  /** A number or a formula, at the row's end. */
  aside: string | number;
  isChosen: boolean;
  choose(): void;
}

export function MenuItem({ name, aside, isChosen, choose }: ItemProps): VNode {
  return (
    <button type="button" aria-current={isChosen} onClick={choose}>
      {name} <small translate={false}>{aside}</small>
    </button>
  );
}
