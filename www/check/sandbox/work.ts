// A profiled run's counts, as the engine takes them.
import type { Work } from "#engine";

/** Both lists are by line. A time may be below zero, where a clock has taken off its own cost. */
export const workOf = (turns: Iterable<number>, ms: ArrayLike<number>): Work[] =>
  [...turns]
    .map((count, line) => ({ line, turns: count, ms: Math.max(0, ms[line] ?? 0) }))
    .filter((each) => each.line > 0 && (each.turns > 0 || each.ms > 0));
