// Captions say what the run shows, and nothing that only looks like it.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { openSite } from "../lib/page.mjs";
import { openTracer, stepsOf } from "./tracer.mjs";

const site = await openSite();
const tracer = await openTracer(site);
after(() => site.close());

const STYLE = { width: 720, theme: "light", lang: "en", captions: true };
const python = (body) => ({ language: "python", code: `def solution(stones, k):${body}` });
const script = (body) => ({ language: "javascript", code: `function solution(stones, k) {${body}\n}` });
const search = (before, condition) => `
  let low = 1, high = 5;
  while (low <= high) {
    const mid = (low + high) >> 1;
    ${before}
    if (${condition}) high = mid - 1;
    else low = mid + 1;
  }
  return low;`;
const helper = (body) => `\nfunction ok(mid) {\n${body}\n}${search("", "!ok(mid)")}`;
/** A loop, left open, that counts the low stones in a row. */
const RUN = "for (const s of stones) {\n if (s <= mid) run++;\n else run = 0;";

/** Each program, on the stones 2, 4, 5, 3, 2, 1 and k = 2, with what its captions must say and must not. */
const CASES = {
  "a comprehension in a condition is no branch": [
    python("\n    if sum([s for s in stones]) > 100: return 0\n    return 1"),
    /> 100 is false/,
    /is true/,
  ],
  "a turn that skips a branch says why": [
    python(`
    i = 0
    for s in stones:
        if s > 3:
            k += 1
        i += s
    return i`),
    /s > 3 is false \(2 > 3\),\s+so only i = /,
    /is true[^.]*so only/,
  ],
  "a flag in a list goes by its place": [
    script("\nconst seen = [false, true], i = 1;\nif (seen[i] || k > 9) {\n k++;\n}\nreturn k;"),
    /seen\[1\] \|\| … is true/,
    /true \|\|/,
  ],
  "a switch's break leaves no loop": [
    script("\nfor (const s of stones) {\n switch (s % 2) {\n case 0:\n k++;\n break;\n }\n}\nreturn k;"),
    /break leaves the block/,
    /leaves the loop|s = \d:[^.]*the loop ends/,
  ],
  "a do's break leaves it": [
    script("\ndo {\n k++;\n if (k > 3) break;\n} while (k < 99);\nreturn k;"),
    /break leaves the loop/,
    /the block/,
  ],
  "a set has no length": [
    script("\nconst seen = new Set([1, 2]);\nwhile (seen.length) {\n k++;\n}\nreturn k;"),
    /seen.length is false/,
    /has 2 items/,
  ],
  "a deleted key is not set": [
    python(`
    left = dict.fromkeys(range(6), 1)
    for i in range(3):
        left[i] -= 1
        del left[i]
    return 0`),
    /i = 1: left loses 1\./,
    /i = 1:[^.]*left\[1\] = 0/,
  ],
  "a leaf with a result is no dead end": [
    python(`
    def count(start):
        ways = 1
        for i in range(start, 2):
            ways += count(i + 1)
        return ways
    return count(0)`),
    /it returns 1/,
    /dead end/,
  ],
  "a while that took a turn had something to try": [
    python(`
    def go(i):
        while i < 3:
            if i < 2:
                go(i + 1)
            i += 1
    go(0)
    return 0`),
    /none of i = 2 passes/,
    /nothing to try/,
  ],
  "several roots are not one recursion": [
    python("\n    def down(n):\n        return n and down(n - 1)\n    return down(2) + down(3)"),
    /down\(n = 2\) is the first of 7 calls/,
    /starts a recursion/,
  ],
  "a cut recording does not count its turns": [
    script("\nfor (let i = 0; i < 1e5; i++) {\n k += i;\n}\nreturn k;"),
    /Turn 1:/,
    /Turn \S+ of/,
  ],
  "an inner loop's run is told": [
    script(
      search(
        "let run = 0;\nfor (const s of stones) {\n if (s <= mid) run++;\n else run = 0;\n if (run >= k) break;\n}",
        "run >= k",
      ),
    ),
    /3: run counts how often in a row s <= mid is true, and stops at 2; run >= k is true/,
    /reaches|peaks at 2/,
  ],
  "a run that is counted to the end peaks": [
    script(search(`let run = 0;\n${RUN}\n if (run > 9) break;\n}`, "run >= k")),
    /3: run counts how often in a row s <= mid is true, and peaks at 3;/,
    /stops at/,
  ],
  "a run that a return cuts short stops": [
    script(helper(`let run = 0;\n${RUN}\n if (run >= 2) return false;\n}\nreturn true;`)),
    /and stops at 2; ok\(mid = 3\) returns false/,
    /peaks at 2/,
  ],
  "a running maximum is no count": [
    script(search(`let best = 0, run = 0;\n${RUN}\n if (run > best) best = run;\n}`, "best >= k")),
    /run counts how often in a row/,
    /best counts/,
  ],
  "a flag is no count": [
    script(
      search(
        "let flag = 0;\nfor (const s of stones) {\n if (s > mid) {\n flag = 1;\n break;\n }\n}",
        "flag < 1",
      ),
    ),
    /flag < 1 is false/,
    /counts/,
  ],
  "a sum of ones is no count": [
    script(
      search(
        "let sum = 0;\nfor (const s of stones) {\n if (s >= mid) sum += Math.floor(s / mid);\n}",
        "sum < k",
      ),
    ),
    /sum < k is false/,
    /counts/,
  ],
  "a sum of all is told": [
    script(search("let sum = 0;\nfor (const s of stones) {\n sum += s;\n}", "sum < mid")),
    /sum adds up each s, and reaches 17/,
    /counts/,
  ],
  "a sum of some is not one of each": [
    script(search("let sum = 0;\nfor (const s of stones) if (s > mid) sum += s;", "sum < 12")),
    /sum < 12 is true/,
    /adds up/,
  ],
  "a guard before the loop is no reason": [
    script(helper(`if (mid === 0) return false;\nlet run = 0;\n${RUN}\n}\nreturn true;`)),
    /ok\(mid = 3\) returns true, so/,
    /, as mid === 0/,
  ],
  "a guard in the loop is no reason for one of two returns after it": [
    python(`
    def ok(mid):
        for s in stones:
            if s < 0:
                return True
            if s > mid:
                break
        else:
            return True
        return False
    low, high = 1, 5
    while low <= high:
        mid = (low + high) // 2
        if ok(mid):
            high = mid - 1
        else:
            low = mid + 1
    return low`),
    /ok\(mid = 3\) returns False, so/,
    /never true/,
  ],
  "a guard after the loop gives its values": [
    script(helper(`let run = 0;\n${RUN}\n}\nif (run >= 4) return false;\nreturn true;`)),
    /returns true, as run >= 4 is false \(3 >= 4\)/,
    /never true/,
  ],
  "a helper that is part of a condition does not stand for it": [
    script(
      `\nfunction f(n) {\n let all = 0;\n for (const s of stones) {\n all += s;\n }\n return all % n;\n}${search("", "stones[f(mid)]")}`,
    ),
    /f\(n = 3\) returns 2; stones\[f\(mid\)\] is true/,
    /returns \d, so/,
  ],
  "a count that is never reset is no run": [
    script(search("let all = 0;\nfor (const s of stones) {\n if (s <= mid) all++;\n}", "all >= k")),
    /3: all counts how often s <= mid is true, and reaches 4;/,
    /in a row/,
  ],
  "a count that moves otherwise too is not explained": [
    script(
      search("let all = 0;\nfor (const s of stones) {\n if (s <= mid) all++;\n else all--;\n}", "all >= k"),
    ),
    /all >= k is true/,
    /counts/,
  ],
  "a condition around a guard is not the guard": [
    script(
      `\nfunction ok(n) {\n let run = 0;\n for (const s of stones) {\n if (s >= n) {\n run++;\n if (run >= 5) return false;\n } else run = 0;\n }\n return true;\n}${search("", "ok(mid)")}`,
    ),
    /ok\(n = 3\) returns true/,
    /s >= n is never true/,
  ],
  "a helper says why it returned": [
    script(
      `\nfunction has(n) {\n for (const s of stones) {\n if (s === n * 2) return true;\n }\n return false;\n}${search("", "!has(mid)")}`,
    ),
    /has\(n = 3\) returns false, as s === n \* 2 is never true.*has\(n = 1\) returns true, as s === n \* 2 is true/,
    /has\(mid\) is/,
  ],
  "a result that is turned away says why": [
    python(`
    kept = []
    def go(depth, total):
        if depth == 2:
            if total not in kept:
                kept.append(total)
            return
        for step in (0, 1):
            go(depth + 1, total + step)
    go(0, 0)
    return 0`),
    /not in kept is true[^.]*so kept gains 1.*not in kept is false[^.]*so nothing changes/,
    /gains 1;/,
  ],
  "a set says what it already has": [
    python("\n    seen = set()\n    for s in stones:\n        seen.add(s)\n    return 0"),
    /Turn 5 of 6: s = 2: nothing changes \(seen already has 2\)/,
    /already has [^2]/,
  ],
};

for (const [name, [program, said, unsaid]] of Object.entries(CASES)) {
  test(name, async () => {
    const { json } = await tracer.trace({ problem: "stones", ...program }, "[2, 4, 5, 3, 2, 1], 2");
    const stage = tracer.engine.Stage.ofTrace(tracer.unpack(json));
    const steps = stage.steps < 200 ? stepsOf(stage).map(({ caption }) => caption) : [];
    const { alt } = stage.sheet(STYLE, stage.keySteps(0, stage.steps, 12));
    const told = [alt, ...steps].join("\n").replaceAll("\u00a0", " ");
    assert.match(told, said);
    assert.doesNotMatch(told, unsaid);
  });
}
