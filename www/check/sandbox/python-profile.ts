// The worker's side of a profile in Python: the line clock that the probes of probes.py call.
import type { PyodideAPI } from "pyodide";
import type { PyBuffer } from "pyodide/ffi";
import { LineClock, NO_LINE } from "./line-clock.ts";
import probes from "./probes.py";

export class PythonProfiler {
  /** What the harness starts and stops. */
  readonly meter: unknown;
  /** The line that was being timed when the last run's time ran out. The stop itself lands on a later one. */
  overdueLine: number | undefined;
  readonly #heap: () => Int8Array;
  readonly #deadline: () => number;
  #clock: LineClock | undefined;
  /** Where Python's copy of the gates is. A view of it would go stale when the memory grows. */
  #address = 0;

  constructor(pyodide: PyodideAPI, heap: () => Int8Array, deadline: () => number) {
    this.#heap = heap;
    this.#deadline = deadline;
    const interrupt: () => void = pyodide.pyimport("_thread.interrupt_main");
    const switchTo = (line: number): number => {
      const time = performance.now();
      this.#noteOverdueLine(time);
      // Python polls for signals only every so many calls, which is too seldom if they are slow.
      if (time > deadline()) interrupt();
      const left = this.#clock?.switchTo(line, time) ?? NO_LINE;
      this.#shareGates();
      return left;
    };
    const start = (gates: PyBuffer, probeHundredTimes: () => void): void => {
      this.overdueLine = undefined;
      const buffer = gates.getBuffer();
      this.#address = buffer.data.byteOffset;
      this.#clock = new LineClock(buffer.data.length - 1);
      buffer.release();
      this.#clock.start(probeHundredTimes);
      this.#shareGates();
    };
    const stop = (turns: Iterable<number>): unknown => {
      switchTo(NO_LINE);
      const work = this.#clock?.work(turns);
      this.#clock = undefined;
      return work;
    };
    const makeMeter = pyodide.runPython(probes, { filename: "probes", globals: pyodide.toPy({}) });
    this.meter = makeMeter({ switchTo, start, stop });
  }

  /** To be called now and then while the code runs. */
  tick(time: number): void {
    this.#noteOverdueLine(time);
    if (this.#clock?.grant(time)) this.#shareGates();
  }

  #noteOverdueLine(time: number): void {
    if (time > this.#deadline()) this.overdueLine ??= this.#clock?.line;
  }

  #shareGates(): void {
    if (this.#clock) this.#heap().set(this.#clock.gates, this.#address);
  }
}
