// Times the lines of a learner's JavaScript or Python. Each probe charges the time since the last to one line.
// Reading the clock costs more than a quick line does, so a line is timed only while it has credit. A slow line
// earns more than it spends, and is timed every time. A quick one soon runs out, so its time comes out too low.
// Java and C++ go by another rule (cpp/meter.ts), where each probe counts down a nap. That is too dear in Python,
// so a probe here only reads its gate.
import type { Work } from "#engine";
import { clockTick, probeCost } from "./calibrate.ts";
import { workOf } from "./work.ts";

// The learner's code may replace any global.
const now = performance.now.bind(performance);
const { max, min } = Math;

/** Stands for the code that hides no work. */
export const NO_LINE = 0;
/** The share of a line's time that may go to timing it. */
const EARNED_SHARE = 1 / 3;
/** Enough to last from one tick of a coarse clock to the next. A pause of a busy machine must earn no more. */
const MOST_CREDIT_MS = 0.5;
/**
 * A quick line may turn slow, as its list grows, so it gets a little credit now and then. Both are in ticks of the
 * clock, since a line earns nothing until it has been timed across one.
 */
const GRANT_TICKS = 0.4;
const GRANT_EVERY_TICKS = 40;

export class LineClock {
  /** For each line, whether a probe there must call `switchTo`. Skipping the call is what keeps probes cheap. */
  readonly gates: Uint8Array;
  readonly #ms: Float64Array;
  readonly #credit: Float64Array;
  /** The gates while no line is being timed. */
  readonly #hasCredit: Uint8Array;
  readonly #tickMs = clockTick();
  #probeMs = 0;
  #line = NO_LINE;
  #since = 0;
  #grantedAt = Infinity;

  constructor(lastLine: number) {
    this.gates = new Uint8Array(lastLine + 1);
    this.#hasCredit = new Uint8Array(lastLine + 1);
    this.#ms = new Float64Array(lastLine + 1);
    this.#credit = new Float64Array(lastLine + 1);
  }

  /** The line that is being timed. */
  get line(): number {
    return this.#line;
  }

  /** Until now no line had credit, so the probes that this tries charge nothing. */
  start(probeHundredTimes: () => void): void {
    this.#probeMs = probeCost(probeHundredTimes);
    this.#grantedAt = -Infinity;
    this.grant(now());
  }

  /** Returns the line that was being timed, for a function to go back to when it ends. */
  switchTo(line: number, time: number): number {
    const left = this.#line;
    if (left !== NO_LINE) {
      const ms = time - this.#since;
      const credit = (this.#credit[left] ?? 0) + ms * EARNED_SHARE - this.#probeMs;
      this.#ms[left] = (this.#ms[left] ?? 0) + ms;
      this.#credit[left] = min(credit, MOST_CREDIT_MS);
      this.#hasCredit[left] = credit > 0 ? 1 : 0;
    }
    this.#line = this.#hasCredit[line] ? line : NO_LINE;
    this.#since = time;
    this.#setGates();
    return left;
  }

  /** To be called often. Returns whether the gates may have changed. */
  grant(time: number): boolean {
    if (time - this.#grantedAt < GRANT_EVERY_TICKS * this.#tickMs) return false;
    this.#grantedAt = time;
    for (let line = 1; line < this.gates.length; line++) {
      this.#credit[line] = max(this.#credit[line] ?? 0, GRANT_TICKS * this.#tickMs);
      this.#hasCredit[line] = 1;
    }
    this.#setGates();
    return true;
  }

  /** Whichever probe comes next must end the line that is being timed. */
  #setGates(): void {
    if (this.#line === NO_LINE) this.gates.set(this.#hasCredit);
    else this.gates.fill(1);
  }

  /** Call it once the clock has switched to `NO_LINE`. */
  work(turns: Iterable<number>): Work[] {
    return workOf(turns, this.#ms);
  }
}
