// Right solutions in the styles that learners use, and wrong ones made from them by one slip each.
import assert from "node:assert/strict";

const js = (problem, code) => ({ problem, language: "javascript", code });
const py = (problem, code) => ({ problem, language: "python", code });

export const RIGHT = {
  craneJs: js(
    "crane",
    `const solution = (board, moves) => {
  const basket = [];
  let count = 0;
  for (const move of moves) {
    let doll = 0;
    for (let row = 0; row < board.length; row++) {
      if (board[row][move - 1] === 0) continue;
      doll = board[row][move - 1];
      board[row][move - 1] = 0;
      break;
    }
    if (doll === 0) continue;
    if (basket.at(-1) === doll) { basket.pop(); count += 2; } else basket.push(doll);
  }
  return count;
};
module.exports = solution;`,
  ),
  cranePy: py(
    "crane",
    `basket = []
def solution(board, moves):
    count = 0
    for move in moves:
        for row in range(len(board)):
            doll = board[row][move - 1]
            if doll:
                board[row][move - 1] = 0
                if basket and basket[-1] == doll:
                    basket.pop()
                    count += 2
                else:
                    basket.append(doll)
                break
    return count`,
  ),
  tupleJs: js(
    "tuple",
    `export default function solution(s) {
  const sets = s.slice(2, -2).split("},{").map((set) => set.split(",").map(Number));
  sets.sort((a, b) => a.length - b.length);
  return [...new Set(sets.flat())];
}`,
  ),
  tuplePy: py(
    "tuple",
    `def solution(s):
    sets = eval(s.replace("{", "[").replace("}", "]"))
    sets.sort(key=len)
    answer = {}
    for members in sets:
        for member in members:
            answer[member] = True
    return list(answer)`,
  ),
  bannedJs: js(
    "banned",
    `function solution(user_id, banned_id) {
  found = new Set();
  const search = (depth, chosen) => {
    if (depth === banned_id.length) return found.add([...chosen].sort().join(","));
    name = new RegExp("^" + banned_id[depth].replaceAll("*", ".") + "$");
    for (const id of user_id.filter((id) => name.test(id))) {
      if (!chosen.includes(id)) search(depth + 1, [...chosen, id]);
    }
  };
  search(0, []);
  return found.size;
}`,
  ),
  bannedPy: py(
    "banned",
    `from itertools import permutations

def fits(user, pattern):
    return len(user) == len(pattern) and all(p in ("*", u) for u, p in zip(user, pattern))

def solution(user_id, banned_id):
    found = set()
    for users in permutations(user_id, len(banned_id)):
        if all(map(fits, users, banned_id)):
            found.add(frozenset(users))
    return len(found)`,
  ),
  hotelJs: js(
    "hotel",
    `function solution(k, room_number) {
  const next = new Map();
  return room_number.map((asked) => {
    const passed = [];
    let room = asked;
    while (next.has(room)) { passed.push(room); room = next.get(room); }
    for (const taken of [...passed, room]) next.set(taken, room + 1);
    return room;
  });
}`,
  ),
  hotelPy: py(
    "hotel",
    `import sys
sys.setrecursionlimit(10**6)
input = sys.stdin.readline
rooms = {}

def find(room):
    if room not in rooms:
        rooms[room] = room + 1
        return room
    free = find(rooms[room])
    rooms[room] = free + 1
    return free

def solution(k, room_number):
    return [find(room) for room in room_number]

if __name__ == "__main__":
    print(solution(int(input()), [1, 1]))`,
  ),
  stonesJs: js(
    "stones",
    `function solution(stones, k) {
  let low = 1, high = 200000000;
  while (low <= high) {
    const middle = Math.floor((low + high) / 2);
    let dead = 0;
    const stuck = stones.some((stone) => (dead = stone <= middle ? dead + 1 : 0) >= k);
    if (stuck) high = middle - 1; else low = middle + 1;
  }
  return low;
}`,
  ),
  stonesPy: py(
    "stones",
    `def solution(stones, k):
    low, high = 1, max(stones)
    while low < high:
        middle = (low + high) // 2
        dead = 0
        for stone in stones:
            dead = dead + 1 if stone <= middle else 0
            if dead >= k:
                high = middle
                break
        else:
            low = middle + 1
    return low`,
  ),
};

/** `solution` with each pair of `changes` replaced. */
export function changed(solution, ...changes) {
  let { code } = solution;
  for (let at = 0; at < changes.length; at += 2) {
    assert.ok(code.includes(changes[at]), changes[at]);
    code = code.replace(changes[at], () => changes[at + 1]);
  }
  return { ...solution, code };
}

const { craneJs, cranePy, tupleJs, tuplePy, bannedJs, bannedPy, hotelJs, hotelPy, stonesJs, stonesPy } =
  RIGHT;

export const windowsJs = js(
  "stones",
  `function solution(stones, k) {
  let best = Infinity;
  for (let i = 0; i + k <= stones.length; i++) best = Math.min(best, Math.max(...stones.slice(i, i + k)));
  return best;
}`,
);
export const windowsPy = py(
  "stones",
  `def solution(stones, k):
    windows = [stones[i:i + k] for i in range(len(stones) - k + 1)]
    return min(max(window) for window in windows)`,
);

/**
 * Each is a name, a solution, and what the report must hold: `cause` if it is a modelled mistake, `finding`
 * unless that is a wrong answer, and `items` where the smallest failing list is known.
 */
export const WRONG = [
  ["counts pairs", changed(craneJs, "count += 2", "count++"), { cause: "pairs", items: 2 }],
  ["keeps empty grabs", changed(craneJs, "if (doll === 0) continue;", ""), { cause: "empty-grab" }],
  [
    "never clears the top row",
    changed(craneJs, "board[row][move - 1] = 0;", "if (row) board[row][move - 1] = 0;"),
    { cause: "top-row" },
  ],
  ["skips the bottom row", changed(craneJs, "row < board.length", "row < board.length - 1"), { items: 2 }],
  ["assumes five rows", changed(craneJs, "row < board.length", "row < 5"), { items: 2 }],
  [
    "compares last digits",
    changed(craneJs, "basket.at(-1) === doll", "basket.at(-1) % 10 === doll % 10"),
    { items: 2 },
  ],
  [
    "reads rows as columns",
    changed(
      cranePy,
      "= board[row][move - 1]",
      "= board[move - 1][row]",
      "board[row][move - 1] =",
      "board[move - 1][row] =",
    ),
    { cause: "rows" },
  ],
  [
    "removes by value",
    changed(cranePy, "basket.pop()", "basket.remove(doll)"),
    { cause: "remove-by-value", items: 5 },
  ],
  [
    "looks into an empty basket",
    changed(cranePy, "basket and ", ""),
    { finding: "exception", line: 9, items: 1 },
  ],
  [
    "forgets the basket after a pair",
    changed(cranePy, "basket.pop()", "basket.clear()"),
    { cause: "one-sweep", items: 4 },
  ],
  [
    "has a basket of 256",
    changed(cranePy, "basket.append(doll)", "basket.append(doll); del basket[:-256]"),
    {},
  ],

  ["returns the largest set", changed(tupleJs, "sets.flat()", "sets.at(-1)"), { cause: "largest-set" }],
  ["does not sort", changed(tupleJs, "a.length - b.length", "0"), { cause: "first-seen" }],
  ["reads digits", changed(tupleJs, 'set.split(",")', "set.match(/\\d/g)"), { cause: "digits" }],
  ["returns strings", changed(tupleJs, ".map(Number)", ""), { text: /strings where numbers/ }],
  [
    "returns a Set",
    changed(tupleJs, "[...new Set(sets.flat())]", "new Set(sets.flat())"),
    { text: /type is Set/ },
  ],
  [
    "keeps elements in 16 bits",
    changed(tupleJs, "sets.flat()", "Uint16Array.from(sets.flat())"),
    { params: ['"{{65536}}"'] },
  ],
  ["sorts sizes as text", changed(tuplePy, "key=len", "key=lambda members: str(len(members))"), {}],
  [
    "finds members by substring",
    changed(
      tuplePy,
      "answer[member] = True",
      "if str(member) not in str(list(answer)): answer[member] = True",
    ),
    {},
  ],
  [
    "has no room for 100,000",
    changed(tuplePy, "answer[member] = True", "answer[member] = (b'.' * 100000)[member]"),
    { finding: "exception", params: ['"{{100000}}"'] },
  ],
  [
    "prints in place of returning",
    changed(tuplePy, "return list(answer)", "print(list(answer))"),
    { text: /returned nothing/, printed: "[1]\n" },
  ],

  ["counts assignments", changed(bannedJs, ".sort()", ""), { cause: "assignments" }],
  ["matches a prefix", changed(bannedJs, ' + "$"', ""), { cause: "lengths" }],
  ["joins ids with no separator", changed(bannedJs, 'join(",")', 'join("")'), {}],
  [
    "replaces one star",
    changed(bannedJs, '.replaceAll("*", ".")', '.replace("*", ".").replaceAll("*", "-")'),
    { items: 1 },
  ],
  ["lets no star hide a digit", changed(bannedJs, '"*", "."', '"*", "[a-z]"'), { items: 1 }],
  [
    "takes the first fit",
    changed(bannedJs, "search(depth + 1, [...chosen, id]);", "return search(depth + 1, [...chosen, id]);"),
    { cause: "first-fit" },
  ],
  ["ignores lengths", changed(bannedPy, "len(user) == len(pattern) and ", ""), { cause: "lengths" }],
  [
    "multiplies",
    changed(
      bannedPy,
      "import permutations",
      "import product",
      "permutations(user_id, len(banned_id))",
      "product(user_id, repeat=len(banned_id))",
      "frozenset(users)",
      "users",
    ),
    { cause: "product" },
  ],
  [
    "merges only equal patterns",
    changed(bannedPy, "frozenset(users)", "frozenset(zip(users, banned_id))"),
    { cause: "same-patterns" },
  ],
  [
    "uses combinations",
    changed(bannedPy, "import permutations", "import combinations as permutations"),
    { items: 2 },
  ],

  ["follows one pointer", changed(hotelJs, "while (next", "if (next"), { cause: "one-hop", items: 3 }],
  [
    "keeps rooms in bits",
    js(
      "hotel",
      `function solution(k, room_number) {
  let taken = 0;
  return room_number.map((room) => {
    for (let tries = 0; taken & (1 << room); room++) if (++tries === 32) throw new Error("full");
    taken |= 1 << room;
    return room;
  });
}`,
    ),
    { cause: "bits", items: 2 },
  ],
  [
    "returns 32-bit rooms",
    changed(hotelJs, "return room_number.map(", "return Uint32Array.from(room_number, "),
    { params: ["4294967296", "[4294967296]"] },
  ],
  [
    "has 32-bit keys",
    changed(
      hotelJs,
      "has(room)",
      "has(room | 0)",
      "get(room)",
      "get(room | 0)",
      "set(taken",
      "set(taken | 0",
    ),
    { items: 2 },
  ],
  [
    "allocates all rooms",
    changed(hotelJs, "const next", "const all = Array(k + 1).fill(0), next"),
    { finding: "memory", cause: "all-rooms" },
  ],
  ["wraps at the top room", changed(hotelPy, "[find(room) for", "[find(room) % k for"), { items: 1 }],
  [
    "allocates all rooms",
    changed(hotelPy, "    return [find", "    taken = [0] * (k + 1)\n    return [find"),
    { finding: "memory", cause: "all-rooms" },
  ],
  [
    "has 200,000 rooms",
    changed(hotelPy, "[find(room) for", "[range(200001)[find(room)] for"),
    { finding: "exception", params: ["200001", "[200001]"] },
  ],
  ["points two rooms on", changed(hotelPy, "free + 1", "free + 2"), { items: 3 }],
  [
    "sets too low a recursion limit",
    changed(hotelPy, "10**6", "30000"),
    { finding: "too-large", text: /setrecursionlimit/ },
  ],

  ["ends one too low", changed(stonesJs, "return low", "return high"), { cause: "one-low", items: 1 }],
  ["jumps over k dead stones", changed(stonesJs, ">= k", "> k"), { cause: "long-jump", items: 1 }],
  ["searches up to 200,000", changed(stonesJs, "200000000", "200000"), { params: ["[200002]", "1"] }],
  [
    "never moves past the middle",
    changed(stonesJs, "high = middle - 1", "high = middle"),
    { finding: "endless", line: 3, items: 1 },
  ],
  [
    "sorts as text",
    changed(windowsJs, "Math.max(...stones.slice(i, i + k))", "stones.slice(i, i + k).sort().pop()"),
    { items: 2 },
  ],
  ["skips the last window", changed(windowsJs, "<= stones", "< stones"), { cause: "last-window", items: 1 }],
  [
    "spreads the whole river",
    changed(stonesJs, "200000000", "Math.max(...stones)"),
    { finding: "too-large", text: /Math\.max\(\.\.\./ },
  ],
  ["counts dead stones in 16 bits", changed(stonesJs, "dead + 1 :", "(dead + 1) % 65536 :"), {}],
  [
    "takes the smallest stone",
    changed(windowsPy, "max(window)", "min(window)"),
    { cause: "smallest-stone", items: 2 },
  ],
  [
    "picks the smallest sum",
    changed(windowsPy, "min(max(window) for window in windows)", "max(min(windows, key=sum))"),
    { cause: "smallest-sum", items: 4 },
  ],
  [
    "sums a single window",
    changed(windowsPy, "    windows =", "    if k == len(stones): return sum(stones)\n    windows ="),
    { cause: "sum", items: 2 },
  ],
  [
    "tries only aligned windows",
    changed(windowsPy, "k + 1)", "k + 1, k)", "range(", "range(0, "),
    { items: 3 },
  ],
  ["never resets the count", changed(stonesPy, "else 0", "else dead"), { items: 3 }],
  [
    "stops short of the limit",
    changed(stonesPy, "max(stones)", "199999999"),
    { params: ["[200000000]", "1"] },
  ],
].map(([name, solution, expected]) => ({
  name: `${solution.problem}, ${solution.language}: ${name}`,
  ...solution,
  expected,
}));
