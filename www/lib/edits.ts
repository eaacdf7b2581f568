/** Whether an edit that removes so many characters replaces its text. Deleting letter by letter never does. */
export const isMostOf = (removed: number, length: number): boolean => removed > Math.max(length / 2, 1);
