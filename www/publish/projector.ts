// A GIF's preview, which plays the very frames that the file will hold.
import { signal } from "@preact/signals";
import type { Reel } from "./encode.ts";

export class Projector {
  readonly isPlaying = signal(false);
  readonly canvas: HTMLCanvasElement;
  #reel: Reel;
  #delays: Uint32Array;
  #outdated: AbortSignal;
  #frame = 0;
  #timer = 0;

  /** The reel is not touched once it is `outdated`. */
  constructor(reel: Reel, outdated: AbortSignal) {
    [this.#reel, this.#outdated, this.#delays] = [reel, outdated, reel.film.delays];
    this.canvas = reel.context.canvas;
  }

  play(): void {
    this.#show(true);
  }

  /** Stops at a step, or where it is. */
  rest(step?: number): void {
    if (step !== undefined && !this.#outdated.aborted) this.#frame = this.#reel.film.frameAt(step);
    this.#show(false);
  }

  #show(playsOn: boolean): void {
    clearTimeout(this.#timer);
    if (this.#outdated.aborted) return;
    const { film, stage, context } = this.#reel;
    const next = () => {
      this.#frame = (this.#frame + 1) % this.#delays.length;
      this.play();
    };
    if (playsOn) this.#timer = setTimeout(next, (this.#delays[this.#frame] ?? 0) * 10);
    this.isPlaying.value = playsOn;
    film.paint(stage, context, this.#frame);
  }
}
