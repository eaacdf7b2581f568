// One open figure on the page: its words, its canvas and its controls.
import type { FigureStage } from "#engine";
import { Controls } from "../../controls/controls.ts";
import type { Gestures } from "../../controls/widget.ts";
import { h } from "../../lib/dom.ts";
import { Motion } from "../../lib/motion.ts";
import type { Appearance } from "../../player/appearance.ts";

export class FigureView implements Gestures {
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
  #figure: FigureStage;
  #controls = new Controls(this.#picture, this, this.#buttons);
  #motion = new Motion((time) => this.#paint(time));
  #theme = "light";
  /** The control whose gesture is under way. */
  #key = "";

  constructor(figure: FigureStage) {
    this.#figure = figure;
    this.#picture.style.aspectRatio = `${figure.ratio()}`;
    // A phone may take back the memory of a hidden page's canvases.
    this.#canvas.oncontextrestored = () => this.rest();
  }

  show({ lang, theme }: Appearance): void {
    this.#theme = theme;
    this.#figure.setLang(lang);
    this.box.lang = lang;
    this.box.ariaLabel = this.#task.textContent = this.#figure.task();
    this.#controls.show(this.#figure.controls());
    this.rest();
  }

  /** Ends any motion, and paints at the size and density that the picture has now. */
  rest(): void {
    this.#motion.finish();
  }

  close(): void {
    this.#motion.stop();
    this.#controls.letGo();
    this.#figure.free();
  }

  begin(key: string): void {
    this.#key = key;
  }

  apply(value: string): boolean {
    const duration = this.#figure.act(this.#key, value);
    if (duration === undefined) return false;
    this.#controls.show(this.#figure.controls());
    this.#motion.play(duration);
    return true;
  }

  /** A figure keeps each value as it comes, so there is nothing to take back. */
  end(): void {}

  #paint(time: number): void {
    const canvas = this.#canvas;
    const width = Math.round(this.#picture.clientWidth * devicePixelRatio);
    if (canvas.width !== width)
      Object.assign(canvas, { width, height: Math.round(width / this.#figure.ratio()) });
    const context = canvas.getContext("2d");
    if (context && width > 0) this.#figure.paint(context, time, this.#theme, width);
    // The caption tells how a motion ends, so it waits for the end.
    if (time === 1) this.#showCaption();
  }

  #showCaption(): void {
    const caption = this.#figure.caption();
    // A screen reader would say an unchanged caption again.
    if (this.#caption.textContent !== caption) this.#caption.textContent = caption;
  }
}
