// Right solutions, in the styles that learners use.
import assert from "node:assert/strict";

export const js = (problem, code) => ({ problem, language: "javascript", code });
export const py = (problem, code) => ({ problem, language: "python", code });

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

export const around = (solution, before, below = "") => ({
  ...solution,
  code: `${before}${solution.code}\n${below}`,
});
