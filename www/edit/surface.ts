// The editor's canvas, with its controls on top.
import type { Sketch, Text } from "#engine";
import { onDensityChange } from "../lib/density.ts";
import { h } from "../lib/dom.ts";
import type { Lang } from "../lib/words.ts";
import { reducedMotion } from "../player/picture.ts";
import { Controls, type Gestures } from "./controls.ts";

const GLIDE_MS = 320;

export class Surface {
  #canvas = h("canvas", { ariaHidden: "true" });
  readonly box = h("div", { className: "edit-surface", role: "group", tabIndex: -1 }, this.#canvas);
  readonly controls: Controls;
  #width = 0;
  #frame = 0;

  constructor(gestures: Gestures, redraw: () => void) {
    this.controls = new Controls(this.box, gestures);
    onDensityChange(redraw);
    // Drawing changes the height, which an observer may not do to its own element within a frame.
    new ResizeObserver(() => this.box.clientWidth !== this.#width && requestAnimationFrame(redraw)).observe(
      this.box,
    );
  }

  /** Gives the hint on how to edit what it shows. */
  show(sketch: Sketch | undefined, lang: Lang, glides: boolean): Text | undefined {
    cancelAnimationFrame(this.#frame);
    this.#width = this.box.clientWidth;
    const { height = 0, hint, controls = [] } = sketch?.layOut(this.#width, lang) ?? {};
    const [canvas, density, start] = [this.#canvas, devicePixelRatio, performance.now()];
    canvas.style.height = `${Math.round(height)}px`;
    [canvas.width, canvas.height] = [
      Math.round(this.#width * density),
      Math.round(Math.round(height) * density),
    ];
    const context = canvas.getContext("2d");
    const paint = () => {
      const time = glides && !reducedMotion.matches ? (performance.now() - start) / GLIDE_MS : 1;
      if (context) sketch?.paint(context, time, document.documentElement.dataset.theme ?? "light", density);
      if (time < 1) this.#frame = requestAnimationFrame(paint);
    };
    paint();
    this.controls.show(controls);
    return hint;
  }
}
