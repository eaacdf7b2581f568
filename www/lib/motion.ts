// Runs the frames of a motion that the engine paints.

export const reducedMotion: MediaQueryList = matchMedia("(prefers-reduced-motion: reduce)");

export class Motion {
  #paint: (time: number) => void;
  #frame = 0;
  /** When the motion under way began, and how long it takes, in milliseconds. */
  #span?: { start: number; duration: number };

  /** `paint` gets how far the motion has come, from 0 to 1. */
  constructor(paint: (time: number) => void) {
    this.#paint = paint;
  }

  /** Takes the place of any other motion. It paints from the next frame on, or at once if it takes no time. */
  play(duration: number): void {
    if (duration > 0 && !reducedMotion.matches) {
      this.stop();
      this.#span = { start: performance.now(), duration };
      this.#frame = requestAnimationFrame(this.catchUp);
    } else this.finish();
  }

  /** Paints the motion under way, as far as it has come. */
  catchUp = (): void => {
    if (!this.#span) return;
    const time = (performance.now() - this.#span.start) / this.#span.duration;
    if (time < 1) {
      this.#paint(time);
      cancelAnimationFrame(this.#frame);
      this.#frame = requestAnimationFrame(this.catchUp);
    } else this.finish();
  };

  /** Paints the picture at rest. */
  finish(): void {
    this.stop();
    this.#paint(1);
  }

  stop(): void {
    cancelAnimationFrame(this.#frame);
    this.#span = undefined;
  }
}
