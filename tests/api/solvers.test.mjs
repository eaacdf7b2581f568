// The solve… exports in wasm, where the SIMD paths and the bulk copies run.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { runInNewContext } from "node:vm";
import * as api from "../../pkg/stepstones.js";

const read = (path) => readFileSync(new URL(path, import.meta.url));
const { memory } = api.initSync({ module: read("../../pkg/stepstones_bg.wasm") });
const { solveBanned, solveCrane, solveHotel, solveStones, solveTuple } = api;
const solverOf = (problem) => ({ ...api })[`solve${problem[0].toUpperCase()}${problem.slice(1)}`];
const MAX = Number.MAX_SAFE_INTEGER;

let state = 1;
function below(limit) {
  state = (state * 48_271) % 2_147_483_647;
  return Math.floor((state / 2_147_483_647) * limit);
}
const pick = (choices) => choices[below(choices.length)];
const list = (length, item) => Array.from({ length }, (_, index) => item(index));
const shuffled = (items) =>
  items
    .map((item) => [below(1e9), item])
    .sort(([a], [b]) => a - b)
    .map(([, item]) => item);
const plain = (answer) => (typeof answer === "number" ? answer : [...answer]);

function refusal(call) {
  try {
    call();
  } catch (error) {
    assert.ok(error instanceof Error && error.text.ko, error);
    return error;
  }
  assert.fail(`${call} was accepted`);
}

function assertRefused(call, code, field) {
  const error = refusal(call);
  assert.deepEqual([error.code, error.field], [code, field], error.message);
}

test("the official examples and the common mistakes", () => {
  for (const { problem, name, input, answer } of JSON.parse(read("../solvers/answers.json"))) {
    assert.deepEqual(plain(solverOf(problem)(...Object.values(input))), answer, name);
  }
});

test("stones agree with a scan of every window", () => {
  for (let round = 0; round < 1500; round++) {
    const count = 1 + below(pick([9, 100, 100, 2500]));
    const [slope, noise] = [pick([0, 7, -7]), pick([3, 1000, 2e8])];
    const base = pick([20_000, 20_000, 2 ** 31 - 500, 2 ** 32 - 3e8]);
    const stones = list(count, (index) => base + slope * index + below(noise));
    const k = 1 + below(Math.min(count, pick([20, 300])));
    const tops = list(count - k + 1, (start) => Math.max(...stones.slice(start, start + k)));
    assert.equal(solveStones(stones, k), Math.min(...tops), `round ${round}`);
    assert.equal(solveStones(Uint32Array.from(stones), k), Math.min(...tops), `round ${round}`);
  }
});

test("the hotel agrees with walking the corridor", () => {
  for (let round = 0; round < 600; round++) {
    const k = pick([2000, 1e9, 2 ** 31 + 600, 2 ** 32 + 600, 1e12, 2 ** 52 + 700, MAX]);
    const starts = [1, k - 1000, pick([1, 1 + below(k - 1000)])].slice(below(3));
    const spread = pick([1, 10, 400]);
    const wanted = list(below(500), (index) => pick(starts) + (round % 5 ? below(spread) : index));
    const taken = new Set();
    const given = wanted.map((room) => {
      while (taken.has(room)) room++;
      taken.add(room);
      return room;
    });
    assert.deepEqual([...solveHotel(k, wanted)], given, `round ${round}`);
  }
});

function tupleCase(longest) {
  const limit = pick([10, 120, 1e5, 1e7, 1e8, 2 ** 32]);
  const elements = [...new Set(list(1 + below(longest), () => below(limit)))];
  const sets = elements.map((_, last) => `{${shuffled(elements.slice(0, last + 1))}}`);
  return { elements, s: `{${shuffled(sets)}}` };
}

test("a tuple comes back from its shuffled sets", () => {
  for (let round = 0; round < 400; round++) {
    const { elements, s } = tupleCase(round % 100 ? 60 : 500);
    assert.deepEqual([...solveTuple(s)], elements, s);
    assert.deepEqual([...solveTuple(s.replaceAll(",", ", "))], elements, s);
  }
});

test("a typo in a tuple has the same outcome on the SIMD path and the general one", () => {
  const outcome = (s) => {
    try {
      return [...solveTuple(s)];
    } catch (error) {
      return error.code;
    }
  };
  for (let round = 0; round < 4000; round++) {
    const { s } = tupleCase(12);
    const at = below(s.length);
    const typo =
      s.slice(0, at) + pick(["", "0", "7", ",", "{", "}", "-", "\0", "é"]) + s.slice(at + below(2));
    // The space keeps a string off the SIMD path.
    assert.deepEqual(outcome(typo), outcome(` ${typo}`), typo);
  }
});

test("banned users agree with trying every assignment", () => {
  const word = (letters) => list(3, () => pick([...letters])).join("");
  for (let round = 0; round < 300; round++) {
    const ids = [...new Set(list(1 + below(16), () => word("a무😀")))];
    const patterns = list(1 + below(4), () => word("****a무😀"));
    let sets = [[]];
    for (const pattern of patterns) {
      const fitting = ids.filter((id) => new RegExp(`^${pattern.replaceAll("*", ".")}$`, "u").test(id));
      sets = sets.flatMap((set) => fitting.filter((id) => !set.includes(id)).map((id) => [...set, id]));
    }
    assert.equal(solveBanned(ids, patterns), new Set(sets.map((set) => set.sort().join())).size);
  }
});

test("every kind of list gives the same answer", () => {
  const numeric = [
    Int8Array,
    Uint8Array,
    Uint8ClampedArray,
    Int16Array,
    Uint16Array,
    Int32Array,
    Uint32Array,
  ];
  const kinds = [
    ...[...numeric, Float32Array, Float64Array].map((kind) => (items) => kind.from(items)),
    ...[BigInt64Array, BigUint64Array, Array].map((kind) => (items) => kind.from(items, BigInt)),
    (items) => Int32Array.of(9, ...items, 9).subarray(1, -1),
    (items) => Object.freeze(items.map((item) => item || -0)),
    (items) => runInNewContext(`[${items}]`),
    (items) => new Proxy(items, {}),
  ];
  for (const as of kinds) {
    assert.equal(solveStones(as([2, 4, 5, 3, 2, 1, 4, 2, 5, 0]), 3n), 3);
    assert.deepEqual([...solveHotel(10n, as([1, 3, 4, 1, 3, 1]))], [1, 3, 4, 2, 5, 6]);
    assert.deepEqual([...solveHotel(10, as([]))], []);
    assert.equal(solveCrane([as([0, 0]), as([1, 1])], as([1, 2])), 2);
  }
});

test("the arguments are left alone, and an answer outlives later calls", () => {
  const wanted = Float64Array.of(1, 1);
  const given = solveHotel(MAX, wanted);
  solveHotel(1e6, new Uint8Array(1e6).fill(1));
  assert.deepEqual([...wanted, ...given], [1, 1, 1, 2]);
});

const badNumbers = {
  "out-of-range": [
    -1,
    -(2 ** 32),
    2 ** 53,
    2 ** 64,
    1e300,
    Infinity,
    -Infinity,
    -1n,
    2n ** 53n,
    2n ** 64n + 1n,
  ],
  "not-an-integer": [1.5, 1 + 2 ** -52, -0.5, 5e-324, 2 ** 52 - 0.5, Number.NaN],
  "wrong-type": [
    "1",
    "",
    null,
    true,
    false,
    [1],
    [],
    { valueOf: () => 1 },
    Object(1),
    Object.create(null),
    Symbol(),
  ],
};

test("no item is coerced, wrapped or rounded, wherever it stands", () => {
  const cases = Object.entries(badNumbers).flatMap(([code, values]) => values.map((value) => [code, value]));
  for (const [code, value] of [...cases, ["wrong-type", undefined]]) {
    for (let at = 0; at < 11; at++) {
      const items = list(11, (index) => (index === at ? value : 1));
      const board = list(11, (row) => (row === at ? items : list(11, () => 1)));
      assertRefused(() => solveStones(items, 1), code, "stones");
      assertRefused(() => solveHotel(MAX, items), code, "room_number");
      assertRefused(() => solveCrane([[1]], items), code, "moves");
      assert.match(refusal(() => solveCrane(board, [])).message, new RegExp(`^board\\[${at}]\\[${at}] `));
    }
  }
  for (const [code, value] of [...cases, ["missing", undefined]]) {
    assertRefused(() => solveStones([1, 1], value), code, "k");
    assertRefused(() => solveHotel(value, [1]), code, "k");
  }
});

test("nor is an item of a typed array", () => {
  const negative = [Int8Array.of(-1), Int32Array.of(-1), Float32Array.of(-1), BigInt64Array.of(-1n)];
  for (const items of [...negative, BigUint64Array.of(2n ** 53n + 1n), Float64Array.of(2 ** 53)]) {
    assertRefused(() => solveStones(items, 1), "out-of-range", "stones");
    assertRefused(() => solveHotel(MAX, items), "out-of-range", "room_number");
  }
  assertRefused(() => solveStones(Float64Array.of(1.5), 1), "not-an-integer", "stones");
});

test("what is not a list or a string is refused", () => {
  for (const value of [null, 3, "123", new Set([1]), { length: 1, 0: 1 }, new DataView(new ArrayBuffer(4))]) {
    assertRefused(() => solveStones(value, 1), "wrong-type", "stones");
    assertRefused(() => solveHotel(5, value), "wrong-type", "room_number");
    assertRefused(() => solveCrane([value], []), "wrong-type", "board");
    assertRefused(() => solveBanned(["a"], value), "wrong-type", "banned_id");
  }
  for (const value of [null, 3, ["{{1}}"], Object("{{1}}"), "\ud83d"]) {
    assertRefused(() => solveTuple(value), "wrong-type", "s");
    assertRefused(() => solveBanned([value], ["*"]), "wrong-type", "user_id");
  }
  assertRefused(() => solveStones(Object.assign(Array(3), { 0: 1, 2: 1 }), 1), "wrong-type", "stones");
  assertRefused(() => solveTuple(), "missing", "s");
});

test("a broken rule gives the same error as in text", () => {
  const cases = [
    ["stones", [[2, 4, 5], 0], "out-of-range", "k"],
    ["stones", [[2, 4, 5], 4], "out-of-range", "k"],
    ["stones", [[2, 4, 5], 2 ** 32 + 1], "out-of-range", "k"],
    ["stones", [[2, 2 ** 32 + 1, 5], 2], "out-of-range", "stones"],
    ["stones", [[], 1], "empty", "stones"],
    ["hotel", [0, [1]], "out-of-range", "k"],
    ["hotel", [5, [1, 6]], "out-of-range", "room_number"],
    ["hotel", [5, [1, 0]], "out-of-range", "room_number"],
    ["hotel", [5, [5, 5]], "no-room", "room_number"],
    ["hotel", [MAX, [MAX, MAX]], "no-room", "room_number"],
    ["crane", [[[0, 0], [1]], [1]], "not-square", "board"],
    ["crane", [[[2 ** 32 + 1]], [1]], "out-of-range", "board"],
    ["crane", [[[1]], [2 ** 32 + 1]], "out-of-range", "moves"],
    ["tuple", ["{{1},{2,3}}"], "not-a-tuple", "s"],
    ["tuple", ["{{1},{1,2,3}}"], "not-a-tuple", "s"],
    ["tuple", ["{{1},{1,1}}"], "duplicate", "s"],
    ["banned", [["a", "a"], ["*"]], "duplicate", "user_id"],
    ["banned", [["a"], ["*".repeat(33)]], "out-of-range", "banned_id"],
  ];
  for (const [problem, args, code, field] of cases) {
    const direct = refusal(() => solverOf(problem)(...args));
    const fromText = refusal(() => api.readInput(problem, JSON.stringify(args).slice(1, -1)));
    assert.deepEqual([direct.code, direct.field, direct.text], [code, field, fromText.text], direct.message);
  }
});

test("an over-long list is refused by its length, and refusals leak nothing", () => {
  const before = memory.buffer.byteLength;
  const huge = Array(2 ** 32 - 1);
  assertRefused(() => solveStones(huge, 1), "too-large", "stones");
  assertRefused(() => solveHotel(5, huge), "too-large", "room_number");
  assertRefused(() => solveCrane(huge, []), "too-large", "board");
  assertRefused(() => solveCrane([huge], []), "too-large", "board");
  assertRefused(() => solveCrane([[1]], huge), "too-large", "moves");
  assertRefused(() => solveBanned(huge, ["*"]), "too-large", "user_id");
  assertRefused(() => solveTuple("1".repeat(1e8)), "too-large", "s");
  const throwing = Object.defineProperty(Array(10_000).fill(1), 0, { get: assert.fail });
  for (let round = 0; round < 2000; round++)
    assertRefused(() => solveStones(throwing, 1), "wrong-type", "stones");
  assert.equal(memory.buffer.byteLength, before);
  assert.equal(solveStones([2, 4, 5], 2), 4);
});
