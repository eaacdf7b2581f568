// Storage can be blocked or full, and nothing depends on it.

export function recall(key: string): string | undefined {
  try {
    return localStorage.getItem(`stepstones.${key}`) ?? undefined;
  } catch {
    return undefined;
  }
}

/** Tells whether the value was kept. If not, the older one goes too, so that it cannot pass for this one. */
export function remember(key: string, value: string): boolean {
  try {
    localStorage.removeItem(`stepstones.${key}`);
    localStorage.setItem(`stepstones.${key}`, value);
    return true;
  } catch {
    return false;
  }
}
