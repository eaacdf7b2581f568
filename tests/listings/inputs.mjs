// Arguments of `solution`, beyond the cases in tests/solvers/answers.json. The keys of `largest` name its cases.

let state = 2019;

/** Two draws of the Park–Miller generator, since one cannot reach 10^12. */
function between(low, high) {
  const draw = () => {
    state = (state * 48_271) % 2_147_483_647;
    return state;
  };
  return low + (((draw() % 2 ** 22) * 2 ** 31 + draw()) % (high - low + 1));
}

const list = (length, make) => Array.from({ length }, (_, index) => make(index));
const numbers = (length, low, high) => list(length, () => between(low, high));
const many = (make) => list(300, make);

const shuffled = (items) =>
  items
    .map((item) => ({ item, order: between(0, 2 ** 30) }))
    .sort((a, b) => a.order - b.order)
    .map(({ item }) => item);

function distinct(count, make) {
  const items = new Set();
  while (items.size < count) items.add(make());
  return [...items];
}

function crane(side, moves, kinds, pile) {
  const piles = list(side, pile);
  const board = list(side, (row) => piles.map((height) => (row < side - height ? 0 : between(1, kinds))));
  return [board, numbers(moves, 1, side)];
}

function tuple(size, low, high) {
  const elements = distinct(size, () => between(low, high));
  const sets = list(size, (last) => `{${shuffled(elements.slice(0, last + 1))}}`);
  return [`{${shuffled(sets)}}`];
}

/** Two letters and short ids make patterns overlap, repeat and sometimes fit nobody. */
function banned() {
  const word = () => list(between(1, 3), () => "a1"[between(0, 1)]).join("");
  const ids = distinct(between(1, 8), word);
  const patterns = list(between(1, Math.min(ids.length, between(2, 8))), () => {
    const letters = [...ids[between(0, ids.length - 1)]];
    const sure = between(0, letters.length - 1);
    return letters.map((letter, at) => (at === sure || between(0, 1) ? "*" : letter)).join("");
  });
  return [ids, patterns];
}

/** No guest asks for more than a room of their own in a shuffled order, so all fit, even in a full hotel. */
function hotel(k) {
  const rooms = shuffled(list(k, (index) => index + 1)).slice(0, between(1, k));
  return [k, rooms.map((room) => between(1, room))];
}

const MOST = 200_000;
const ROOMS = 10 ** 12;
const TALLEST = 200_000_000;
const EIGHT_IDS = list(8, (index) => `abcdefg${index}`);

export const inputs = {
  crane: {
    small: many(() => crane(between(5, 7), between(1, 40), between(1, 4), () => between(0, 5))),
    largest: {
      "a full board of two kinds": crane(30, 1000, 2, () => 30),
      "a full board of 100 kinds": crane(30, 1000, 100, () => 30),
      "an empty board": crane(30, 1000, 1, () => 0),
    },
  },
  tuple: {
    small: many(() => tuple(between(1, 12), 1, 10 ** between(2, 5))),
    largest: { "the 500 longest elements": tuple(500, 99_501, 100_000) },
  },
  banned: {
    small: many(banned),
    largest: {
      "8 ids that all match 8 patterns": [EIGHT_IDS, list(8, () => "********")],
      "8 ids that all match 4 patterns": [EIGHT_IDS, list(4, () => "abcdefg*")],
    },
  },
  hotel: {
    small: many(() => hotel(between(1, 30))),
    largest: {
      "everyone wants the same room, up to the last": [ROOMS, list(MOST, () => ROOMS - MOST + 1)],
      "one long pointer chain": [MOST, list(MOST, (guest) => (guest % (MOST - 1)) + 1)],
      "a long chain entered from each room in turn": [MOST, list(MOST, (guest) => (guest % (MOST / 2)) + 1)],
      "rooms close together": [ROOMS, numbers(MOST, 1, MOST / 2)],
      "rooms scattered up to 10^12": [ROOMS, numbers(MOST, 1, ROOMS - MOST)],
    },
  },
  stones: {
    small: many(() => {
      const count = between(1, 20);
      return [numbers(count, 1, between(1, 30)), between(1, count)];
    }),
    largest: {
      "falling stones, wide window": [list(MOST, (index) => TALLEST - index), MOST / 2],
      "rising stones, wide window": [list(MOST, (index) => (index + 1) * 1000), MOST / 2],
      "every stone the tallest, one window": [list(MOST, () => TALLEST), MOST],
      "random stones, narrow window": [numbers(MOST, 1, TALLEST), 3],
    },
  },
};
