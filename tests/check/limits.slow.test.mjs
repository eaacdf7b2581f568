// Code that only the real clock, or the end of the stack or of memory, can stop.
import { after, test } from "node:test";
import { openSite } from "../lib/page.mjs";
import { checkButton, openChecker, paste, readReport } from "./page.mjs";
import { assertReport, without } from "./report.mjs";
import { around, changed, js, py, RIGHT } from "./right.mjs";
import { openRunner } from "./runner.mjs";
import { meetsALimit, WRONG } from "./wrong.mjs";

const site = await openSite();
after(() => site.close());
const { checkInRealTime } = await openRunner(site);

for (const { name, expected, ...solution } of WRONG.filter(meetsALimit)) {
  test(`catches ${name}`, async () => {
    assertReport(await checkInRealTime(solution), { cause: undefined, ...expected });
  });
}

const { craneJs, cranePy, hotelJs } = RIGHT;
const recursive = {
  ...hotelJs,
  code: `function solution(k, room_number) {
  const next = new Map();
  const find = (room) => {
    const free = next.has(room) ? find(next.get(room)) : room;
    next.set(room, free + 1);
    return free;
  };
  return room_number.map(find);
}`,
};

const RUNAWAYS = [
  ["recursion past the browser's stack", recursive, { verdict: "incomplete", finding: "deep" }],
  [
    "recursion that never shortens its path",
    changed(recursive, "next.set(room, free + 1)", "next.set(free, free + 1)"),
    { finding: /too-large|slow/ },
  ],
  [
    "an endless loop that allocates",
    changed(craneJs, "return count", "for (;;) basket.push(Array(1e6).fill(0))"),
    { finding: /endless|exception/, line: 15 },
  ],
  [
    "a flood of prints",
    changed(craneJs, "return count", "for (;;) console.log(board)"),
    { finding: "endless", text: /Remove the prints/ },
  ],
  [
    "a loop that catches everything",
    changed(cranePy, "return count", "while True:\n        try: print(count)\n        except: pass"),
    { finding: "endless" },
  ],
  [
    "a built-in that never ends",
    changed(craneJs, "return count", "/(a+)+b/.test('a'.repeat(99))"),
    { finding: "endless" },
  ],
  [
    "a Python loop that allocates",
    changed(cranePy, "return count", "while True: basket.append([0] * 10**6)"),
    { finding: /endless|exception/ },
  ],
  [
    "a Python built-in that never ends",
    changed(cranePy, "return count", "return sum(range(10**12))"),
    { finding: "endless" },
  ],
  ["a right solution after all that", cranePy, { verdict: "correct" }],
  [
    "a search that never ends at 10¹²",
    js(
      "hotel",
      `function solution(k, room_number) {
  const taken = new Set();
  return room_number.map((room) => {
    let lo = 1, hi = k;
    while (lo < hi) {
      const mid = (lo + hi) >> 1;
      if (mid >= room) hi = mid; else lo = mid + 1;
    }
    while (taken.has(lo)) lo++;
    taken.add(lo);
    return lo;
  });
}`,
    ),
    { finding: "slow", cause: undefined, line: 5, items: 1, text: without("too slow") },
  ],
  [
    "a right solution that counts down from 200,000,000",
    js(
      "stones",
      `function solution(stones, k) {
  for (let friends = 200000000; ; friends--) {
    if (!stones.map((stone) => (stone < friends ? "x" : "o")).join("").includes("x".repeat(k))) return friends;
  }
}`,
    ),
    { verdict: "slow", cause: undefined, line: 2, text: without("endless") },
  ],
];

for (const [name, solution, expected] of RUNAWAYS) {
  test(`copes with ${name}`, async () => assertReport(await checkInRealTime(solution), expected));
}

test("does not blame a test call for an endless loop", async () => {
  const solution = py(
    "hotel",
    `def solution(k, room_number):
    nxt, answer = {}, []
    for r in room_number:
        path = [r]
        while r in nxt: path.append(r)
        for p in path: nxt[p] = r + 1
        answer.append(r)
    return answer`,
  );
  const { verdict, finding, params, line } = await checkInRealTime(solution);
  const tested = around(solution, "", "print(solution(10, [1,3,4,1,3,1]))");
  assertReport(await checkInRealTime(tested), {
    verdict,
    finding,
    params,
    line,
    text: /Your own test on line/,
  });
});

test("a frame that is gone, as after a crash, is not an endless loop", async () => {
  const page = await openChecker(site);
  await paste(page, changed(craneJs, "return count", "/(a+)+b/.test('a'.repeat(99))"));
  await checkButton(page).click();
  await page.waitForEvent("worker");
  await page
    .locator("iframe[sandbox]")
    .last()
    .evaluate((frame) => setTimeout(() => frame.remove(), 500));
  assertReport(await readReport(page), { verdict: "incomplete", finding: "runtime-stopped" });
});
