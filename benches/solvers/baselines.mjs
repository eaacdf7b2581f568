// Good plain JavaScript, which checks nothing about its input.

/** A column scan. @param {number[][]} board @param {number[]} moves */
export function solveCrane(board, moves) {
  const rows = board.map((row) => row.slice());
  const basket = [];
  let vanished = 0;
  for (const move of moves) {
    for (let row = 0; row < rows.length; row++) {
      const doll = rows[row][move - 1];
      if (doll === 0) continue;
      rows[row][move - 1] = 0;
      if (basket.at(-1) === doll) {
        basket.pop();
        vanished += 2;
      } else basket.push(doll);
      break;
    }
  }
  return vanished;
}

/** `JSON.parse`, a sort and a `Set`. @param {string} s */
export function solveTuple(s) {
  const sets = JSON.parse(s.replaceAll("{", "[").replaceAll("}", "]"));
  const elements = new Set();
  for (const set of sets.sort((a, b) => a.length - b.length)) {
    for (let index = 0; index < set.length; index++) elements.add(set[index]);
  }
  return [...elements];
}

/** Backtracking into a `Set` of bitmasks, with the matches found first. @param {string[]} ids @param {string[]} patterns */
export function solveBanned(ids, patterns) {
  const fits = (pattern, id) =>
    pattern.length === id.length && [...pattern].every((letter, at) => letter === "*" || letter === id[at]);
  const choices = patterns.map((pattern) => ids.flatMap((id, user) => (fits(pattern, id) ? 1 << user : [])));
  const found = new Set();
  const choose = (depth, mask) => {
    if (depth === choices.length) found.add(mask);
    else for (const user of choices[depth]) if (!(mask & user)) choose(depth + 1, mask | user);
  };
  choose(0, 0);
  return found.size;
}

/** A `Map` with iterative path compression. @param {number} _k @param {number[]} wanted */
export function solveHotel(_k, wanted) {
  const next = new Map();
  const given = [];
  for (let guest = 0; guest < wanted.length; guest++) {
    let room = wanted[guest];
    for (let above = next.get(room); above !== undefined; above = next.get(room)) room = above;
    for (let passed = wanted[guest]; passed !== room; ) {
      const above = next.get(passed);
      next.set(passed, room + 1);
      passed = above;
    }
    next.set(room, room + 1);
    given.push(room);
  }
  return given;
}

/** A monotonic deque in an `Int32Array`. @param {number[]} stones @param {number} k */
export function solveStones(stones, k) {
  const deque = new Int32Array(stones.length);
  let head = 0;
  let tail = 0;
  let best = Number.POSITIVE_INFINITY;
  for (let index = 0; index < stones.length; index++) {
    const stone = stones[index];
    while (tail > head && stones[deque[tail - 1]] <= stone) tail--;
    deque[tail++] = index;
    if (deque[head] <= index - k) head++;
    if (index >= k - 1 && stones[deque[head]] < best) best = stones[deque[head]];
  }
  return best;
}
