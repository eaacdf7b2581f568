// Reads the `work` of a profiled run.

/** The turns of each line that has any. */
export const turnsOf = ({ work }) =>
  Object.fromEntries(work.filter(({ turns }) => turns > 0).map(({ line, turns }) => [line, turns]));

/** The line with the most time. */
export const slowestOf = ({ work }) => work.reduce((most, each) => (each.ms > most.ms ? each : most)).line;

/** An input of the stones, all different. */
export const stonesInput = (length, k) =>
  JSON.stringify([Array.from({ length }, (_, index) => ((index * 7919) % 200_003) + 1), k]);
