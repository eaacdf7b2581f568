// The memory of all of a browser's processes, as Linux counts it.
import { readFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";

const SAMPLE_MS = 100;

/** The proportional set size, which counts a shared page once in a sum. @param {number} id */
function bytesOf(id) {
  try {
    return 1024 * Number(/^Pss:\s*(\d+)/m.exec(readFileSync(`/proc/${id}/smaps_rollup`, "utf8"))[1]);
  } catch {
    // The process has ended since it was listed.
    return 0;
  }
}

/** @param {import("playwright-core").Browser} browser */
export async function memoryGauge(browser) {
  const session = await browser.newBrowserCDPSession();
  async function now() {
    const { processInfo } = await session.send("SystemInfo.getProcessInfo");
    return processInfo.reduce((sum, { id }) => sum + bytesOf(id), 0);
  }
  /** The most bytes seen while `work` ran. @param {() => Promise<unknown>} work */
  async function peakDuring(work) {
    let [peak, isOver] = [0, false];
    const sample = async () => {
      for (; !isOver; await sleep(SAMPLE_MS)) peak = Math.max(peak, await now());
    };
    await Promise.all([work().finally(() => (isOver = true)), sample()]);
    return Math.max(peak, await now());
  }
  return { now, peakDuring };
}
