// What it costs to time a line. A line clock needs that to tell which lines are too quick to be worth it.

// The learner's code may replace any global.
const now = performance.now.bind(performance);
const { min } = Math;

const TRIES_PER_CALL = 3;
const KEPT_TRIES = 12;
let recentCosts: number[] = [];

/** In milliseconds. It is the best of the last few tries: a probe starts cold, and the machine may be busy. */
export function probeCost(probeHundredTimes: () => void): number {
  for (let tries = 0; tries < TRIES_PER_CALL; tries++) {
    let [probes, ms] = [0, 0];
    for (const start = now(); ms < 1; ms = now() - start, probes += 100) probeHundredTimes();
    recentCosts = [ms / probes, ...recentCosts].slice(0, KEPT_TRIES);
  }
  return min(...recentCosts);
}
