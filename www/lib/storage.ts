// Storage can be blocked or full, and nothing depends on it.

/** `sessionStorage` lasts as long as the tab. */
type Place = "localStorage" | "sessionStorage";

export function recall(key: string, place: Place = "localStorage"): string | undefined {
  try {
    return window[place].getItem(`stepstones.${key}`) ?? undefined;
  } catch {
    return undefined;
  }
}

/** Tells whether the value was kept. If it was not, the earlier one stays. */
export function remember(key: string, value: string, place: Place = "localStorage"): boolean {
  try {
    window[place].setItem(`stepstones.${key}`, value);
    return true;
  } catch {
    return false;
  }
}

export function forget(key: string): void {
  if (recall(key) !== undefined) localStorage.removeItem(`stepstones.${key}`);
}

export function storedKeys(): string[] {
  try {
    return Object.keys(localStorage).flatMap((key) => /^stepstones\.(.*)/.exec(key)?.[1] ?? []);
  } catch {
    return [];
  }
}

let hasAsked = false;

/** Safari clears a site's storage after seven idle days. Firefox asks its user, so this waits for work to keep. */
export function keepForGood(): void {
  if (!hasAsked) navigator.storage?.persist?.().catch(() => false);
  hasAsked = true;
}
