// Storage can be blocked or full, and nothing depends on it.

export function recall(key: string): string | undefined {
  try {
    return localStorage.getItem(`stepstones.${key}`) ?? undefined;
  } catch {
    return undefined;
  }
}

/** Tells whether the value was kept. If it was not, the earlier one stays. */
export function remember(key: string, value: string): boolean {
  try {
    localStorage.setItem(`stepstones.${key}`, value);
    return true;
  } catch {
    return false;
  }
}
