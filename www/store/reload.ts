// A reload asks for the address that the page had when it was pressed. If that is rewritten before the answer
// comes, Chromium opens the old address, without its entry. So the tab's storage carries the last one over.
import { recall, remember } from "../lib/storage.ts";
import type { Entry } from "./entry.ts";

interface LastAddress {
  hash: string;
  entry: Entry | null;
  leftAt: number;
}

export function keepForReload(): void {
  const last: LastAddress = { hash: location.hash, entry: history.state, leftAt: Date.now() };
  remember("address", JSON.stringify(last), "sessionStorage");
}

export function restoreAfterReload(): void {
  const [navigation] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  const last: LastAddress | null = JSON.parse(recall("address", "sessionStorage") ?? "null");
  // A page that was left before this reload began is not the one being reloaded. `Date.now()` has no fraction.
  if (navigation?.type === "reload" && last && last.leftAt >= Math.floor(performance.timeOrigin))
    history.replaceState(last.entry, "", last.hash);
}
