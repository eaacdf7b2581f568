// A figure's buttons and its slider. The engine says which there are, and what each does.
import type { FigureControl, FigureSlider, HandsOn } from "#engine";
import { h } from "../../lib/dom.ts";

/** Runs an action of the engine's, and shows what it set off. */
export type Act = (action: (figure: HandsOn) => number | undefined) => void;

/** The value that a key leads to, as on the browser's own sliders. */
function valueFor(key: string, { min, max, value }: FigureSlider): number | undefined {
  const page = Math.max(1, Math.round((max - min) / 10));
  return {
    ArrowUp: value + 1,
    ArrowRight: value + 1,
    ArrowDown: value - 1,
    ArrowLeft: value - 1,
    PageUp: value + page,
    PageDown: value - page,
    Home: min,
    End: max,
  }[key];
}

/** One control. It lives as long as its figure, so that it keeps the focus and a drag. */
export class Control {
  readonly element: HTMLElement;
  #slider?: FigureSlider;

  /** `picture` is the box that a drag is measured in. */
  constructor(state: FigureControl, index: number, picture: HTMLElement, act: Act) {
    const press = () => act((figure) => figure.press(index));
    this.element = state.slider
      ? this.#makeSlider(picture, act, press)
      : h("button", { type: "button", onclick: press });
  }

  update({ label, area, isEnabled, isOn, slider }: FigureControl): void {
    const { element } = this;
    if (area) {
      const [left, top, width, height] = area.map((share) => `${share * 100}%`);
      Object.assign(element.style, { left, top, width, height });
      element.ariaLabel = label;
    } else element.textContent = label;
    // A disabled button would drop the focus.
    element.ariaDisabled = isEnabled ? null : "true";
    element.ariaPressed = isOn === undefined ? null : `${isOn}`;
    this.#slider = slider;
    if (!slider) return;
    element.ariaValueMin = `${slider.min}`;
    element.ariaValueMax = `${slider.max}`;
    element.ariaValueNow = `${slider.value}`;
    element.ariaValueText = slider.words;
    element.ariaOrientation = slider.isUpright ? "vertical" : "horizontal";
  }

  #makeSlider(picture: HTMLElement, act: Act, confirm: () => void): HTMLElement {
    const slider = h("div", { role: "slider", tabIndex: 0 });
    const drag = (event: PointerEvent) => {
      if (!slider.hasPointerCapture(event.pointerId)) return;
      const { left, top, width, height } = picture.getBoundingClientRect();
      act((figure) => figure.drag((event.clientX - left) / width, (event.clientY - top) / height));
    };
    let start = { x: 0, y: 0 };
    // A finger may only have come to scroll the page, so it must first move along the slider.
    const follow = (event: PointerEvent) => {
      const isAcross = Math.abs(event.x - start.x) > Math.abs(event.y - start.y);
      if (event.pointerType !== "touch" || this.#slider?.isUpright || isAcross) drag(event);
    };
    slider.onpointerdown = (event) => {
      if (event.button !== 0) return;
      slider.setPointerCapture(event.pointerId);
      start = event;
      follow(event);
    };
    slider.onpointermove = follow;
    slider.onpointerup = drag;
    slider.onkeydown = (event) => {
      if (event.altKey || event.ctrlKey || event.metaKey) return;
      const value = this.#slider && valueFor(event.key, this.#slider);
      if (value !== undefined) act((figure) => figure.slide(value));
      else if (event.key === "Enter") confirm();
      else return;
      event.preventDefault();
    };
    return slider;
  }
}
