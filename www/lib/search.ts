/** Taken apart, a Korean syllable that is still being typed is the start of the finished one. */
const plain = (text: string): string => text.normalize("NFKD").toLowerCase();

/** Whether `query` finds a problem by its titles, or by its lesson number, which may stand in a pasted address. */
export function finds(query: string, titles: string, lesson: number | string): boolean {
  const known = plain(`${titles}/${lesson}`).replace(/\s/g, "");
  const words = plain(query).match(/[\p{L}\p{N}]+/gu) ?? [];
  return query.match(/\d+/g)?.includes(`${lesson}`) || words.every((word) => known.includes(word));
}
