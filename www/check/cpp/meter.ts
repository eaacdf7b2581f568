// Times the lines that can hide work, by the rule of java/harness/Meter.java. native/harness.h calls it.
// The rule of sandbox/line-clock.ts would not do here. It lets each quick line back in every 4 ms, by a gate that
// the page sets. Naps run out by themselves inside the program, so that plain runs can use them too, to stop in time.
import { probeCost } from "../sandbox/calibrate.ts";
import type { Task } from "../sandbox/protocol.ts";

/** Quick lines are timed while laps have taken no more than this, and a fifth of the run. */
const FREE_MS = 1;
/** A line is quick if it takes less than this many laps. */
const QUICK_LAPS = 3;
/** A run that is not profiled follows only lines this slow, so as to stop in time. */
const SLOW_MS = 0.05;
const LONGEST_NAP = 2 ** 24;
/** The same as in native/support.cpp. */
const OVERDUE = -1;

let lapMs: number | undefined;

function readClockHundredTimes(): void {
  for (let count = 0; count < 100; count++) performance.now();
}

export class Meter {
  /** By line. */
  readonly spent: number[] = [];
  readonly #timings: number[] = [];
  readonly #naps: number[] = [];
  readonly #limitMs: number;
  readonly #lapMs: number | undefined;
  #startMs = 0;
  #stopMs: number | undefined;
  #openedMs = 0;
  #laps = 0;

  constructor({ limitMs, profiling }: Task) {
    if (profiling) lapMs ??= probeCost(readClockHundredTimes);
    this.#limitMs = limitMs;
    this.#lapMs = profiling ? lapMs : undefined;
    this.start();
  }

  get ms(): number {
    return (this.#stopMs ?? performance.now()) - this.#startMs;
  }

  start(): void {
    this.#startMs = performance.now();
  }

  stop(): void {
    this.#stopMs = performance.now();
  }

  /** Charges the line that was being timed, if not 0. Gives how many more times it is to run before it is timed again. */
  lap(line: number): number {
    const now = performance.now();
    const [ms, runMs] = [now - this.#openedMs, now - this.#startMs];
    this.#openedMs = now;
    this.#laps++;
    const rests = line > 0 && (this.#lapMs ? this.#charge(line, ms, runMs, this.#lapMs) : ms < SLOW_MS);
    if (runMs > this.#limitMs) return OVERDUE;
    if (!rests) return 0;
    this.#naps[line] = Math.min(2 * (this.#naps[line] ?? 0) + 1, LONGEST_NAP);
    return this.#naps[line];
  }

  /** Gives whether the line is to nap. */
  #charge(line: number, ms: number, runMs: number, lapMs: number): boolean {
    const [spent, timings] = [(this.spent[line] ?? 0) + ms - lapMs, (this.#timings[line] ?? 0) + 1];
    this.spent[line] = spent;
    this.#timings[line] = timings;
    return spent < timings * QUICK_LAPS * lapMs && this.#laps * lapMs > FREE_MS + runMs / 5;
  }
}
