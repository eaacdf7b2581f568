// A reload asks for the address that the page had when it was pressed. If that is rewritten before the answer
// comes, Chromium opens the old address, without its entry. So the tab's storage keeps the last one.
import { checksum } from "../lib/link.ts";
import { recall, remember } from "../lib/storage.ts";

/** Enough for a reload that takes 20 s to answer. */
const MOST_RECENT = 50;

interface Last {
  hash: string;
  entry: unknown;
  /** The checksums of the addresses that led to it. */
  recent: string[];
}

let recent: string[] = [];

export function keepForReload(): void {
  recent = [...recent, checksum(location.hash)].slice(-MOST_RECENT);
  const last: Last = { hash: location.hash, entry: history.state, recent };
  remember("address", JSON.stringify(last), "sessionStorage");
}

/** Any other address is a link that this page never got to open, such as one whose scripts failed. */
export function restoreAfterReload(): void {
  const [navigation] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  const last: Last | null = JSON.parse(recall("address", "sessionStorage") ?? "null");
  if (navigation?.type === "reload" && last?.recent.includes(checksum(location.hash)))
    history.replaceState(last.entry, "", last.hash);
}
