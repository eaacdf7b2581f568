// Lays a real, focusable element over each control that the engine drew.
import type { Control } from "#engine";
import { h } from "../lib/dom.ts";
import { FieldWidget } from "./field.ts";
import { neighbour } from "./neighbour.ts";
import { place } from "./place.ts";
import { SliderWidget } from "./slider.ts";
import type { Gestures, Widget } from "./widget.ts";

export class Controls {
  #box: HTMLElement;
  #gestures: Gestures;
  #below: HTMLElement;
  #controls: Control[] = [];
  #widgets = new Map<string, Widget>();
  #groups = new Map<string, HTMLElement>();
  #layer = h("div");

  /** `box` is the picture, and `below` takes the buttons that have no place on it. */
  constructor(box: HTMLElement, gestures: Gestures, below: HTMLElement = h("div")) {
    [this.#box, this.#gestures, this.#below] = [box, gestures, below];
    box.append(this.#layer);
    box.addEventListener("keydown", (event) => this.#handleKey(event));
    box.addEventListener("focusin", () => this.#chooseTabStops());
  }

  letGo(): void {
    for (const widget of this.#widgets.values()) widget.letGo?.();
  }

  /** The reason for a refusal goes with the next gesture, and the refused text must go with it. */
  dropRefused(exceptKey: string): void {
    for (const [key, widget] of this.#widgets) {
      if (key !== exceptKey && widget.element.ariaInvalid === "true") widget.letGo?.();
    }
  }

  /** Elements last as long as their keys, so that focus, typing and drags go on through a change. */
  show(controls: Control[]): void {
    const [focused, widgets, groups] = [
      this.#focused(),
      new Map<string, Widget>(),
      new Map<string, HTMLElement>(),
    ];
    const children = new Map<HTMLElement, HTMLElement[]>([
      [this.#layer, []],
      [this.#below, []],
    ]);
    let parent: HTMLElement = this.#layer;
    controls.forEach((control, index) => {
      if (control.group === undefined) parent = control.area ? this.#layer : this.#below;
      else if (control.group !== controls[index - 1]?.group) {
        const key = `${control.group} ${groups.size}`;
        parent = this.#groups.get(key) ?? h("div", { role: "toolbar", ariaLabel: control.group });
        groups.set(key, parent);
        children.set(parent, []).get(this.#layer)?.push(parent);
      }
      const widget = this.#widgets.get(control.key) ?? this.#make(control);
      widgets.set(control.key, widget);
      children.get(parent)?.push(widget.element);
      describe(widget.element, control);
      widget.show(control);
    });
    // Removing a focused field blurs it, which must not end a gesture in the middle of this.
    for (const [key, widget] of this.#widgets) if (!widgets.has(key)) widget.letGo?.();
    [this.#controls, this.#widgets, this.#groups] = [controls, widgets, groups];
    for (const [parent, elements] of children) arrange(parent, elements);
    if (focused && !this.#focused()) {
      const heir = widgets.get(focused.key) ?? widgets.get(neighbour(focused, controls)?.key ?? "");
      (heir?.element ?? this.#box).focus({ preventScroll: true });
    }
    this.#chooseTabStops();
  }

  #make({ key, kind }: Control): Widget {
    if (kind.type === "field") return new FieldWidget(key, this.#gestures);
    if (kind.type === "slider") return new SliderWidget(key, kind, this.#gestures);
    const element = h("button", { type: "button", onclick: () => this.#press(key) });
    return {
      element,
      show({ kind }) {
        element.ariaPressed = kind.type === "button" && kind.pressed !== undefined ? `${kind.pressed}` : null;
      },
    };
  }

  #press(key: string): void {
    // Safari does not focus a button that is clicked, so a field may still be in its gesture.
    if (this.#focused()?.kind.type === "field") this.#widgets.get(key)?.element.focus();
    const focusNext = this.#controls.find((control) => control.key === key)?.focusNext;
    this.#gestures.begin(key);
    const isTaken = this.#gestures.apply("");
    this.#gestures.end(isTaken);
    const next = isTaken ? this.#widgets.get(focusNext ?? "")?.element : undefined;
    next?.focus();
    if (next instanceof HTMLInputElement) next.select();
  }

  /** A figure's controls are in a shadow root. */
  #activeElement(): Element | null {
    return (this.#box.getRootNode() as Document | ShadowRoot).activeElement;
  }

  #focused(): Control | undefined {
    return this.#controls.find(({ key }) => this.#widgets.get(key)?.element === this.#activeElement());
  }

  #handleKey(event: KeyboardEvent): void {
    const control = this.#focused();
    const isShortcut = event.altKey || event.ctrlKey || event.metaKey;
    if (!control || control.kind.type === "field" || event.defaultPrevented || isShortcut) return;
    if (control.onDelete && (event.key === "Delete" || event.key === "Backspace"))
      this.#press(control.onDelete);
    else if (control.onEnter && event.key === "Enter") {
      // A drag that went on would send its values to the button.
      this.#widgets.get(control.key)?.letGo?.();
      this.#press(control.onEnter);
    } else if (control.group && /^(Arrow|Home|End)/.test(event.key)) {
      const parent = (event.target as Element).parentElement;
      const peers = this.#controls.filter(
        ({ key }) => this.#widgets.get(key)?.element.parentElement === parent,
      );
      this.#widgets.get(neighbour(control, peers, event.key)?.key ?? "")?.element.focus();
    } else return;
    event.preventDefault();
  }

  /** Each group is one Tab stop: the control that last had the focus, or else its first. */
  #chooseTabStops(): void {
    for (const group of this.#groups.values()) {
      const members = [...group.children] as HTMLElement[];
      const stop =
        members.find((member) => member === this.#activeElement()) ??
        members.find((member) => member.getAttribute("tabindex") === "0") ??
        members[0];
      for (const member of members) member.tabIndex = member === stop ? 0 : -1;
    }
  }
}

function describe(element: HTMLElement, { label, area, isEnabled }: Control): void {
  if (area) {
    element.ariaLabel = label;
    place(element, area);
  } else element.textContent = label;
  // A disabled button would drop the focus.
  element.ariaDisabled = isEnabled ? null : "true";
}

/** Like `replaceChildren`, but leaves alone those that stay, since moving an element takes its focus. */
function arrange(parent: HTMLElement, elements: HTMLElement[]): void {
  for (const child of [...parent.children]) if (!elements.includes(child as HTMLElement)) child.remove();
  elements.forEach((element, index) => {
    if (parent.children[index] !== element) parent.insertBefore(element, parent.children[index] ?? null);
  });
}
