// Solutions whose answers are right: quick ones with heavy constants, and slow ones. "here" marks the slow line.

function solution(language, problem, code, expected) {
  const line = code.split("\n").findIndex((text) => /(#|\/\/) here/.test(text)) + 1;
  return { language, problem, code, expected: { ...(line && { line }), ...expected } };
}

const inClass = (members) => `import java.util.*;\nclass Solution {\n${members}\n}`;
const withHeaders = (code) => `#include <bits/stdc++.h>\nusing namespace std;\n${code}`;

const hotel = {
  javascript: (body) => `function solution(k, room_number) {\n${body}\n}`,
  python: (body) => `def solution(k, room_number):\n${body}`,
  java: (body) => inClass(`public long[] solution(long k, long[] room_number) {\n${body}\n}`),
  cpp: (body) =>
    withHeaders(`vector<long long> solution(long long k, vector<long long> room_number) {\n${body}\n}`),
};
const stones = {
  javascript: (body) => `function solution(stones, k) {\n${body}\n}`,
  python: (body) => `def solution(stones, k):\n${body}`,
  java: (body) => inClass(`public int solution(int[] stones, int k) {\n${body}\n}`),
  cpp: (body) => withHeaders(`int solution(vector<int> stones, int k) {\n${body}\n}`),
};
const of = (problem, frames) => (language, body, expected) =>
  solution(language, problem, frames[language](body), expected);
const [ofHotel, ofStones] = [of("hotel", hotel), of("stones", stones)];

export const HEAVY = {
  "a TreeMap of taken stretches": ofHotel(
    "java",
    `TreeMap<Long, Long> stretches = new TreeMap<>();
    return Arrays.stream(room_number).map(room -> {
      Map.Entry<Long, Long> below = stretches.floorEntry(room);
      boolean joins = below != null && below.getValue() >= room;
      long given = joins ? below.getValue() : room;
      Long end = stretches.remove(given + 1);
      stretches.put(joins ? below.getKey() : given, end == null ? given + 1 : end);
      return given;
    }).toArray();`,
  ),
  "a TreeMap of a window's stones": ofStones(
    "java",
    `TreeMap<Integer, Integer> window = new TreeMap<>();
    int best = Integer.MAX_VALUE;
    for (int i = 0; i < stones.length; i++) {
      window.merge(stones[i], 1, Integer::sum);
      if (i >= k) window.compute(stones[i - k], (stone, count) -> count == 1 ? null : count - 1);
      if (i >= k - 1) best = Math.min(best, window.lastKey());
    }
    return best;`,
  ),
  "a multiset of a window's stones": ofStones(
    "cpp",
    `multiset<int> window;
    int best = INT_MAX;
    for (int i = 0; i < stones.size(); i++) {
      window.insert(stones[i]);
      if (i >= k) window.erase(window.find(stones[i - k]));
      if (i >= k - 1) best = min(best, *window.rbegin());
    }
    return best;`,
  ),
  "a segment tree": ofStones(
    "python",
    `    n = len(stones)
    tree = [0] * n + stones
    for i in range(n - 1, 0, -1):
        tree[i] = max(tree[2 * i], tree[2 * i + 1])
    def tallest(low, high):
        best = 0
        while low < high:
            if low % 2:
                best, low = max(best, tree[low]), low + 1
            if high % 2:
                best, high = max(best, tree[high - 1]), high - 1
            low, high = low // 2, high // 2
        return best
    return min(tallest(i + n, i + n + k) for i in range(n - k + 1))`,
  ),
  "a search that copies the stones for each guess": ofStones(
    "javascript",
    `let [low, high] = [1, 200000000];
    while (low < high) {
      const middle = Math.floor((low + high) / 2);
      const runs = stones.map((stone) => (stone <= middle ? "x" : " ")).join("").split(" ");
      if (runs.some((run) => run.length >= k)) high = middle; else low = middle + 1;
    }
    return low;`,
  ),
};

const quadratic = {
  finding: "slow",
  text: /10 times the \w+, 100 times the work\. At 200,000 \w+ that is about \d+\sbillion turns/,
};
const hidden = { finding: "slow", text: /10 times the \w+, [\d,]+ times the work\. The loop is hidden/ };
const byValue = { finding: "slow", text: /10 times (k|the values in stones), 10 times the work/ };
const fills = { finding: "memory", cause: "all-rooms", text: /10 times k, \d+ times the memory/ };

export const SLOW = {
  "a walk through a HashSet": ofHotel(
    "java",
    `Set<Long> taken = new HashSet<>();
    long[] answer = new long[room_number.length];
    for (int i = 0; i < answer.length; i++) {
      long room = room_number[i];
      while (taken.contains(room)) room++; // here
      taken.add(room);
      answer[i] = room;
    }
    return answer;`,
    quadratic,
  ),
  "a walk through a Set": ofHotel(
    "javascript",
    `const taken = new Set();
    return room_number.map((room) => {
      while (taken.has(room)) room++; // here
      taken.add(room);
      return room;
    });`,
    quadratic,
  ),
  "a walk through a set": ofHotel(
    "python",
    `    taken = {}
    for room in room_number:
        while room in taken:  # here
            room += 1
        taken[room] = True
    return list(taken)`,
    quadratic,
  ),
  "a walk through a std::set": ofHotel(
    "cpp",
    `set<long long> taken;
    for (auto& room : room_number) {
      while (taken.count(room)) room++; // here
      taken.insert(room);
    }
    return room_number;`,
    quadratic,
  ),
  "a walk through a list": ofHotel(
    "python",
    `    answer = []
    for room in room_number:
        while room in answer:  # here
            room += 1
        answer.append(room)
    return answer`,
    { finding: "slow" },
  ),
  "a walk through an ArrayList": ofHotel(
    "java",
    `List<Long> taken = new ArrayList<>();
    for (long room : room_number) {
      while (taken.contains(room)) room++; // here
      taken.add(room);
    }
    return taken.stream().mapToLong(room -> room).toArray();`,
    { finding: "slow" },
  ),
  "max of a slice": ofStones(
    "python",
    `    best = max(stones)
    for i in range(len(stones) - k + 1):
        best = min(best, max(stones[i:i + k]))  # here
    return best`,
    hidden,
  ),
  "Math.max of a slice": ofStones(
    "javascript",
    `let best = Infinity;
    for (let i = 0; i + k <= stones.length; i++) {
      best = Math.min(best, Math.max(...stones.slice(i, i + k))); // here
    }
    return best;`,
    hidden,
  ),
  max_element: ofStones(
    "cpp",
    `int best = INT_MAX;
    for (int i = 0; i + k <= stones.size(); i++) {
      best = min(best, *max_element(stones.begin() + i, stones.begin() + i + k)); // here
    }
    return best;`,
    hidden,
  ),
  "a stream's max": ofStones(
    "java",
    `int best = Integer.MAX_VALUE;
    for (int i = 0; i + k <= stones.length; i++) {
      best = Math.min(best, Arrays.stream(stones, i, i + k).max().getAsInt()); // here
    }
    return best;`,
    hidden,
  ),
  "removing from a PriorityQueue": ofStones(
    "java",
    `PriorityQueue<Integer> window = new PriorityQueue<>(Collections.reverseOrder());
    int best = Integer.MAX_VALUE;
    for (int i = 0; i < stones.length; i++) {
      window.add(stones[i]);
      if (i >= k) window.remove(stones[i - k]); // here
      if (i >= k - 1) best = Math.min(best, window.peek());
    }
    return best;`,
    hidden,
  ),
  "one friend at a time": ofStones(
    "java",
    `for (int friends = 0; ; friends++) {
      int gap = 0;
      for (int stone : stones) if ((gap = stone > friends ? 0 : gap + 1) == k) return friends;
    }`,
    byValue,
  ),
  "a count through every room": ofHotel(
    "python",
    `    taken = {}
    for wanted in room_number:
        free = 0
        for room in range(k, wanted - 1, -1):  # here
            free = free if room in taken else room
        taken[free] = True
    return list(taken)`,
    byValue,
  ),
  "a TreeSet of all rooms": ofHotel(
    "java",
    `TreeSet<Long> free = new TreeSet<>();
    for (long room = 1; room <= k; room++) free.add(room);
    for (int i = 0; i < room_number.length; i++) free.remove(room_number[i] = free.ceiling(room_number[i]));
    return room_number;`,
    // A slow machine may not fill enough of it to weigh.
    { finding: /memory|slow/, text: /10 times k/ },
  ),
  "an array of all rooms, whose size overflows": ofHotel(
    "java",
    `boolean[] taken = new boolean[(int) k + 1]; // here
    for (int i = 0; i < room_number.length; i++) {
      while (taken[(int) room_number[i]]) room_number[i]++;
      taken[(int) room_number[i]] = true;
    }
    return room_number;`,
    fills,
  ),
  "a list of all rooms": ofHotel(
    "python",
    `    taken, answer = [False] * (k + 1), []
    for room in room_number:
        answer.append(taken.index(False, room))
        taken[answer[-1]] = True
    return answer`,
    fills,
  ),
};

/** Slow here, but a faster machine ends its largest input in time. */
export const BORDERLINE = {
  "pop(0)": ofHotel(
    "python",
    `    after, answer = {}, []
    while room_number:
        room = room_number.pop(0)  # here
        passed = [room]
        while room in after:
            room = after[room]
            passed.append(room)
        for taken in passed:
            after[taken] = room + 1
        answer.append(room)
    return answer`,
    hidden,
  ),
};
