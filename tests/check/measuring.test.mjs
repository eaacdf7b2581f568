// What a profiled or weighed run of JavaScript or Python tells. The counts are worked out here, by formula.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { openSite } from "../lib/page.mjs";
import { slowestOf, stonesInput, turnsOf } from "../lib/work.mjs";
import { openRunner } from "./runner.mjs";

const site = await openSite();
after(() => site.close());
const { run } = await openRunner(site);

const runOnce = async (language, code, input, options) =>
  (await run(language, { code, inputs: [input], ...options }))[0];

/** A profiled run, which must end just as a plain one does. */
async function profile(language, code, input) {
  const visible = ({ end, text, line, printed }) => ({ end, text, line, printed });
  const plain = await runOnce(language, code, input);
  const profiled = await runOnce(language, code, input, { profiling: true });
  assert.deepEqual(visible(profiled), visible(plain));
  assert.equal(plain.work, undefined);
  return profiled;
}

const N = 30;
const PAIRS = (N * (N - 1)) / 2;
/** Naive Fibonacci of 15 makes 2 F(16) − 1 calls. */
const FIBONACCI_CALLS = 2 * 987 - 1;

const COUNTED = {
  javascript: {
    "loops of every kind": [
      `function solution(n) {
        let sum = 0, i = 0
        outer: for (let a = 0; a < n; a++)
          for (const b of Array(n).keys()) { if (b === a) continue outer; sum += b }
        while (String(i) !== String(n)) i++
        do i--; while (i > 0)
        try { for (const key in Array(n).fill(0)) if (key === "x") return } finally { i = 0 }
        if (i > n) return
        ;[sum, i] = [i, sum]
        for (;;) if (++sum === n) break; else continue
        return [sum, i]
      }`,
      { 1: 1, 3: N, 4: PAIRS + N, 5: N, 6: N, 7: N, 10: N },
    ],
    "recursion, callbacks, methods and generators": [
      `const fib = (n) => n < 2 ? n : fib(n - 1) + fib(n - 2)
      class Box {
        constructor(n) { this.items = Array.from({ length: n }, (_, i) => i) }
        get size() { "use strict"; return this.items.length }
        *[Symbol.iterator]() {
          for (let i = 0; i < this.size; i++) yield this.items[i] }
      }
      export function solution(n, make = () => ({ n })) {
        const all = [...new Box(make().n)]
          .map((item) => ({ item }))
          .reduce(function(sum,{item}){return(sum+Number(item))}, 0)
        return all + fib(15)
      }`,
      { 1: FIBONACCI_CALLS, 3: 1 + N, 4: N + 1, 5: 1, 6: N, 8: 2, 10: N, 11: N },
    ],
    "a run that throws": [
      `function solution(n) {
        for (let i = 0; ; i++) {
          console.log(i)
          if (i === n) for (const item of Number(n)) return item
        }
      }`,
      { 1: 1, 2: N + 1 },
    ],
  },
  python: {
    "loops of every kind": [
      `def solution(n):
    """Kept."""
    total = i = 0
    for a in range(n):
        for b in range(n):
            if b == a: break
            total += b
        else: total = -1
    while str(i) != str(n): i += 1
    odd = [a for a in range(n) if a % 2]
    pairs = {(a, b): max(a, b)
             for a in range(n)
             for b in range(a)}
    return [total, len(odd), len(pairs), any(a == 4 for a in range(n)), solution.__doc__]`,
      { 1: 1, 4: N, 5: PAIRS + N, 9: N, 10: N, 12: N, 13: PAIRS, 14: 5 },
    ],
    "recursion, lambdas, methods and generators": [
      `from functools import cache, reduce
fib = lambda n: n if n < 2 else fib(n - 1) + fib(n - 2)
@cache
def ways(n): return 1 if n < 2 else ways(n - 1) + ways(n - 2)
class Box:
    def __init__(self, n): self.items = list(range(n))
    def __iter__(self):
        for item in self.items: yield item
def solution(n):
    total = 0
    def add(item):
        nonlocal total
        total += item
    list(map(add, Box(n)))
    most = max(range(n), key=lambda item: -item)
    return reduce(lambda a, b: a + b, range(n)) + most + total + fib(15) + ways(n)`,
      { 2: FIBONACCI_CALLS, 4: N + 1, 6: 1, 7: 1, 8: N, 9: 1, 11: N, 15: N, 16: N - 1 },
    ],
    "a run that throws": [
      `def solution(n):
    for i in range(n + 5):
        print(i)
        if i == n:
            for item in n: return item`,
      { 1: 1, 2: N + 1 },
    ],
  },
};

/**
 * Each hides its work on the line that says "here". It would take many seconds, so it is stopped on the way.
 * No other line does more than a little, even once, or it would have the most time on a slow machine.
 */
const HIDING = {
  javascript: {
    "a spread slice": `function solution(stones, k) {
      let best = Infinity
      for (let i = 0; i + k <= stones.length; i++) {
        const most = Math.max(...stones.slice(i, i + k)) // here
        best = Math.min(best, Number(most))
      }
    }`,
    "includes in a loop's head": `function solution(taken) {
      for (let room of taken) {
        while (taken.includes(room)) // here
          room = Number(room) + 1
        taken.push(room)
      }
    }`,
    "a call on what a function returned": `function next(room) {
      return -Number(room)
    }
    const solution = (rooms) => rooms.map((room) =>
      rooms.lastIndexOf(next(room))) // here`,
    "a function that a quick line calls": `class Queue {
      take(items) {
        items.unshift(items.shift(), items.shift()) // here
      }
    }
    function solution(stones) {
      const queue = new Queue()
      for (;;) queue.take(stones)
    }`,
  },
  python: {
    "max of a slice": `def solution(stones, k):
    best = 10**9
    for i in range(len(stones) - k + 1):
        most = max(stones[i:i + k])  # here
        best = min(best, most)`,
    "a comprehension": `def solution(stones, k):
    return min([
        max(stones[i:i + k])  # here
        for i in range(len(stones) - k + 1)])`,
    "in, in a loop's head": `def solution(taken, k):
    for room in taken:
        while room in taken:  # here
            room = int(room) + 1
        taken.append(room)`,
    "pop(0)": `def solution(stones, k):
    while stones:
        stone = stones.pop(0)  # here
        stones.append(max(k, stone))`,
    "a test of what a function returned": `def next_room(room):
    return -int(room)
def solution(rooms, k):
    for room in rooms:
        if next_room(room) in rooms:  # here
            print(room)`,
    "a lambda that a quick line calls": `def solution(stones, k):
    window = lambda i: max(stones[i:i + k])  # here
    return min(map(window, range(len(stones) - k + 1)))`,
  },
};

/** Each call on the line that says "here" lasts thousands of times as long as all the rest of its turn. */
const OUTLASTING = {
  javascript: ["k = Number(k)", "k++"].map(
    (next) => `function solution(stones, k) {
      for (;;) {
        stones.toSorted() // here
        ${next}
      }
    }`,
  ),
  python: ["k = min(k, 1)", "k += 1"].map(
    (next) => `def solution(stones, k):
    while True:
        sorted(stones, key=str)  # here
        ${next}`,
  ),
};

const markedLine = (code) => code.split("\n").findIndex((line) => line.endsWith("here")) + 1;

/** Bodies of `solution(k)`, each with the least bytes that it must hold for every one of k, or 0 if it is flat. */
const WEIGHED = {
  javascript: [
    ["const taken = new Array(k).fill(0)", 4],
    ["let taken; taken = new Uint8Array(k); taken = null", 1],
    ["taken = Array.from({ length: k }, (_, room) => ({ room }))", 12],
    ["const next = {}; for (let i = 0; i < k; i++) next[i] = i", 4],
    ["const free = new Set(); for (let i = 0; i < k; i++) free.add(i); free.clear()", 4],
    ["class Hotel { next = new Map() }; const { next } = new Hotel(); while (k) next.set(k--, 0)", 4],
    ["((taken) => taken.length)([...Array(k).keys()])", 4],
    ["const taken = Array(k).fill(0); for (;;);", 4],
    ["for (const room of Array.from({ length: k })) if (room) return", 4],
    ["return[...Array(k).keys()].find((room) => room > 1)", 4],
    ["new Uint8Array(k).indexOf(1)", 1],
    ["const next = new Array(k + 1); next[1] = 2", 4],
    ["const next = null; next?.get(k).fill(0)", 0],
    ["const next = []; next[1] = next[k] = 1", 0],
    ["for (let i = 0; i < k; i++) { const pair = [i, { i }] }", 0],
    ["const tricky = { get size() { for (;;); } }; tricky.self = tricky", 0],
  ],
  python: [
    ["taken = [False] * (k + 1)", 4],
    ["taken = bytearray(k); del taken", 1],
    ["free = {room: room + 1 for room in range(k)}", 8],
    ["taken = [0] * k\n    while True: pass", 4],
    ["for i in range(k): pair = [i, str(i)]", 0],
    ["rooms = range(k); taken = {k: 1}", 0],
  ],
};

async function weigh(language, body, k) {
  const code = language === "python" ? `def solution(k):\n    ${body}` : `function solution(k) { ${body} }`;
  const isEndless = /(\(;;\);|pass)$/.test(body);
  const outcome = await runOnce(language, code, JSON.stringify([k]), {
    weighs: true,
    ...(isEndless && { limitMs: 200 }),
  });
  assert.equal(outcome.end, isEndless ? "timed-out" : "returned", body);
  return outcome.heldBytes;
}

async function stop(language, code) {
  const outcome = await runOnce(language, code, stonesInput(100_000, 20_000), {
    profiling: true,
    limitMs: 400,
  });
  assert.equal(outcome.end, "timed-out");
  return outcome;
}

function testShapes(language) {
  test(`${language} weighs what grows with k, and neither garbage nor the input`, async () => {
    const k = 20_000;
    for (const [body, least] of WEIGHED[language]) {
      const bytes = await weigh(language, body, k);
      const [low, high] = least ? [least * k * 0.9, least * k * 10] : [0, k / 4];
      assert.ok(bytes >= low && bytes <= high, `${body}: ${bytes}`);
    }
    assert.ok((await weigh(language, "same = [k]", JSON.parse(stonesInput(k, 1))[0])) < k / 4);
  });
  for (const [name, [code, turns]] of Object.entries(COUNTED[language])) {
    test(`${language} counts the turns of ${name}`, async () => {
      assert.deepEqual(turnsOf(await profile(language, code, `[${N}]`)), turns);
    });
  }
  for (const [name, code] of Object.entries(HIDING[language])) {
    test(`${language} charges the most time to ${name}, though the run is stopped`, async () => {
      const outcome = await stop(language, code);
      assert.equal(slowestOf(outcome), markedLine(code), JSON.stringify(outcome.work));
    });
  }
  test(`${language} names the slow line that it stopped, not the quick one after it`, async () => {
    for (const code of OUTLASTING[language])
      assert.equal((await stop(language, code)).line, markedLine(code), code);
  });
}

// One language after the other, so that each runtime starts once.
testShapes("javascript");

test("a profiled recursion with no loop is stopped, and keeps its counts", async () => {
  const code = "const solution = (n) => (n < 2 ? n : solution(n - 1) + solution(n - 2))";
  const outcome = await runOnce("javascript", code, "[90]", { profiling: true, limitMs: 300 });
  assert.equal(outcome.end, "timed-out");
  assert.ok(turnsOf(outcome)[1] > 0);
});

test("profiled JavaScript recurses at least half as deep", async () => {
  const code = `function solution() {
    let depth = 0
    function find(room) { depth++; const next = find(room + 1); return next }
    try { find(0) } catch { return depth }
  }`;
  const plain = await runOnce("javascript", code, "[]");
  const profiled = await runOnce("javascript", code, "[]", { profiling: true });
  assert.ok(Number(profiled.text) > Number(plain.text) / 2, `${profiled.text} of ${plain.text}`);
});

testShapes("python");

test("profiled Python meets its RecursionError at the same depth, and recurses as deep as it asks", async () => {
  const code = `import sys
def solution(limit):
    sys.setrecursionlimit(limit)
    depths = []
    def find(depth):
        depths.append(max([abs(-depth) for _ in "a"]))
        return find(depth + 1)
    try: find(0)
    finally: print(depths[-1])`;
  assert.equal((await profile("python", code, "[1000]")).end, "recursion");
  assert.equal((await profile("python", code, "[30000]")).end, "recursion");
});

test("Python that cannot take probes runs without them", async () => {
  const code = "def solution(n):\n    return (lambda: (m := abs(n) + n) * m)()";
  const { text, work } = await profile("python", code, "[3]");
  assert.deepEqual([text, work], ["36", undefined]);
});
