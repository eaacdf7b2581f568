// Drafts outlive the page where storage allows, and the visit where it does not.

const PREFIX = "stepstones.check.v1.";
const remembered = new Map<string, string>();

export function load(key: string): string | undefined {
  try {
    return remembered.get(key) ?? localStorage.getItem(PREFIX + key) ?? undefined;
  } catch {
    return undefined;
  }
}

export function save(key: string, value: string): void {
  remembered.set(key, value);
  try {
    localStorage.setItem(PREFIX + key, value);
  } catch {
    // Storage is blocked or full.
  }
}
