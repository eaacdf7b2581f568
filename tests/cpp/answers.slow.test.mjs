// The page's C++ against the real g++.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { after, describe, test } from "node:test";
import { root } from "../../scripts/lib/shell.mjs";
import { inputs } from "../listings/inputs.mjs";
import { openGcc, skip } from "./gcc.mjs";
import { choices, choosing } from "./programs.mjs";
import { startCpp } from "./runtime.mjs";
import { RIGHT, WRONG } from "./solutions.mjs";

const run = await startCpp();

describe("answers agree with g++", { skip }, () => {
  const gcc = openGcc();
  after(() => gcc.close());
  const AT_THE_LIMITS = {
    crane: [],
    tuple: [["{{100000},{99999,100000}}"]],
    banned: [],
    hotel: [[1e12, [1e12 - 2, 2 ** 32 + 1, 1, 1e12 - 2, 2 ** 32 + 1]]],
    stones: [
      [[200_000_000, 199_999_999, 50_000_000], 2],
      [[200_000_000], 1],
    ],
  };
  const small = (problem) => inputs[problem].small.slice(0, 25);

  /** Gives the answers. */
  async function compare(code, cases) {
    const texts = cases.map((each) => JSON.stringify(each));
    const [real, outcomes] = await Promise.all([gcc.run(code, texts), run({ code, inputs: texts })]);
    assert.notEqual(outcomes[0].end, "syntax", outcomes[0].text);
    const answers = outcomes.map(({ end, text }) =>
      end === "returned" ? text.replaceAll(" ", "") : "crashed",
    );
    assert.deepEqual(answers, real);
    return answers;
  }

  for (const problem of Object.keys(inputs)) {
    const folder = join(root, "src/problems", problem, "listings");
    for (const name of readdirSync(folder).filter((file) => file.endsWith(".cpp"))) {
      test(`our ${problem}/${name}`, () => compare(readFileSync(join(folder, name), "utf8"), small(problem)));
    }
  }

  const rightAnswers = new Map();
  for (const [name, { problem, code, slip }] of Object.entries({ ...RIGHT, ...WRONG })) {
    test(name, async () => {
      const answers = await compare(code, [...small(problem), ...AT_THE_LIMITS[problem]]);
      if (!slip && !rightAnswers.has(problem)) rightAnswers.set(problem, answers);
      else (slip ? assert.notDeepEqual : assert.deepEqual)(answers, rightAnswers.get(problem));
    });
  }
});

test("sizes have 64 bits, as they do natively", { skip }, async (t) => {
  const above = `string s = "12,ab"; vector<int> none; map<int, string> named{{1, "x"}};
    struct Sets { int count(int) { return -1; } void find(int) {} size_t size() const { return 3; } };
    struct Mix { size_t operator()(long long x) const { return x * 0x9e3779b97f4a7c15ULL >> 3; } };
    template <size_t N> long last(array<int, N> items) { return N; }`;
  const bodies = [
    "size_t room = 1; return (room << 40) + 1;",
    "map<std::size_t, int> seen{{1, 1}}; return seen.count(4294967297LL);",
    "long at = s.find('z'); return at;",
    "long long at = s.rfind('z'); return at == -1;",
    "auto at = s.find_first_not_of(s); return at >> 32;",
    "size_t at = s.find('z'); return (at == string::npos) + 2 * (at == s.npos) + 4 * (at + 1 == 0);",
    "int at = s.find('z'); return at == std::string::npos;",
    "unsigned at = s.find('z'); return at == string::npos;",
    "string::size_type at = s.find('z'); return at == string::npos && at == SIZE_MAX;",
    "vector<int>::size_type big = 1; return big << 35;",
    "return s.substr(s.find('z') + 1, string::npos).size() + s.substr(3, s.find('z') - 3).length();",
    "return (none.size() - 1) >> 32;",
    "long long last = none.size() - 1; return last;",
    "return stones.size() * 2000000000;",
    "return (stones.end() - stones.begin()) * 2000000000 + distance(s.begin(), s.end()) * 2000000000;",
    "return count(s.begin(), s.end(), 'a') * 2000000000 * 4 + strlen(s.c_str()) * 2000000000;",
    "unsigned long most = 1; size_t least = 9; return max(most, stones.size()) + min(least, s.length());",
    "long most = 1; int64_t other = 7; return max(most, other) + max(most, 10000000000) + min(most, s.end() - s.begin());",
    "int i = 0, j = 1; while (i < s.size() && j > s.find('1')) i++; return i;",
    "auto it = named.begin(); long at = it->second.find('z'); return at + (k > (*it).second.size());",
    "return named.find(1)->second.size() + (named.find(2) == named.end()) + (long)named[1].find('z');",
    "if (k < s.find('z') && s.find('z') > 5000000000) return 1; return 2;",
    "Sets sets; sets.find(1); return sets.count(1) + sets.size() + last(array<int, 4>{});",
    "size_t read; int value = stoi(s, &read); return value + read + stoll(s, &read, 16);",
    "unordered_map<long long, int, Mix> mixed{{7, 8}}; return mixed[7];",
    "return bitset<64>(1ULL << 50).to_ulong() + bitset<8>(7).count() + sizeof(size_t) + sizeof(long);",
    'char text[40]; sprintf(text, "%zu %d", none.size() - 1, 7); return strlen(text);',
    "return numeric_limits<size_t>::max() >> 33;",
    "auto n = size(none); n += 5000000000LL; return n + (long long)(std::size(none) - 1) + ssize(s) * 2000000000;",
    "auto mixed = hash<int>{}(7); mixed ^= 1LL << 40; return mixed;",
    "vector<int>::difference_type far = 1; int_fast32_t fast = 1; return (far << 35) + (fast << 36);",
    "size_t n = 2; vector<vector<int>> lanes{stones.size()}; return string_view{s.data(), n}.size() + lanes.size();",
    "return s.substr(1, LLONG_MAX).size();",
  ];
  const gcc = openGcc();
  t.after(() => gcc.close());
  const [code, inputs] = [choosing(bodies, above), choices(bodies)];
  const [real, outcomes] = await Promise.all([gcc.run(code, inputs), run({ code, inputs })]);
  for (const [k, body] of bodies.entries()) assert.equal(outcomes[k].text, real[k], body);
});
