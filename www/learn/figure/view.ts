// One open figure on the page: its words, its canvas and its controls.
import type { HandsOn } from "#engine";
import { h } from "../../lib/dom.ts";
import type { Appearance } from "../../player/appearance.ts";
import { reducedMotion } from "../../player/picture.ts";
import { type Act, Control } from "./controls.ts";

export class View {
  #task = h("p", { className: "task" });
  // The caption and the controls' names say all that the picture shows.
  #canvas = h("canvas", { ariaHidden: "true" });
  #picture = h("div", { className: "picture" }, this.#canvas);
  #buttons = h("div", { className: "buttons" });
  #caption = h("p", { className: "caption", role: "status" });
  readonly box = h(
    "div",
    { className: "figure", role: "group" },
    this.#task,
    this.#picture,
    this.#buttons,
    this.#caption,
  );
  #figure: HandsOn;
  #controls: Control[];
  #theme = "light";
  #frame = 0;

  constructor(figure: HandsOn) {
    this.#figure = figure;
    this.#picture.style.aspectRatio = `${figure.ratio()}`;
    // A phone may take back the memory of a hidden page's canvases.
    this.#canvas.oncontextrestored = () => this.rest();
    this.#controls = figure.controls().map((state, index) => {
      const control = new Control(state, index, this.#picture, this.#act);
      (state.area ? this.#picture : this.#buttons).append(control.element);
      return control;
    });
  }

  show({ lang, theme }: Appearance): void {
    this.#theme = theme;
    this.#figure.setLang(lang);
    this.box.lang = lang;
    this.box.ariaLabel = this.#task.textContent = this.#figure.task();
    this.#updateControls();
    this.rest();
  }

  /** Ends any motion, and paints at the size and density that the picture has now. */
  rest(): void {
    cancelAnimationFrame(this.#frame);
    this.#paint(1);
    const caption = this.#figure.caption();
    // A screen reader would say an unchanged caption again.
    if (this.#caption.textContent !== caption) this.#caption.textContent = caption;
  }

  close(): void {
    cancelAnimationFrame(this.#frame);
    this.#figure.free();
  }

  #act: Act = (action) => {
    const duration = action(this.#figure);
    if (duration === undefined) return;
    this.#updateControls();
    cancelAnimationFrame(this.#frame);
    const start = performance.now();
    const animate = () => {
      const time = reducedMotion.matches ? 1 : (performance.now() - start) / duration;
      // The caption tells how it ends, so it waits for the end.
      if (time >= 1) return this.rest();
      this.#paint(time);
      this.#frame = requestAnimationFrame(animate);
    };
    animate();
  };

  #updateControls(): void {
    for (const [index, state] of this.#figure.controls().entries()) this.#controls[index]?.update(state);
  }

  #paint(time: number): void {
    const canvas = this.#canvas;
    const width = Math.round(this.#picture.clientWidth * devicePixelRatio);
    if (canvas.width !== width)
      Object.assign(canvas, { width, height: Math.round(width / this.#figure.ratio()) });
    const context = canvas.getContext("2d");
    if (context && width > 0) this.#figure.paint(context, time, this.#theme, width);
  }
}
