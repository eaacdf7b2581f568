// Seeded inputs at the largest official size. `make(scale)` gives the arguments at `scale` times that size.

let state = 1;

/** A number from 1 to `high`. @param {number} high */
function upTo(high) {
  const next = () => {
    state = (state * 48_271) % 2_147_483_647;
    return state / 2_147_483_647;
  };
  return 1 + (Math.floor((next() + next() / 2 ** 31) * high) % high);
}

/** @template T @param {number} length @param {(index: number) => T} item */
const list = (length, item) => Array.from({ length }, (_, index) => item(index));

/** @template T @param {T[]} items */
function shuffled(items) {
  for (let last = items.length - 1; last > 0; last--) {
    const other = upTo(last + 1) - 1;
    [items[last], items[other]] = [items[other], items[last]];
  }
  return items;
}

/** @param {string} name @param {number} k @param {(index: number, count: number) => number} stone */
const stones = (name, k, stone) => ({
  solver: "solveStones",
  name: `stones: ${name}, k = ${k.toLocaleString("en")}`,
  target: 3,
  make: (scale) => [list(200_000 * scale, (index) => stone(index, 200_000 * scale)), k],
});

/** @param {string} name @param {(index: number, count: number) => number} room */
const hotel = (name, room, k = 1e12) => ({
  solver: "solveHotel",
  name: `hotel: ${name}`,
  target: 15,
  make: (scale) => [k, list(200_000 * scale, (index) => room(index, 200_000 * scale))],
});

/** @param {number} scale */
function tuple(scale) {
  // The string grows with the square of the tuple's length.
  const count = Math.round(500 * Math.sqrt(scale));
  const elements = shuffled(list(100_000, (index) => index + 1)).slice(0, count);
  const sets = list(count, (index) => `{${shuffled(elements.slice(0, index + 1))}}`);
  return [`{${shuffled(sets)}}`];
}

/** @param {number} scale */
function crane(scale) {
  const side = Math.round(30 * Math.sqrt(scale));
  return [list(side, () => list(side, () => upTo(5))), list(1000 * scale, () => upTo(side))];
}

/** @param {number} scale */
function banned(scale) {
  const count = Math.min(8 * scale, 16);
  return [list(count, (index) => `user${1000 + index}`), list(count, () => "********")];
}

// Rooms past 2^31 come last: once V8 has seen them, it runs the baseline on small rooms as floats, slower.
export const workloads = [
  stones("random", 3, () => upTo(200_000_000)),
  stones("random", 1000, () => upTo(200_000_000)),
  stones("falling", 100_000, (index, count) => (count - index) * 100),
  stones("nearly falling", 777, (index, count) => (count - index) * 90 + upTo(1000)),
  hotel("one room", () => 1),
  hotel("dense", (_, count) => upTo(count / 2)),
  hotel("one long chain", (index, count) => (index === count - 1 ? 1 : index + 1)),
  hotel("scattered to 10¹²", (_, count) => upTo(1e12 - count)),
  hotel("multiples of 2³²", (index) => (index + 1) * 2 ** 32, Number.MAX_SAFE_INTEGER),
  { solver: "solveTuple", name: "tuple: 500 elements, shuffled", target: 4, make: tuple },
  { solver: "solveBanned", name: "banned: 8 × 8, all matching", target: 200, make: banned },
  { solver: "solveCrane", name: "crane: 30 × 30, 1,000 moves", limitMs: 0.2, make: crane },
];

/** A workload's arguments, as `JSON.parse` would hand them to a judge. @param {number} index @param {number} scale */
export function argumentsOf(index, scale) {
  state = 20_191_109;
  return JSON.parse(JSON.stringify(workloads[index].make(scale)));
}
