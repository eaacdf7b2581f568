// A GIF's preview, which plays the very frames that the file will hold.
import { fill, h, icon, label } from "../lib/dom.ts";
import type { Reel } from "./encode.ts";
import type { Say } from "./share.ts";

const PLAY = "M8 5v14l11-7z";
const PAUSE = "M8 5v14M16 5v14";

export class Projector {
  readonly box = h("div", { className: "film" });
  #toggle = h("button", { type: "button", className: "button toggle" });
  #say: Say;
  #reel: Reel;
  #delays: Uint32Array;
  #frame = 0;
  #timer = 0;

  constructor(reel: Reel, say: Say) {
    [this.#reel, this.#say, this.#delays] = [reel, say, reel.film.delays];
    this.#toggle.onclick = () => (this.#timer ? this.rest() : this.play());
    fill(this.box, reel.context.canvas, this.#toggle);
  }

  play(): void {
    this.stop();
    this.#timer = setTimeout(
      () => {
        this.#frame = (this.#frame + 1) % this.#delays.length;
        this.play();
      },
      (this.#delays[this.#frame] ?? 0) * 10,
    );
    this.#paint();
  }

  rest(frame = this.#frame): void {
    this.stop();
    this.#frame = frame;
    this.#paint();
  }

  stop(): void {
    clearTimeout(this.#timer);
    this.#timer = 0;
  }

  #paint(): void {
    const { film, stage, context } = this.#reel;
    film.paint(stage, context, this.#frame);
    const name = this.#timer
      ? this.#say("Stop the preview", "미리 보기 멈춤")
      : this.#say("Start the preview", "미리 보기 재생");
    // Replacing the icon at every frame would lose a press begun on it.
    if (name === this.#toggle.ariaLabel) return;
    fill(this.#toggle, icon(this.#timer ? PAUSE : PLAY));
    label(this.#toggle, name);
  }
}
