// The values in a trace of Java, against those that the same program prints on the real JDK.
import assert from "node:assert/strict";
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { openSite } from "../lib/page.mjs";
import { execute } from "../listings/languages.mjs";
import { assertTrue, changesOf, withPrints } from "../trace/truth.mjs";
import { skip } from "./jdk.mjs";
import { openJava } from "./runtime.mjs";

const read = (path) => readFileSync(new URL(path, import.meta.url), "utf8");
const MAIN = `class Main {
  public static void main(String[] none) { System.out.print(new Solution().solution(new int[] {4, 6, 1, 3}, 2)); }
}`;

const site = await openSite();
const run = await openJava(site);
const folder = mkdtempSync(join(tmpdir(), "stepstones-truth-"));
after(() => {
  rmSync(folder, { recursive: true });
  return site.close();
});

async function trace(code) {
  const [outcome] = await run({ code, inputs: ["[[4,6,1,3],2]"], tracing: true });
  assert.equal(outcome.end, "returned", outcome.text);
  assert.equal(outcome.recording?.cut, null);
  return outcome;
}

/** `java` runs the first class of a file, which must follow all the imports. */
async function printedBy(code) {
  const printing = withPrints(
    code,
    (line, expressions) => `Show.line(${line}, new Object[] {${expressions}});`,
  );
  const [source, imports] = [printing + read("Show.java"), /^import .*/gm];
  const ascii = (text) =>
    text.replace(/[^\0-~]/g, (letter) => `\\u${letter.charCodeAt(0).toString(16).padStart(4, "0")}`);
  const file = join(folder, "Main.java");
  writeFileSync(file, ascii([...source.match(imports), MAIN, source.replace(imports, "")].join("\n")));
  return (await execute(["java", "-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", file], "")).stdout;
}

for (const name of readdirSync(new URL("traced/", import.meta.url))) {
  test(`a trace of ${name} has the values of a native run`, { skip }, async () => {
    const code = read(`traced/${name}`);
    const [output, traced] = await Promise.all([printedBy(code), trace(code)]);
    const end = output.lastIndexOf("\n");
    assert.equal(traced.text, output.slice(end + 1));
    assertTrue(code, traced.recording, output.slice(0, end));
  });
}

test("each change is made once, to one variable, on its own line", async () => {
  const { recording } = await trace(`class Solution {
    public int solution(int[] a, int k) {
      int n = 0, step = 3;
      switch (k) {
        case 2 -> n++;
        default -> n--;
      }
      int picked = switch (k) {
        case 1 -> 0;
        default -> n += 10;
      };
      while (k-- > 1) {
        a[0] = 0;
      }
      do {
        a[0] = 1;
      } while (++k < 1);
      Runnable task = () -> {
        a[1] = step;
      };
      task.run();
      return n;
    }
  }`);
  const changes = changesOf(recording);
  const of = (name) => changes.filter((change) => change.includes(` ${name} `));
  assert.deepEqual(of("n"), ["3: n = 0", "5: n = 1", "10: n = 11"]);
  assert.deepEqual(of("picked"), ["8: picked = 11"]);
  assert.deepEqual(of("k"), ["2: k = 2", "12: k = 1", "12: k = 0", "17: k = 1"]);
  assert.deepEqual(of("step"), ["3: step = 3"]);
});
