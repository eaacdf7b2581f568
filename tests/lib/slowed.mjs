// Slows a browser's pages with their workers, which the DevTools protocol's own throttling leaves at full speed.
import { setTimeout as wait } from "node:timers/promises";

const RUNNING_MS = 5;

function signal(ids, name) {
  for (const id of ids) {
    try {
      process.kill(id, name);
    } catch {
      // Its page has closed.
    }
  }
}

/** Gives what `work` does, while the browser's renderers run only one part of the time in `factor`. */
export async function slowed(browser, factor, work) {
  const session = await browser.newBrowserCDPSession();
  let isDone = false;
  const working = work().finally(() => {
    isDone = true;
  });
  const pausing = async () => {
    while (!isDone) {
      const { processInfo } = await session.send("SystemInfo.getProcessInfo");
      const ids = processInfo.filter(({ type }) => type === "renderer").map(({ id }) => id);
      for (let round = 0; round < 10; round++) {
        signal(ids, "SIGSTOP");
        await wait(RUNNING_MS * (factor - 1));
        signal(ids, "SIGCONT");
        await wait(RUNNING_MS);
      }
    }
  };
  const [result] = await Promise.all([working, pausing()]);
  return result;
}
