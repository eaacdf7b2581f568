// What the page's Java tells of a run's work and memory.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { openSite } from "../lib/page.mjs";
import { slowestOf, stonesInput, turnsOf } from "../lib/work.mjs";
import { openJava, summary, twiceTask } from "./runtime.mjs";

const site = await openSite();
after(() => site.close());
const run = await openJava(site);

/** The first run loads the classes. `members` are on line 2, and `body` starts on line 4. */
const profile = async (body, members, input, options = {}) =>
  (
    await run(twiceTask(body, members, { inputs: [stonesInput(4, 2), input], profiling: true, ...options }))
  )[1];

test("each loop's turn and each call is counted on its line", async () => {
  const body = `Set<Long> taken = new HashSet<>(); int[] sum = {0};
    rooms: for (int stone : stones) { long room = 1;
      while (taken.contains(room)) room++;
      if (taken.add(room)) continue rooms; }
    do k--; while (Math.abs(k) > 0);
    taken.forEach(room -> sum[0]++);
    Runnable more = () -> sum[0] += leaves(5); more.run();
    return sum[0] + Arrays.stream(stones).map(stone -> Math.min(stone, 1)).sum();`;
  const members = "int leaves(int depth) { return depth == 0 ? 1 : leaves(depth - 1) + leaves(depth - 1); }";
  const outcome = await profile(body, members, stonesInput(40, 7));
  assert.equal(outcome.text, String(40 + 2 ** 5 + 40));
  assert.deepEqual(turnsOf(outcome), {
    2: 2 ** 6 - 1,
    3: 1,
    5: 40,
    6: (40 * 39) / 2,
    8: 7,
    9: 40,
    10: 1,
    11: 40,
  });
});

test("a lambda that cannot be made a block leaves the loops counted", async () => {
  const body = `Runnable more; more = () -> go();
    for (int stone : stones) more.run();
    return calls;`;
  const outcome = await profile(body, "int calls; void go() { calls++; }", stonesInput(40, 7));
  assert.deepEqual([outcome.text, turnsOf(outcome)], ["40", { 2: 40, 3: 1, 5: 40 }]);
});

test("the line that hides the work has the most time, and its caller does not", async () => {
  const hiding = [
    [
      "List<Long> taken = new ArrayList<>();\nfor (long room = 0; room < 30; room++) { long free = 0;\nwhile (taken.contains(free))\nfree = Math.max(free, free + 1);\nfor (int more = 0; more < 5; more++) taken.add(room * 5 + more); }",
      6,
      2,
    ],
    [
      "for (int at = 0; at + k <= stones.length; at++) {\nint[] part = Arrays.copyOfRange(stones, at, at + k);\nint most = Arrays.stream(part).max().getAsInt();\nstones[0] = Math.min(stones[0], most); }",
      6,
      1000,
    ],
    [
      "Queue<Integer> heap = new PriorityQueue<>();\nfor (int stone : stones) {\nheap.add(stone);\nheap.remove(-1); }",
      7,
      1000,
    ],
    [
      'String all = "";\nfor (int at = 0; at < k; at++) {\nstones[0] = Math.abs(at);\nall += WIDE; }',
      7,
      1000,
    ],
    [
      "List<Integer> seen = new ArrayList<>();\nfor (int stone : stones)\nif (!has(seen, stone)) seen.add(stone);",
      2,
      1000,
    ],
  ];
  const members =
    'String WIDE = "x".repeat(1000); boolean has(List<Integer> all, int one) { return all.contains(one); }';
  for (const [body, line, length] of hiding) {
    const outcome = await profile(`${body}\nreturn 1;`, members, stonesInput(length, length / 2));
    assert.equal(slowestOf(outcome), line, `${body}\n${JSON.stringify(outcome.work)}`);
  }
});

test("a profiled run ends as a plain one does, and keeps its counts", async () => {
  const failing = await profile("for (int at = 0; ; at++)\nk += stones[at];", "", stonesInput(9, 1));
  assert.equal(summary(failing), "java.lang.ArrayIndexOutOfBoundsException on line 5");
  assert.deepEqual(turnsOf(failing), { 3: 1, 4: 10 });

  const slowing =
    "for (int at = 0; at < 900; at++) k++;\nwhile (stones.length > 4) Arrays.stream(stones).sum();\nreturn 1;";
  const stopped = await profile(slowing, "", stonesInput(50_000, 1), { limitMs: 100 });
  assert.deepEqual([stopped.end, stopped.line, slowestOf(stopped)], ["timed-out", 5, 5]);
  assert.ok(turnsOf(stopped)[5] < 100, "the quick loop's pace was kept for the slow one");
});

test("what a run holds is weighed, and its garbage is not", async () => {
  const members = "static int[] kept; int first(int k) { int[] own = new int[k]; return own[0]; }";
  const bytesEach = {
    "boolean[] used = new boolean[k + 1];": 1,
    "kept = new int[k];": 4,
    "first(k);": 4,
    "List<int[]> all = new ArrayList<>(); for (int at = 0; at < k; at += 100) all.add(new int[100]);": 4,
    "for (Long count = 0L; count < k; ) count++;": 0,
    "Arrays.stream(stones).map(stone -> stone + 1).sum();": 0,
  };
  for (const [body, bytes] of Object.entries(bytesEach)) {
    const task = twiceTask(`${body}\nreturn 1;`, members, { inputs: ["[[1], 100000]"], weighs: true });
    const [{ heldBytes }] = await run(task);
    assert.equal(Math.round(heldBytes / 100_000), bytes, `${body} held ${heldBytes}`);
  }
});
