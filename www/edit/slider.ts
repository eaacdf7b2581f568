// Something on the picture that is dragged: upward, as a stone is, or across, as a scroll bar is.
import type { ControlInfo, SliderInfo } from "#engine";
import { h } from "../lib/dom.ts";
import type { Control, Gestures } from "./controls.ts";
import { place } from "./place.ts";

/** A pointer that has moved less than this is still a tap. */
const SLACK = 4;

export class Slider implements Control {
  #grip = h("span");
  readonly element = h("div", { role: "slider", tabIndex: 0, ariaValueMin: "0" }, this.#grip);
  #key: string;
  #gestures: Gestures;
  #slider: SliderInfo = { value: 0, max: 0, step: 1, spoken: "", rate: undefined, grip: undefined };
  /** Where the pointer went down, and the slider as it was then. */
  #drag?: { x: number; y: number; slider: SliderInfo; hasMoved: boolean };

  constructor(key: string, gestures: Gestures) {
    [this.#key, this.#gestures] = [key, gestures];
    const { element } = this;
    // Setting a slider to its own value chooses it.
    element.onfocus = () =>
      this.#slider.rate !== undefined && !this.#slider.grip && this.#set(this.#slider.value);
    element.onkeydown = (event) => this.#handleKey(event);
    element.onpointerdown = (event) => {
      const scrolls =
        event.pointerType === "touch" && this.#slider.rate !== undefined && event.target !== this.#grip;
      if (scrolls || event.button !== 0 || !event.isPrimary) return;
      element.focus({ preventScroll: true, focusVisible: false });
      element.setPointerCapture(event.pointerId);
      this.#drag = { x: event.clientX, y: event.clientY, slider: this.#slider, hasMoved: false };
      gestures.begin(key);
    };
    element.onpointermove = (event) => this.#follow(event, false);
    element.onpointerup = (event) => {
      this.#follow(event, true);
      this.#release(true);
    };
    element.onpointercancel = () => this.#release(false);
    element.onclick = () => element.focus({ preventScroll: true, focusVisible: false });
  }

  show({ slider = this.#slider, area: [left, top] }: ControlInfo): void {
    const { value, max, spoken, rate, grip } = slider;
    this.#slider = slider;
    Object.assign(this.element, {
      ariaValueNow: `${value}`,
      ariaValueMax: `${max}`,
      ariaValueText: spoken,
      ariaOrientation: rate === undefined ? "horizontal" : "vertical",
    });
    this.#grip.hidden = !grip;
    if (grip) place(this.#grip, [grip[0] - left, grip[1] - top, grip[2], grip[3]]);
  }

  letGo(): void {
    this.#drag = undefined;
  }

  #follow({ clientX, clientY, isPrimary }: PointerEvent, isLifted: boolean): void {
    const drag = this.#drag;
    if (!drag || !isPrimary) return;
    const { value, max, rate } = drag.slider;
    drag.hasMoved ||= Math.hypot(clientX - drag.x, clientY - drag.y) >= SLACK;
    if (!drag.hasMoved && !(isLifted && rate === undefined)) return;
    const { left, width } = this.element.getBoundingClientRect();
    // The last 16 px at each end count as that end, so that a thumb can reach it.
    const share = (clientX - left - 16) / (width - 32);
    const to = this.#clamp(rate === undefined ? share * max : value + (drag.y - clientY) * rate);
    if (to !== this.#slider.value) this.#gestures.apply(`${to}`, false);
  }

  #release(kept: boolean): void {
    if (!this.#drag) return;
    this.#drag = undefined;
    this.#gestures.end(kept);
  }

  #handleKey(event: KeyboardEvent): void {
    if (event.key === "Escape") this.#release(false);
    const { value, max, step, rate } = this.#slider;
    const across = { ArrowLeft: value - 1, ArrowRight: value + 1, Home: 0, End: max };
    const targets: Record<string, number> = {
      ArrowUp: value + 1,
      ArrowDown: value - 1,
      PageUp: value + step,
      PageDown: value - step,
      ...(rate === undefined && across),
    };
    const to = targets[event.key];
    if (to === undefined || event.altKey || this.#drag) return;
    event.preventDefault();
    this.#set(to, event.repeat);
  }

  #set(value: number, continues = false): void {
    this.#gestures.begin(this.#key, continues);
    this.#gestures.end(this.#gestures.apply(`${this.#clamp(value)}`));
  }

  #clamp(value: number): number {
    return Math.min(Math.max(Math.round(value), 0), this.#slider.max);
  }
}
