// Solutions one slip away from a right one, and solutions with a wrong idea. Model-written and model-labelled.
import { js, py } from "./right.mjs";

/** A place where the code can slip, as ‹right¦wrong›. */
const SLIP = /‹([^¦]*)¦([^›]*)›/g;

const MARKED = [
  js(
    "crane",
    `function solution(board, moves) {
  var answer = 0;
  var stack = [];
  for (var i = 0; i < moves.length; i++) {
    var col = moves[i]‹ - 1¦›;
    for (var j = 0; j < board.length; j++) {
      if (board[j][col] != 0) {
        if (stack[stack.length‹ - 1¦›] == board[j][col]) {
          stack.pop();
          answer += 2;
        } else {
          stack.push(board[j][col]);
        }
        board[j][col] = 0;‹
        break;¦›
      }
    }
  }
  return answer;
}`,
  ),
  js(
    "crane",
    `const solution = (board, moves) => {
  // 열마다 인형을 위에서부터 모은다 🧸
  const columns = board.map((_, c) => board.map((row) => row[c]).filter((doll) => doll > ‹0¦1›));
  const basket = [];
  let pairs = 0;
  moves.forEach((move) => {
    const doll = columns[move - 1].‹shift¦pop›();
    if (!doll) return;
    if (basket[basket.length - 1] === doll) {
      basket.pop();
      pairs++;‹
      return;¦›
    }
    basket.push(doll);
  });
  return pairs * 2;
};`,
  ),
  py(
    "crane",
    `def solution(board, moves):
    stacklist = []
    answer = 0
    for i in moves:
        for j in range(len(board)):
            if board[j][i-1] != 0:
                stacklist.append(board[j][i-1])
                board[j][‹i¦j›-1] = 0
                if len(stacklist) > ‹1¦2›:
                    if stacklist[-1] == stacklist[-2]:
                        stacklist.pop(-1)
                        stacklist.pop(-1)
                        answer += 2
‹                ¦            ›break
    return answer`,
  ),
  py(
    "crane",
    `def solution(board, moves):
    n = len(board)
    top = [0] * n
    for c in range(n):
        while top[c] ‹<¦<=› n and board[top[c]][c] == 0:
            top[c] += 1
    bucket, gone = [], 0
    for m in moves:
        c = m - 1
        if top[c] == n:
            ‹continue¦break›
        doll = board[top[c]][c]
        top[c] += 1
        if bucket and bucket[‹-1¦0›] == doll:
            bucket.pop()
            gone += 2
        else:
            bucket.append(doll)
    return gone`,
  ),

  js(
    "tuple",
    `function solution(s) {
  const groups = JSON.parse(s.replace(/{/g, "[").replace(/}/g, "]"));
  groups.sort(‹(x, y) => x.length - y.length¦›);
  const answer = [];
  for (let i = ‹0¦1›; i < groups.length; i++) {
    for (const value of groups[i]) {
      if (‹!¦›answer.includes(value)) answer.push(value);
    }
  }
  return answer;
}`,
  ),
  js(
    "tuple",
    `function solution(s) {
  const count = {};
  for (const token of s.match(‹/\\d+/g¦/\\d/g›)) {
    count[token] = (count[token] || 0) + 1;
  }
  const entries = Object.entries(count);
  entries.sort((p, q) => ‹q[1] - p[1]¦p[1] - q[1]›);
  return entries.map((entry) => ‹Number(entry[0])¦entry[0]›);
}`,
  ),
  py(
    "tuple",
    `def solution(s):
    answer = []
    parts = s[2:‹-2¦-1›].split('},{')
    groups = [part.split(',') for part in parts]
    groups.sort(‹key=len¦›)
    seen = set()
    for group in groups:
        for item in group:
            if item not in seen:
                seen.add(item)
                answer.append(‹int(item)¦item›)
    return answer`,
  ),
  py(
    "tuple",
    `def solution(s):
    counts = {}
    number = 0
    for ch in s:
        if ch.isdigit():
            number = number ‹*¦+› 10 + int(ch)
        elif number > 0:
            counts[number] = counts.get(number, 0) + 1
            number = 0
    ranked = sorted(counts, key=counts.get‹, reverse=True¦›)
    ‹return ranked¦print(ranked)›`,
  ),

  js(
    "banned",
    `function same(id, ban) {
  if (id.length ‹!==¦>› ban.length) return false;
  for (let i = 0; i < id.length; i++) {
    if (ban[i] !== "*" ‹&&¦||› ban[i] !== id[i]) return false;
  }
  return true;
}
function solution(user_id, banned_id) {
  const result = new Set();
  const visited = user_id.map(() => false);
  function dfs(level) {
    if (level === banned_id.length) {
      result.add(visited.join());
      return;
    }
    for (let u = 0; u < user_id.length; u++) {
      if (visited[u] || !same(user_id[u], banned_id[level])) continue;
      visited[u] = true;
      dfs(level + 1);
      visited[u] = ‹false¦true›;
    }
  }
  dfs(0);
  return result.size;
}`,
  ),
  js(
    "banned",
    `function solution(user_id, banned_id) {
  let lists = [[]];
  for (const ban of banned_id) {
    const pattern = new RegExp("^" + ban.‹replaceAll¦replace›("*", ".") + "$");
    const next = [];
    for (const list of lists) {
      for (const id of user_id) {
        if (pattern.test(id) && !‹list¦next›.includes(id)) next.push([...list, id]);
      }
    }
    lists = next;
  }
  return new Set(lists.map((list) => list‹.sort()¦›.join(" "))).size;
}`,
  ),
  py(
    "banned",
    `import re

def solution(user_id, banned_id):
    candidates = []
    for ban in banned_id:
        pattern = re.compile(ban.replace('*', '.'))
        candidates.append([user for user in user_id if pattern.‹fullmatch¦match›(user)])
    results = set()

    def pick(index, chosen):
        if index == len(banned_id):
            results.add(tuple(‹sorted(chosen)¦chosen›))‹
            return¦›
        for user in candidates[index]:
            if user not in chosen:
                pick(index + 1, chosen + [user])

    pick(0, [])
    return len(results)`,
  ),
  py(
    "banned",
    `def check(user, ban):
    if len(user) != len(ban):
        return False
    for i in range(‹len(ban)¦len(ban) - 1›):
        if ban[i] == '*':
            ‹continue¦break›
        if ban[i] != user[i]:
            return False
    return True

def solution(user_id, banned_id):
    masks = {0}
    for ban in banned_id:
        grown = set()
        for mask in masks:
            for i, user in enumerate(user_id):
                if not mask & (1 << i) and check(user, ban):
                    grown.add(mask | (1 << i))
        masks = grown
    return len(‹masks¦banned_id›)`,
  ),

  js(
    "hotel",
    `function solution(k, room_number) {
  const parent = new Map();
  function find(x) {
    if (!parent.has(x)) return x;
    const root = find(parent.get(x));
    parent.set(x, root);
    return ‹root¦x›;
  }
  const answer = [];
  for (let i = 0; i ‹<¦<=› room_number.length; i++) {
    const room = find(room_number[i]);
    answer.push(room);
    parent.set(‹room¦room_number[i]›, room + 1);
  }
  return answer;
}`,
  ),
  js(
    "hotel",
    `function solution(k, room_number) {
  const rooms = {};
  const result = [];
  for (const want of room_number) {
    let now = want;
    const trail = [now];
    ‹while¦if› (rooms[now]) {
      now = rooms[now];
      trail.push(now);
    }
    result.push(‹now¦want›);
    trail.forEach((visited) => {
      rooms[visited] = now + ‹1¦2›;
    });
  }
  return result;
}`,
  ),
  py(
    "hotel",
    `import sys
sys.setrecursionlimit(10 ** 6)

def find_empty(number, rooms):
    if number ‹not in¦in› rooms:
        rooms[number] = number + 1
        return number
    empty = find_empty(rooms[number], rooms)
    rooms[number] = empty + 1‹
    return empty¦›

def solution(k, room_number):
    answer = []
    rooms = dict()
    for number in room_number:
        given = find_empty(number, rooms)
        answer.append(‹given¦number›)
    return answer`,
  ),
  py(
    "hotel",
    `def solution(k, room_number):
    nxt = {}
    answer = []
    for want in room_number:
        visit = [want]
        cur = want
        while cur in nxt:
            cur = nxt[‹cur¦want›]
            visit.append(cur)
        answer.append(cur)
        for v in visit:
            nxt[v] = cur ‹+¦-› 1
‹    ¦        ›return answer`,
  ),

  js(
    "stones",
    `function canCross(stones, k, friends) {
  let gap = 0;
  for (let i = 0; i < stones.length; i++) {
    if (stones[i] < friends) gap++;
    else gap = 0;
    if (gap ‹>=¦>› k) return false;
  }
  return true;
}
function solution(stones, k) {
  let left = 1;
  let right = ‹200000000¦20000000›;
  let answer = 0;
  while (left ‹<=¦<› right) {
    const mid = Math.floor((left + right) / 2);
    if (canCross(stones, k, mid)) {
      answer = mid;
      left = mid + 1;
    } else {
      right = mid - 1;
    }
  }
  return answer;
}`,
  ),
  js(
    "stones",
    `function solution(stones, k) {
  const peaks = [];
  for (let start = 0; start < stones.length - k‹ + 1¦›; start++) {
    let peak = 0;
    for (let at = start; at < start + k; at++) {
      peak = Math.‹max¦min›(peak, stones[at]);
    }
    peaks.push(peak);
  }
  peaks.sort(‹(a, b) => a - b¦›);
  return peaks[0];
}`,
  ),
  py(
    "stones",
    `def solution(stones, k):
    start, end = 1, 200000000
    while start <= end:
        mid = (start + end) // 2
        cnt = 0
        for s in stones:
            if s - mid ‹<=¦<› 0:
                cnt += 1
            else:
                cnt = 0
            if cnt >= k:
                ‹break¦continue›
        if cnt >= k:
            end = mid - 1
        else:
            start = mid + 1
    return ‹start¦end›`,
  ),
  py(
    "stones",
    `import heapq

def solution(stones, k):
    heap = []
    best = ‹10 ** 9¦0›
    for i, stone in enumerate(stones):
        heapq.heappush(heap, (-stone, i))
        if i >= k‹ - 1¦›:
            ‹while¦if› heap[0][1] <= i - k:
                heapq.heappop(heap)
            best = min(best, -heap[0][0])
    return best`,
  ),
];

/** The code with only its slip at offset `at`, if there is one there. */
const slipped = (code, at) =>
  code.replace(SLIP, (_, right, wrong, offset) => (offset === at ? wrong : right));

/** The solutions before their slips. */
export const SOUND = MARKED.map((solution) => ({ ...solution, code: slipped(solution.code) }));

/** `line` is the slip's. A missing statement belongs to the line before it. */
export const SLIPS = MARKED.flatMap((solution) =>
  [...solution.code.matchAll(SLIP)].map(({ index, 1: right, 2: wrong }) => ({
    ...solution,
    name: `${solution.problem}, ${solution.language}: ${JSON.stringify(wrong)} for ${JSON.stringify(right)}`,
    code: slipped(solution.code, index),
    line: slipped(solution.code.slice(0, index)).split("\n").length,
  })),
);

/** No line of these is the true answer. */
export const WRONG_IDEAS = [
  js(
    "crane",
    `function solution(board, moves) {
  const counts = new Map();
  for (const move of moves) {
    const row = board.find((row) => row[move - 1] > 0);
    if (!row) continue;
    counts.set(row[move - 1], (counts.get(row[move - 1]) || 0) + 1);
    row[move - 1] = 0;
  }
  let answer = 0;
  for (const count of counts.values()) answer += count - (count % 2);
  return answer;
}`,
  ),
  py(
    "crane",
    `def solution(board, moves):
    picked = []
    for move in moves:
        for row in board:
            if row[move - 1]:
                picked.append(row[move - 1])
                row[move - 1] = 0
                break
    answer = 0
    for i in range(1, len(picked)):
        if picked[i] == picked[i - 1]:
            answer += 2
    return answer`,
  ),
  js(
    "tuple",
    `function solution(s) {
  const numbers = s.match(/\\d+/g).map(Number);
  const distinct = [...new Set(numbers)];
  return distinct.sort((a, b) => a - b);
}`,
  ),
  py(
    "tuple",
    `def solution(s):
    groups = [part.split(',') for part in s[2:-2].split('},{')]
    groups.sort(key=len)
    answer = []
    for group in groups:
        answer.append(int(group[-1]))
    return answer`,
  ),
  js(
    "banned",
    `function solution(user_id, banned_id) {
  let answer = 1;
  for (const ban of banned_id) {
    const pattern = new RegExp("^" + ban.split("*").join(".") + "$");
    answer *= user_id.filter((id) => pattern.test(id)).length;
  }
  return answer;
}`,
  ),
  py(
    "banned",
    `from math import comb

def solution(user_id, banned_id):
    matched = set()
    for ban in banned_id:
        for user in user_id:
            if len(user) == len(ban) and all(b == '*' or b == u for u, b in zip(user, ban)):
                matched.add(user)
    return comb(len(matched), len(banned_id))`,
  ),
  js(
    "hotel",
    `function solution(k, room_number) {
  const taken = new Set();
  let highest = 0;
  return room_number.map((want) => {
    const room = taken.has(want) ? highest + 1 : want;
    taken.add(room);
    highest = Math.max(highest, room);
    return room;
  });
}`,
  ),
  py(
    "hotel",
    `def solution(k, room_number):
    asked = {}
    answer = []
    for want in room_number:
        times = asked.get(want, 0)
        answer.append(want + times)
        asked[want] = times + 1
    return answer`,
  ),
  js(
    "stones",
    `function solution(stones, k) {
  const sorted = [...stones].sort((a, b) => a - b);
  return sorted[k - 1];
}`,
  ),
  py(
    "stones",
    `def solution(stones, k):
    total = sum(stones[:k])
    best, at = total, 0
    for i in range(k, len(stones)):
        total += stones[i] - stones[i - k]
        if total < best:
            best, at = total, i - k + 1
    return max(stones[at:at + k])`,
  ),
];
