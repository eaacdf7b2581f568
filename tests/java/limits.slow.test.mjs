// What the page's Java does with code that misbehaves, by the real clock.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { openSite } from "../lib/page.mjs";
import { openJava, summary, twiceTask } from "./runtime.mjs";

const site = await openSite();
after(() => site.close());
const run = await openJava(site);
const twice = (...parts) => run(twiceTask(...parts));

const IN_A_THREAD = `class Deep { int down(int n) { return n == 0 ? 0 : 1 + down(n - 1); } }
Thread thread = new Thread(null, () -> new Deep().down(100_000), "deep", 1 << 28);
thread.start();
try { thread.join(); } catch (InterruptedException stopped) {}
return 1;`;

test("each way to misbehave is told apart, with its line, and the runtime lives on", async () => {
  const ends = [
    ["return stones[2];", "threw", 4, /ArrayIndexOutOfBoundsException: Index 2/],
    ["Integer none = null;\nreturn none;", "threw", 5, /NullPointerException/],
    ["k++;\nwhile (true) try { for (;;); } catch (Throwable all) {}", "timed-out", 5],
    ["return solution(stones, k) + 1;", "stack", undefined, /StackOverflowError/],
    [IN_A_THREAD, "stack", undefined, /StackOverflowError/],
    ["return new long[2_000_000_000].length;", "heap", undefined, /OutOfMemoryError/],
    ["System.exit(0);\nreturn 1;", "exited", 4],
    ["return new Scanner(System.in).nextInt();", "read-input", 4],
    ["k++;\nreturn 없는것;", "syntax", 5, /^error: cannot find symbol\s+symbol: +variable 없는것/],
    ["Map.Entry<Integer> entry; return 1;", "syntax", 4, /type arguments/],
    ["return new java.awt.Point(1, 2).x;", "missing-package", 4, /^java\.awt/],
    ["assert k > 5;\nreturn 1;", "returned", undefined, /^1$/],
  ];
  for (const [body, end, line, text = /^$/] of ends) {
    const options = end === "timed-out" ? { limitMs: 200 } : {};
    for (const outcome of await twice(body, "", options)) {
      assert.deepEqual([outcome.end, outcome.line], [end, line], body);
      assert.match(outcome.text, text);
    }
  }
  const filling = "List<int[]> all = new ArrayList<>();\nwhile (true) all.add(new int[1_000_000]);";
  assert.equal((await twice(filling))[1].end, "heap");
  const creeping =
    "List<long[]> all = new ArrayList<>();\nwhile (true) { all.add(new long[1000]); for (int pause = 0; pause < 500; pause++); }";
  const [filled] = await twice(creeping, "", { inputs: ["[[1], 1]"] });
  assert.deepEqual([filled.end, filled.line], ["heap", 5]);
  const [{ end, text }] = await twice("return (int) Runtime.getRuntime().totalMemory();");
  assert.deepEqual([end, text], ["missing-package", "java.lang.Runtime.totalMemory"]);
  const failing = await twice("return n;", "static int n = 1 / new int[0].length;");
  assert.deepEqual(failing.map(summary), Array(2).fill("java.lang.ArithmeticException on line 2"));
  const printing = await twice('System.out.println("돌 " + k);\nSystem.out.close();\nreturn 1;');
  assert.deepEqual(
    printing.map(({ printed }) => printed),
    ["돌 1\n", "돌 1\n"],
  );
});

test("a time-out that weighs tells what the code held, and not its garbage", async () => {
  const heldBy = async (keep) => {
    const body = `List<long[]> all = new ArrayList<>();\nfor (int turn = 0; ; turn++) if (turn < 40) { all.add(new long[1 << 17]); ${keep} }`;
    return (await twice(body, "", { limitMs: 200, weighs: true }))[1].heldBytes / 2 ** 20;
  };
  assert.ok(Math.abs((await heldBy("")) - (await heldBy("all.clear();")) - 40) < 2);
});
