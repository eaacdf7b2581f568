// The editor's canvas, with its controls on top.
import type { EditorStage, Text } from "#engine";
import { isDark, lang, problem, say } from "#store";
import { Controls } from "../controls/controls.ts";
import type { Gestures } from "../controls/widget.ts";
import { onDensityChange } from "../lib/density.ts";
import { h } from "../lib/dom.ts";
import { Motion } from "../lib/motion.ts";
import type { Lang } from "../lib/words.ts";

const GLIDE_MS = 320;

export class Surface {
  #canvas = h("canvas", { ariaHidden: "true" });
  readonly box = h("div", { className: "edit-surface", role: "group", tabIndex: -1 }, this.#canvas);
  readonly controls: Controls;
  /** The language that it was last drawn in. */
  lang?: Lang;
  #width = 0;
  #density = 1;
  #stage?: EditorStage;
  #motion = new Motion((time) => this.#paint(time));

  constructor(gestures: Gestures, redraw: () => void, ending: AbortSignal) {
    this.controls = new Controls(this.box, gestures);
    onDensityChange(redraw, ending);
    // Drawing changes the height, which an observer may not do to its own element within a frame.
    const sizes = new ResizeObserver(
      () => this.box.clientWidth !== this.#width && requestAnimationFrame(redraw),
    );
    sizes.observe(this.box);
    ending.addEventListener("abort", () => sizes.disconnect());
  }

  /** Lets go of a stage that is about to be freed. */
  clear(): void {
    this.#stage = undefined;
    this.#motion.stop();
  }

  /** Gives the hint on how to edit what it shows. */
  show(stage: EditorStage | undefined, glides: boolean): Text | undefined {
    [this.lang, this.box.ariaLabel] = [lang.value, say(problem.value.title)];
    [this.#stage, this.#width, this.#density] = [stage, this.box.clientWidth, devicePixelRatio];
    const { height = 0, zoom = 1, hint, controls = [] } = stage?.layOut(this.#width, lang.value) ?? {};
    const pixels = Math.round(height * zoom);
    this.#canvas.style.height = `${pixels}px`;
    this.#canvas.width = Math.round(this.#width * this.#density);
    this.#canvas.height = Math.round(pixels * this.#density);
    this.#motion.play(glides ? GLIDE_MS : 0);
    // Sizing the canvas has cleared it.
    this.#motion.catchUp();
    this.box.style.setProperty("--unit", `${zoom}px`);
    this.controls.show(controls);
    return hint;
  }

  #paint(time: number): void {
    const context = this.#canvas.getContext("2d");
    if (context) this.#stage?.paint(context, time, isDark.value ? "dark" : "light", this.#density);
  }
}
