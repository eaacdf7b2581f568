// Something on the picture that is dragged, or moved by the keys.
import type { Control, Slider } from "#engine";
import { h } from "../lib/dom.ts";
import { PointerDrag } from "./drag.ts";
import { type Area, place } from "./place.ts";
import type { Gestures, Widget } from "./widget.ts";

export class SliderWidget implements Widget {
  #grip = h("span");
  readonly element = h("div", { role: "slider", tabIndex: 0 }, this.#grip);
  #key: string;
  #gestures: Gestures;
  #slider: Slider;
  #area: Area = [0, 0, 0, 0];
  #isInGroup = false;
  #drag?: PointerDrag;

  constructor(key: string, slider: Slider, gestures: Gestures) {
    [this.#key, this.#slider, this.#gestures] = [key, slider, gestures];
    const { element } = this;
    element.onfocus = () => {
      const { value, drag } = this.#slider;
      // Setting a slider to its own value chooses it, which gives it the grip.
      if (drag.type === "up" && !drag.grip) this.#set(value);
    };
    element.onkeydown = (event) => this.#handleKey(event);
    element.onpointerdown = (event) => this.#grab(event);
    element.onpointermove = (event) => this.#follow(event);
    element.onpointerup = (event) => {
      this.#follow(event);
      this.#release(true);
    };
    element.onpointercancel = () => this.#release(false);
    element.onclick = () => this.#takeFocus();
  }

  show({ kind, area, group }: Control): void {
    if (kind.type !== "slider" || !area) return;
    [this.#slider, this.#area, this.#isInGroup] = [kind, area, group !== undefined];
    const { value, min, max, spoken, drag } = kind;
    const isUpright = drag.type === "up" || (drag.type === "snap" && drag.upright);
    Object.assign(this.element, {
      ariaValueNow: `${value}`,
      ariaValueMin: `${min}`,
      ariaValueMax: `${max}`,
      ariaValueText: spoken,
      ariaOrientation: isUpright ? "vertical" : "horizontal",
    });
    const grip = drag.type === "up" && drag.grip;
    this.#grip.hidden = !grip;
    if (grip) place(this.#grip, [grip[0] - area[0], grip[1] - area[1], grip[2], grip[3]]);
  }

  letGo(): void {
    this.#drag = undefined;
  }

  /** Before a drag begins, this chooses the slider and ends any typing. One that snaps has neither to do. */
  #takeFocus(): void {
    if (this.#slider.drag.type !== "snap") this.element.focus({ preventScroll: true, focusVisible: false });
  }

  #grab(event: PointerEvent): void {
    const scrolls =
      event.pointerType === "touch" && this.#slider.drag.type === "up" && event.target !== this.#grip;
    if (scrolls || event.button !== 0 || !event.isPrimary) return;
    this.#takeFocus();
    this.element.setPointerCapture(event.pointerId);
    this.#drag = new PointerDrag(this.#slider, event);
    this.#gestures.begin(this.#key);
    this.#follow(event);
  }

  #follow(event: PointerEvent): void {
    if (!event.isPrimary) return;
    const asked = this.#drag?.valueAt(event, this.#area, this.element.getBoundingClientRect());
    if (asked === undefined) return;
    const to = this.#clamp(asked);
    if (to !== this.#slider.value) this.#gestures.apply(`${to}`, true);
  }

  #release(kept: boolean): void {
    if (!this.#drag) return;
    this.#drag = undefined;
    this.#gestures.end(kept);
  }

  #handleKey(event: KeyboardEvent): void {
    if (event.key === "Escape") this.#release(false);
    const { value, min, max, page } = this.#slider;
    const across = { ArrowLeft: value - 1, ArrowRight: value + 1, Home: min, End: max };
    const targets: Record<string, number> = {
      ArrowUp: value + 1,
      ArrowDown: value - 1,
      PageUp: value + page,
      PageDown: value - page,
      // In a group, these keys move the focus.
      ...(!this.#isInGroup && across),
    };
    const to = targets[event.key];
    if (to === undefined || event.altKey || event.ctrlKey || event.metaKey || this.#drag) return;
    event.preventDefault();
    this.#set(to, event.repeat);
  }

  #set(value: number, continues = false): void {
    this.#gestures.begin(this.#key, continues);
    this.#gestures.end(this.#gestures.apply(`${this.#clamp(value)}`));
  }

  #clamp(value: number): number {
    return Math.min(Math.max(Math.round(value), this.#slider.min), this.#slider.max);
  }
}
