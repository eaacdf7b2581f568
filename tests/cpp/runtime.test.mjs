// What the page's C++ says of faults, and its traces.
import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { load, startCpp } from "./runtime.mjs";
import { FAULTY, RIGHT } from "./solutions.mjs";

const ALL = "#include <bits/stdc++.h>\nusing namespace std;\n";
const STONES = "[[2,4,5],2]";
const stones = (body) => `${ALL}int solution(vector<int> stones, int k) {\n${body}\nreturn k;\n}`;

const run = await startCpp();
const once = async (code, input = STONES, options = {}) =>
  (await run({ code, inputs: [input], ...options }))[0];

describe("a fault is reported on its line", () => {
  // One program holds them all, and k chooses.
  const branches = FAULTY.map(({ body }, index) => `if (k == ${index}) {\nk = 2;\n${body}\nreturn k;\n}`);
  const programs = [false, true].map((catches) =>
    stones(branches.filter((branch) => branch.includes("catch") === catches).join("\n")),
  );
  FAULTY.forEach(({ name, body, end, text }, index) => {
    test(name, async () => {
      const code = programs.find((each) => each.includes(body));
      const line = code.slice(0, code.indexOf(body) + body.indexOf("// here")).split("\n").length;
      const limitMs = end === "timed-out" ? 50 : 60_000;
      const outcome = await once(code, `[[2,4,5],${index}]`, { limitMs });
      assert.deepEqual([outcome.end, outcome.line], [end, line], outcome.text);
      assert.match(outcome.text, text);
      assert.equal((await once(code, "[[1],99]")).text, "99");
    });
  });

  test("a missing return, after what was printed", async () => {
    const code = `${ALL}int solution(vector<int> stones, int k) {\ncout << "돌 " << k << endl;\nprintf("%ld%%ld", 1L << 40);\n}`;
    const { end, text, line, printed } = await once(code);
    assert.deepEqual([end, line, printed], ["undefined", 5, "돌 2\n1099511627776%ld"]);
    assert.match(text, /without returning a value/);
  });
});

describe("code that cannot run", () => {
  const refusals = {
    "a misspelt name": [stones("k = stone[0];"), "syntax", 4, /^error: use of undeclared identifier 'stone'/],
    "an error inside a template": [
      stones("list<int> l;\nsort(l.begin(), l.end());"),
      "syntax",
      5,
      /^error: /,
    ],
    "a missing brace": [stones("if (k) {"), "syntax", 6, /expected '}'/],
    "an error after a long macro": [
      stones("#define F \\\n 1\n/*\n*/\nk = F +;"),
      "syntax",
      8,
      /expected expression/,
    ],
    "a name that its own header has": [
      `${ALL}int visit;\nint solution(vector<int> s, int k) { return count; }`,
      "syntax",
      4,
      /^error: /,
    ],
    "a function with no body": [
      `int f();\n${stones("k = f();")}`,
      "syntax",
      undefined,
      /undefined symbol: f\(\)/,
    ],
    "no solution": [
      `${ALL}int main() {}`,
      "no-function",
      undefined,
      /^solution\(vector<integer>, integer\)$/,
    ],
    "another problem's parameters": [
      `${ALL}int solution(string s) { return 0; }`,
      "no-function",
      undefined,
      /^solution\(/,
    ],
    "a header of g++'s own": [`#include <ext/rope>\n${stones("")}`, "missing-package", 1, /^ext\/rope$/],
  };
  for (const [name, [code, end, line, text]] of Object.entries(refusals)) {
    test(name, async () => {
      const outcome = await once(code);
      assert.deepEqual([outcome.end, outcome.line], [end, line], outcome.text);
      assert.match(outcome.text, text);
    });
  }
});

test("a huge global array is allowed, and starts fresh", async () => {
  const code = `const int N = 1e4;\nint seen[200000001], grid[N + 1][N] = {0,};\n${stones("k = ++seen[200000000] * ++grid[N][1];")}`;
  assert.deepEqual(
    (await run({ code, inputs: [STONES, STONES] })).map(({ text }) => text),
    ["1", "1"],
  );
});

test("a header that the judge would miss gets a note", async () => {
  const { missingIncludes } = await load("headers.ts");
  for (const [name, { code }] of Object.entries(RIGHT)) assert.deepEqual(missingIncludes(code), [], name);
  const [note, ...others] = missingIncludes(RIGHT.tupleSets.code.replace("#include <algorithm>", ""));
  assert.match(note.en, /^Line 20 uses sort without #include <algorithm>/);
  assert.deepEqual(others, []);
});

test("a trace draws each kind of value", async () => {
  const body = `struct Point { int x; Point* next; } point{1, &point};
      int blank; short grid[k][3]; grid[1][2] = 7; int* row = &stones[0]; int pair[2] = {8, 9}, *same = pair; char word[8] = "hi"; double half = .5;
      unsigned long long most = -1; vector<bool> flags(1); stack<int> pile; pile.push(7);
      map<string, std::pair<int, char>> pairs{{"a", {1, 'b'}}}; unordered_set<int> chips{3}; bitset<3> bits(5);
      vector<int> many(500); iota(many.begin(), many.end(), 0); auto& alias = stones; auto it = many.begin();`;
  const [objects, variables] = [[], {}];
  const { recording } = await once(stones(body), STONES, { tracing: true });
  for (const event of JSON.parse(recording.events)) {
    if (event.new) objects[event.new[0]] = [];
    if (event.items) objects[event.items[0]].splice(event.items[2], event.items[3], ...event.items[4]);
    if (event.set) variables[event.set[1]] = event.set[2];
  }
  const read = (value) => (Array.isArray(value) ? (objects[value[0]]?.map(read) ?? value[0]) : value);
  const { point, alias, stones: argument, many, k, ...rest } = variables;
  assert.deepEqual(objects[point[0]], ["x", 1, "next", point]);
  assert.deepEqual(alias, argument);
  assert.deepEqual(read(many).slice(18, 22), [18, 19, 490, 491]);
  assert.deepEqual(Object.fromEntries(Object.entries(rest).map(([name, value]) => [name, read(value)])), {
    blank: "?",
    grid: [
      ["?", "?", "?"],
      ["?", "?", 7],
    ],
    row: "pointer",
    pair: [8, 9],
    same: [8, 9],
    word: "hi",
    half: "0.5",
    most: "18446744073709551615",
    flags: ["false"],
    pile: [7],
    pairs: ["a", [1, "b"]],
    chips: [3],
    bits: "101",
    it: "iterator",
  });
});
