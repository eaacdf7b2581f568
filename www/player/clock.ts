// Decides when play moves on, and by how much. Times are in milliseconds.
import { timing } from "#engine";

const WHOLE_RUN = 10_000;
/** Above this speed a frame has no time for motion or reading, and takes several steps. */
const FASTEST_GLIDE = 16;
const FRAME = 17;
/** A longer gap between frames means that the tab was hidden, and play goes on from where it was. */
const LONGEST_GAP = 250;

export interface Played {
  isAtEnd(): boolean;
  /** Moves on by `count` steps or rounds, gliding at `speed` if one is given. Gives the motion's time. */
  advance(count: number, speed?: number): number;
  /** Starts again, or stops. */
  finish(): void;
  /** The time that the current step needs after its motion, at speed 1. */
  dwell(): number;
  /** The least time that play must stay on the current step, at any speed. */
  rest(): number;
}

/** One step's time at speed 1, with nothing to read. */
function beat(): number {
  const { motion, dwell } = timing();
  return motion + dwell;
}

/** The speed that plays `steps` in about ten seconds. A short run has no need to go that slowly. */
export function topSpeed(steps: number): number {
  return Math.max(8, (steps * beat()) / WHOLE_RUN);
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

  /** A stopped clock asks for no frames. Without a `delay`, one that starts leaves time to read the caption. */
  run(runs: boolean, delay?: number): void {
    if (runs === (this.#frame !== 0)) return;
    cancelAnimationFrame(this.#frame);
    this.#frame = runs ? requestAnimationFrame(this.#tick) : 0;
    if (!runs) return;
    this.#last = this.#due = performance.now();
    if (delay === undefined) this.#hold(this.#last, this.#dwell());
    else this.#due += delay;
  }

  #dwell(): number {
    return this.#played.dwell() / this.speed;
  }

  #hold(now: number, time: number): void {
    const rest = Math.max(time, this.#played.rest());
    if (rest > 0) this.#due = Math.max(this.#due, now + rest);
  }

  #tick = (now: number): void => {
    this.#frame = requestAnimationFrame(this.#tick);
    const elapsed = Math.max(0, Math.min(now - this.#last, LONGEST_GAP));
    this.#last = now;
    if (now < this.#due) return;
    if (this.#played.isAtEnd()) {
      this.#played.finish();
      this.#hold(now, Math.max(beat(), this.#dwell()));
      return;
    }
    if (this.speed <= FASTEST_GLIDE) {
      // Counting from when the step was due, a frame's lateness does not add up.
      const start = Math.max(this.#due, now - FRAME);
      this.#due = start + this.#played.advance(1, this.speed) + this.#dwell();
    } else {
      this.#owed += (elapsed * this.speed) / beat();
      if (this.#owed < 1) return;
      this.#played.advance(Math.floor(this.#owed));
      this.#owed = Number.isFinite(this.#owed) ? this.#owed % 1 : 0;
    }
    // A loop holds its answer for a while.
    this.#hold(now, this.#played.isAtEnd() ? Math.max(this.#due - now, 0) + beat() : 0);
  };
}
