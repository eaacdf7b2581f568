// What it costs to time a line, and how finely it can be done. A line clock needs both to tell which lines are quick.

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

function nextStep(): number {
  const start = now();
  let time = start;
  while (time === start) time = now();
  return time - start;
}

let tickMs: number | undefined;

/** The least step of the clock: 0.1 ms in Chromium, 1 ms in Firefox and WebKit. */
export const clockTick = (): number => (tickMs ??= min(nextStep(), nextStep(), nextStep()));
