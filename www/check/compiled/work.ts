// A profiled run's counts, as the engine takes them.
import type { Work } from "#engine";

/** Both lists are by line. The clock's own cost has been taken off each time, which may leave it below zero. */
export const workOf = (turns: number[], ms: ArrayLike<number>): Work[] =>
  turns
    .map((count, line) => ({ line, turns: count, ms: Math.max(0, ms[line] ?? 0) }))
    .filter((each) => each.line > 0 && (each.turns > 0 || each.ms > 0));
