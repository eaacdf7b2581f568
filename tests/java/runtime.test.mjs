// What the page's Java makes of a solution.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { openSite } from "../lib/page.mjs";
import { openJava, summary, twiceTask } from "./runtime.mjs";
import { named } from "./solutions.mjs";

const site = await openSite();
after(() => site.close());
const run = await openJava(site);
const twice = (...parts) => run(twiceTask(...parts));

test("every case starts with fresh statics, wherever they are kept", async () => {
  const kept = {
    "static int n, d[] = {5}; static final List<List<Integer>> l = new ArrayList<>(); static { n += 100; }":
      "l.add(null); return ++n + l.size() + d[0]++;",
    "static class A { static int a = B.b + 1; } static class B { static int b = 105; }":
      "B.b++; return A.a++;",
    "enum E { ONE; static int n = 107; }": "return E.n++;",
    "enum F { ONE; int n = 107; }": "return F.ONE.n++;",
    "static int first = next(); static int count; static int next() { return ++count; }":
      "return 105 + first + count++;",
    "static { late = 107; } static int late;": "return late++;",
    "interface I { int[] N = {107}; }": "return I.N[0]++;",
  };
  for (const [members, body] of Object.entries(kept)) {
    assert.deepEqual((await twice(body, members)).map(summary), ["107", "107"], members);
  }
});

test("a result of another type is named, and a solution with other parameters is not called", async () => {
  const once = async (member) =>
    (await run({ code: `import java.util.*; class Solution { ${member} }`, inputs: ['["{{1}}"]'] }))[0];
  assert.equal(
    (await once("Set<Integer> solution(String s) { return new TreeSet<>(); }")).typeName,
    "TreeSet",
  );
  assert.equal((await once('String[] solution(String s) { return new String[] {"1"}; }')).text, '["1"]');
  assert.equal((await once("int solution(int n) { return n; }")).end, "no-function");
});

test("a null pointer's message names its variables, as javac -g has it", async () => {
  const bodies = {
    "long wide = 1; int[][] rows = new int[2][];\nfor (int stone : stones) for (int at = 0; ; ) k += rows[at][0];\nreturn k;":
      "rows[at]",
    'String one = "", other = null;\nreturn one.length() + other.length();': "other",
    "Integer 개수 = null;\nk += 개수;\nreturn k;": "개수",
    "List<Integer> kept = null;\nreturn kept\n.size();": "kept",
    "return lengthOf(1, null);": "word",
    "return seen.size();": "this.seen",
    "return this.seen.size();": "this.seen",
  };
  for (const [body, name] of Object.entries(bodies)) {
    const [{ text }] = await twice(
      body,
      "Set<Integer> seen; int lengthOf(long wide, String word) { return word.length(); }",
    );
    assert.ok(text.endsWith(`because "${name}" is null`), text);
  }
  for (const nameless of [
    "int[] none = null;\nfor (int each : none) k++;\nreturn k;",
    "return Arrays.stream(new String[1])\n.mapToInt(word -> word.length()).sum();",
  ])
    assert.match((await twice(nameless))[0].text, /^java.lang.NullPointerException: [^<]+$/);
});

test("an inner class gets its outer object, and what cannot be called is not an exception of the code's", async () => {
  const once = async (code) => (await run({ code, inputs: ["[4294967296, [1]]"] }))[0];
  const solution = (answer, type = "long") => `int solution(${type} k, long[] rooms) { return ${answer}; }`;
  const nested = `class Post { int base = 7; class Draft { ${solution(1)} } class Part { class Solution { ${solution("base")} } } }`;
  assert.equal((await once(nested)).text, "7");
  assert.equal(
    (await once(`class Solution { ${solution(1)} } class Old { class Solution { ${solution(2)} } }`)).text,
    "1",
  );
  for (const members of [`Solution(int size) {} ${solution(1)}`, solution(1, "int")])
    assert.equal((await once(`class Solution { ${members} }`)).end, "no-function");
});

test("edits that are compiled together each run as they would alone", async () => {
  const { code: original } = named("stones with a binary search");
  const edit = (old, text) => ({ from: original.indexOf(old), to: original.indexOf(old) + old.length, text });
  const edits = [
    edit("return answer", "return answer + 1"),
    edit("return answer", "return missing"),
    edit(">= k", "> k"),
    edit("/ 2", "// 2"),
    edit("private", "private static"),
    edit("return true;", "if (k > 0) return true; else return false;"),
  ];
  for (const [chosen, { from, to, text }] of edits.entries()) {
    const task = { code: original.slice(0, from) + text + original.slice(to), inputs: ["[[2, 4, 5, 3], 2]"] };
    const [[together], [alone]] = [
      await run({ ...task, candidates: { original, edits, chosen } }),
      await run(task),
    ];
    assert.equal(together.end, alone.end, text);
    if (alone.end === "returned") assert.equal(together.text, alone.text, text);
  }
});

test("a solution's classes are loaded once for all its cases", async () => {
  const [first, second] = await twice(
    "for (int stone : stones) seen.add(stone);\nreturn System.identityHashCode(Solution.class);",
    "static Set<Integer> seen = new HashSet<>();",
  );
  assert.deepEqual([first.end, first.text], ["returned", second.text]);
});
