// Texts for the reader. `make(scale)` gives one with `scale` times as many values.

/** @template T @param {number} length @param {(index: number) => T} item */
const list = (length, item) => Array.from({ length }, (_, index) => item(index));

// Every number has as many digits as the judge allows.
/** @param {number} scale */
const stones = (scale) => list(200_000 * scale, (index) => 200_000_000 - index);
/** @param {number} scale */
const rooms = (scale) => list(200_000 * scale, (index) => 10 ** 12 - 1 - index);

/** @param {number} scale */
function sets(scale) {
  const set = (/** @type {number} */ last) => `{${list(last + 1, (index) => 100_000 - index)}}`;
  return `{${list(Math.round(500 * Math.sqrt(scale)), set)}}`;
}

/** @param {number} scale */
function crane(scale) {
  const side = Math.round(30 * Math.sqrt(scale));
  const board = list(side, () => list(side, () => 100));
  return `${JSON.stringify(board)}, ${JSON.stringify(list(1000 * scale, () => side))}`;
}

function banned() {
  const ids = list(8, (index) => `player0${index}`);
  return JSON.stringify({ user_id: ids, banned_id: ids.map(() => "********") });
}

/**
 * The largest official inputs. Our limit for `banned` leaves it no room to grow tenfold.
 * @type {{ problem: string, style: string, make: (scale: number) => string, isFixed?: boolean }[]}
 */
export const OFFICIAL = [
  { problem: "crane", style: "values in order", make: crane },
  { problem: "tuple", style: "a string", make: (scale) => `"${sets(scale)}"` },
  { problem: "tuple", style: "no quotes", make: sets },
  { problem: "banned", style: "JSON", make: banned, isFixed: true },
  {
    problem: "hotel",
    style: "values in order",
    make: (scale) => `1000000000000, [${rooms(scale).join(", ")}]`,
  },
  {
    problem: "hotel",
    style: "a Java call",
    make: (scale) => `solution(1000000000000L, new long[] {${rooms(scale).join("L, ")}L});`,
  },
  {
    problem: "hotel",
    style: "indented JSON",
    make: (scale) => JSON.stringify({ k: 10 ** 12, room_number: rooms(scale) }, null, 2),
  },
  {
    problem: "stones",
    style: "named values",
    make: (scale) => `stones = [${stones(scale).join(", ")}]\nk = 3`,
  },
  {
    problem: "stones",
    style: "standard input, one to a line",
    make: (scale) => `${200_000 * scale} 3\n${stones(scale).join("\n")}`,
  },
];

/** @param {string} part */
const fill = (part) => part.repeat(Math.floor((2 ** 26 - 100) / Buffer.byteLength(part)));

/** Texts past a limit. All but the first are just under 64 MB, so that their size does not give them away. */
export const REFUSED = [
  { name: "One byte over 64 MB", code: "too-large", make: () => " ".repeat(2 ** 26 + 1) },
  { name: "Opening brackets", code: "too-deep", make: () => fill("[") },
  { name: "Spaces, then 33 brackets", code: "too-deep", make: () => fill(" ") + "[".repeat(33) },
  { name: "Empty lines, then 33 brackets", code: "too-deep", make: () => fill("\r\n") + "[".repeat(33) },
  { name: "Separators, then 33 brackets", code: "too-deep", make: () => fill(", ") + "[".repeat(33) },
  {
    name: "Every separator, then 33 brackets",
    code: "too-deep",
    make: () => fill(",\t| ;\u00a0\r\n\u200b") + "[".repeat(33),
  },
  { name: "Quote marks", code: "too-large", make: () => fill("> \n") },
  { name: "One word of many parts", code: "too-large", make: () => fill("a'") },
  { name: "One list of short numbers", code: "too-large", make: () => `[${fill("1,")}], 1` },
  { name: "One list of long numbers", code: "too-large", make: () => `[${fill("200000000, ")}], 1` },
  { name: "Korean prose", code: "too-large", make: () => fill("징검다리를 건넙니다. ") },
  { name: "Table rows", code: "too-large", make: () => fill("[7, 1, 9]\t2\t7\n") },
];
