// Wrong solutions, most of them one slip away from a right one.
import { changed, js, py, RIGHT } from "./right.mjs";

const { craneJs, cranePy, tupleJs, tuplePy, bannedJs, bannedPy, hotelJs, hotelPy, stonesJs, stonesPy } =
  RIGHT;

const windowsJs = js(
  "stones",
  `function solution(stones, k) {
  let best = Infinity;
  for (let i = 0; i + k <= stones.length; i++) best = Math.min(best, Math.max(...stones.slice(i, i + k)));
  return best;
}`,
);
const windowsPy = py(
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
  ["joins ids with no separator", changed(bannedJs, 'join(",")', 'join("")'), { cause: "joined-ids" }],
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
  [
    "recurses on the same room",
    changed(hotelPy, "find(rooms[room])", "find(room)", "10**6", "10**8"),
    { finding: "exception", line: 10, items: 2, text: /base case/ },
  ],
  ["points two rooms on", changed(hotelPy, "free + 1", "free + 2"), { items: 3 }],
  [
    "sets too low a recursion limit",
    changed(hotelPy, "10**6", "30000"),
    { finding: "too-large", text: /setrecursionlimit/ },
  ],

  ["ends one too low", changed(stonesJs, "return low", "return high"), { cause: "one-low", items: 1 }],
  ["jumps over k dead stones", changed(stonesJs, ">= k", "> k"), { cause: "long-jump", items: 1 }],
  [
    "searches up to 200,000",
    changed(stonesJs, "200000000", "200000"),
    { cause: "low-bound", params: ["[200002]", "1"] },
  ],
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
    { cause: "blocks", items: 3 },
  ],
  ["never resets the count", changed(stonesPy, "else 0", "else dead"), { items: 3 }],
  [
    "stops short of the limit",
    changed(stonesPy, "max(stones)", "199999999"),
    { cause: "low-bound", params: ["[200000000]", "1"] },
  ],
].map(([name, solution, expected]) => ({
  name: `${solution.problem}, ${solution.language}: ${name}`,
  ...solution,
  expected,
}));

/** Whether only the clock or the end of memory stops it. */
export const meetsALimit = ({ expected }) => ["endless", "memory"].includes(expected.finding);
