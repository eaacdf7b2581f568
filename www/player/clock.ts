// Decides when play moves on, and by how much.

/** The milliseconds that one step takes at speed 1, and how many of them pass at rest. */
const BEAT = 1400;
const DWELL = 780;
const WHOLE_RUN = 10_000;
/** Above this speed a frame has no time for motion, and takes several steps. */
const FASTEST_GLIDE = 16;

export interface Played {
  isAtEnd(): boolean;
  /** Moves on by `count` steps or rounds, gliding at `speed` if one is given. Gives the motion's milliseconds. */
  advance(count: number, speed?: number): number;
  /** Starts again, or stops. */
  finish(): void;
}

/** The speed that plays `steps` in about ten seconds. A short run has no need to go that slowly. */
export function topSpeed(steps: number): number {
  return Math.max(8, (steps * BEAT) / WHOLE_RUN);
}

export class Clock {
  speed = 1;
  #played: Played;
  #frame = 0;
  #last = 0;
  #due = 0;
  /** The part of a step that fast play has yet to take. */
  #owed = 0;

  constructor(played: Played) {
    this.#played = played;
  }

  /** A stopped clock asks for no frames. One that starts unasked first leaves time to read the caption. */
  run(runs: boolean, isAsked = false): void {
    if (runs === (this.#frame !== 0)) return;
    cancelAnimationFrame(this.#frame);
    this.#last = performance.now();
    this.#due = this.#last + (isAsked ? 0 : BEAT / this.speed);
    this.#frame = runs ? requestAnimationFrame(this.#tick) : 0;
  }

  #tick = (now: number): void => {
    this.#frame = requestAnimationFrame(this.#tick);
    // A tab that was hidden goes on from where it was.
    const elapsed = Math.max(0, Math.min(now - this.#last, 250));
    this.#last = now;
    if (now < this.#due) return;
    if (this.#played.isAtEnd()) {
      this.#played.finish();
      this.#due = now + BEAT;
      return;
    }
    if (this.speed <= FASTEST_GLIDE) {
      this.#due = Math.max(this.#due, now - 17) + this.#played.advance(1, this.speed) + DWELL / this.speed;
    } else {
      this.#owed += (elapsed * this.speed) / BEAT;
      if (this.#owed >= 1) this.#played.advance(Math.floor(this.#owed));
      this.#owed = this.#owed % 1 || 0;
    }
    // A loop holds its answer for a while.
    if (this.#played.isAtEnd()) this.#due = Math.max(this.#due, now) + BEAT;
  };
}
