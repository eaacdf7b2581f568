// The canvas: its size, its theme, and the motion between two steps.
import type { Stage } from "#engine";
import { h } from "../lib/dom.ts";
import { Motion, reducedMotion } from "../lib/motion.ts";
import type { Lang } from "../lib/words.ts";

export class Picture {
  readonly canvas = h("canvas", { role: "img", tabIndex: 0 });
  /** Measures the room. Its size comes from the styles alone, so drawing cannot resize it. */
  readonly ruler = h("div", { className: "ruler" });
  readonly box = h("div", { className: "picture" }, this.ruler, this.canvas);
  stage?: Stage;
  lang: Lang = "en";
  theme = "light";
  #density = 1;
  #motion = new Motion((time) => this.#paint(time));

  /** `jump` gets the step that a click on an overview strip leads to. */
  constructor(jump: (step: number) => void) {
    const locate = (event: MouseEvent) => this.stage?.locate(event.offsetX, event.offsetY);
    this.canvas.onclick = (event) => {
      const step = locate(event);
      if (step !== undefined) jump(step);
    };
    // A phone may take back the memory of a hidden page's canvases.
    this.canvas.oncontextrestored = () => this.layOut();
    this.canvas.onmousemove = (event) =>
      this.canvas.classList.toggle("over-strip", locate(event) !== undefined);
  }

  /** Lays the stage out for the room that it has now, and paints it at rest. */
  layOut(): void {
    const { clientWidth, clientHeight } = this.ruler;
    // A hidden player has no width, and is laid out again when it shows.
    const width = clientWidth || 340;
    const height = this.stage?.resize(width, clientHeight || undefined, this.lang);
    if (height === undefined) return;
    this.#density = devicePixelRatio;
    this.canvas.style.height = `${Math.round(height)}px`;
    this.canvas.width = Math.round(width * devicePixelRatio);
    this.canvas.height = Math.round(Math.round(height) * devicePixelRatio);
    this.#motion.finish();
  }

  /** Moves to `step`, gliding at `speed` if one is given. Gives the milliseconds that the motion takes. */
  go(step: number, speed?: number): number {
    // The next motion starts from what was last painted, which a slow frame would leave far behind.
    if (speed) this.#motion.catchUp();
    const glides = speed !== undefined && !reducedMotion.matches;
    const duration = (this.stage?.go(step, glides) ?? 0) / (speed ?? 1);
    this.#motion.play(glides ? duration : 0);
    return duration;
  }

  rest(): void {
    this.#motion.stop();
  }

  #paint(time: number): void {
    const context = this.canvas.getContext("2d");
    if (context) this.stage?.paint(context, time, this.theme, this.#density);
  }
}
