// Lays a real, focusable element over each control that the engine drew.
import type { ControlInfo } from "#engine";
import { h } from "../lib/dom.ts";
import { Field } from "./field.ts";
import { neighbour } from "./neighbour.ts";
import { place } from "./place.ts";
import { Slider } from "./slider.ts";

/** A press, a drag, or typing in a field: any number of values between a beginning and an end. */
export interface Gestures {
  /** One that `continues` is undone together with the one before. */
  begin(key: string, continues?: boolean): void;
  /** Tells whether the value was taken. */
  apply(value: string, glides?: boolean): boolean;
  end(kept: boolean): void;
}

export interface Control {
  readonly element: HTMLElement;
  show(info: ControlInfo): void;
  /** Forgets a gesture that is under way. */
  letGo?(): void;
}

export class Controls {
  #box: HTMLElement;
  #gestures: Gestures;
  #infos: ControlInfo[] = [];
  #controls = new Map<string, Control>();
  #groups = new Map<string, HTMLElement>();
  #layer = h("div");

  constructor(box: HTMLElement, gestures: Gestures) {
    [this.#box, this.#gestures] = [box, gestures];
    box.append(this.#layer);
    box.addEventListener("keydown", (event) => this.#handleKey(event));
    box.addEventListener("focusin", () => this.#chooseTabStops());
  }

  letGo(): void {
    for (const control of this.#controls.values()) control.letGo?.();
  }

  /** The reason for a refusal goes with the next gesture, and the refused text must go with it. */
  dropRefused(exceptKey: string): void {
    for (const [key, control] of this.#controls) {
      if (key !== exceptKey && control.element.ariaInvalid === "true") control.letGo?.();
    }
  }

  /** Elements last as long as their keys, so that focus, typing and drags go on through a change. */
  show(infos: ControlInfo[]): void {
    const [focused, controls, groups] = [
      this.#focused(),
      new Map<string, Control>(),
      new Map<string, HTMLElement>(),
    ];
    const children = new Map<HTMLElement, HTMLElement[]>([[this.#layer, []]]);
    let parent: HTMLElement = this.#layer;
    infos.forEach((info, index) => {
      if (info.group === undefined) parent = this.#layer;
      else if (info.group !== infos[index - 1]?.group) {
        const key = `${info.group} ${groups.size}`;
        parent = this.#groups.get(key) ?? h("div", { role: "toolbar", ariaLabel: info.group });
        groups.set(key, parent);
        children.set(parent, []).get(this.#layer)?.push(parent);
      }
      const control = this.#controls.get(info.key) ?? this.#make(info);
      controls.set(info.key, control);
      children.get(parent)?.push(control.element);
      control.element.ariaLabel = info.label;
      place(control.element, info.area);
      control.show(info);
    });
    // Removing a focused field blurs it, which must not end a gesture in the middle of this.
    for (const [key, control] of this.#controls) if (!controls.has(key)) control.letGo?.();
    [this.#infos, this.#controls, this.#groups] = [infos, controls, groups];
    for (const [parent, elements] of children) arrange(parent, elements);
    if (focused && !this.#focused()) {
      const heir = controls.get(focused.key) ?? controls.get(neighbour(focused, infos)?.key ?? "");
      (heir?.element ?? this.#box).focus({ preventScroll: true });
    }
    this.#chooseTabStops();
  }

  #make({ key, field, slider }: ControlInfo): Control {
    if (field) return new Field(key, this.#gestures);
    if (slider) return new Slider(key, this.#gestures);
    const element = h("button", { type: "button", onclick: () => this.#press(key) });
    return {
      element,
      show({ button }) {
        element.ariaPressed = button?.pressed === undefined ? null : `${button.pressed}`;
      },
    };
  }

  #press(key: string): void {
    // Safari does not focus a button that is clicked, so a field may still be in its gesture.
    if (this.#focused()?.field) this.#controls.get(key)?.element.focus();
    const then = this.#infos.find((info) => info.key === key)?.then;
    this.#gestures.begin(key);
    const isTaken = this.#gestures.apply("");
    this.#gestures.end(isTaken);
    const next = isTaken ? this.#controls.get(then ?? "")?.element : undefined;
    next?.focus();
    if (next instanceof HTMLInputElement) next.select();
  }

  #focused(): ControlInfo | undefined {
    return this.#infos.find(({ key }) => this.#controls.get(key)?.element === document.activeElement);
  }

  #handleKey(event: KeyboardEvent): void {
    const info = this.#focused();
    if (!info || info.field || event.defaultPrevented || event.altKey || event.ctrlKey || event.metaKey)
      return;
    if (info.remover && (event.key === "Delete" || event.key === "Backspace")) this.#press(info.remover);
    else if (info.group && /^(Arrow|Home|End)/.test(event.key)) {
      const parent = (event.target as Element).parentElement;
      const peers = this.#infos.filter(
        ({ key }) => this.#controls.get(key)?.element.parentElement === parent,
      );
      this.#controls.get(neighbour(info, peers, event.key)?.key ?? "")?.element.focus();
    } else return;
    event.preventDefault();
  }

  /** Each group is one Tab stop: the control that last had the focus, or else its first. */
  #chooseTabStops(): void {
    for (const group of this.#groups.values()) {
      const members = [...group.children] as HTMLElement[];
      const stop =
        members.find((member) => member === document.activeElement) ??
        members.find((member) => member.getAttribute("tabindex") === "0") ??
        members[0];
      for (const member of members) member.tabIndex = member === stop ? 0 : -1;
    }
  }
}

/** Like `replaceChildren`, but leaves alone those that stay, since moving an element takes its focus. */
function arrange(parent: HTMLElement, elements: HTMLElement[]): void {
  for (const child of [...parent.children]) if (!elements.includes(child as HTMLElement)) child.remove();
  elements.forEach((element, index) => {
    if (parent.children[index] !== element) parent.insertBefore(element, parent.children[index] ?? null);
  });
}
