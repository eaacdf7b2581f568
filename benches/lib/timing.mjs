// Runs in Node and in a page.

const WARM_UP_MS = 150;
/** Long enough for a browser's clock, which ticks every 0.1 ms. */
const BATCH_MS = 8;

/** @param {number[]} numbers */
export function median(numbers) {
  return numbers.toSorted((a, b) => a - b)[numbers.length >> 1];
}

/** Milliseconds for one call, averaged over a batch. @param {() => unknown} task @param {number} duration */
function timeBatch(task, duration) {
  const start = performance.now();
  let calls = 0;
  // The count doubles so that reading the clock stays out of short tasks' times.
  for (let more = 1; performance.now() - start < duration; more = calls) {
    for (let call = 0; call < more; call++) task();
    calls += more;
  }
  return (performance.now() - start) / calls;
}

/**
 * Each task's median time for one call, in milliseconds. The tasks take turns, so that a busy spell on the
 * machine slows them all alike.
 * @param {Record<string, () => unknown>} tasks @param {number} rounds
 * @returns {Record<string, number>}
 */
export function race(tasks, rounds) {
  const runners = Object.entries(tasks).map(([name, task]) => ({ name, task, times: [] }));
  for (const { task } of runners) timeBatch(task, WARM_UP_MS);
  for (let round = 0; round < rounds; round++) {
    for (const { task, times } of runners) times.push(timeBatch(task, BATCH_MS));
  }
  return Object.fromEntries(runners.map(({ name, times }) => [name, median(times)]));
}
