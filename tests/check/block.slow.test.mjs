// The Java and C++ test blocks, compiled and run as their first lines say.
import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, describe, test } from "node:test";
import * as engine from "../../pkg/stepstones.js";
import { loadEngine } from "../../scripts/lib/engine.mjs";
import { root, which } from "../../scripts/lib/shell.mjs";

const checker = await loadEngine();
engine.initSync({ module: readFileSync(join(root, "pkg", "stepstones_bg.wasm")) });

const LANGUAGES = {
  java: { file: "Solution.java", compiler: "javac" },
  cpp: { file: "solution.cpp", compiler: "g++" },
};

const scratch = mkdtempSync(join(tmpdir(), "stepstones-"));
after(() => rmSync(scratch, { recursive: true }));

const runBlock = (problem, language, code, file = LANGUAGES[language].file) =>
  run(checker.testBlock(problem, language, code), code, file);

function run(block, code, file) {
  const cwd = mkdtempSync(join(scratch, "block "));
  writeFileSync(join(cwd, file), code + block);
  const [, command] = /^\/\/ {3}(.+)$/m.exec(block);
  return new Promise((resolve) =>
    execFile("sh", ["-c", command], { cwd }, (_, out, errors) => resolve(out || errors)),
  );
}

/** Each language's hotel solution, with state in a global as learners write it, and `body` for one guest. */
const HOTEL = {
  java: (body) => `import java.util.*;
class Solution {
  static Set<Long> taken = new HashSet<>();
  public long[] solution(long k, long[] rooms) {
    System.out.println("debugging");
    for (int i = 0; i < rooms.length; i++) { ${body.replace("TAKEN", "taken.contains(rooms[i])")} taken.add(rooms[i]); }
    return rooms;
  }
}`,
  cpp: (body) => `#include <bits/stdc++.h>
#define int long long
using namespace std;
set<int> taken;
vector<int> solution(int k, vector<int> rooms) {
  cout << "debugging";
  for (size_t i = 0; i < rooms.size(); i++) { ${body.replace("TAKEN", "taken.count(rooms[i])")} taken.insert(rooms[i]); }
  return rooms;
}`,
};
const CRASH = { java: "if (k > 1000000) rooms[-1] = 0;", cpp: "if (k > 1000000) rooms.at(k) = 0;" };

/** Files as people keep them. Each is wrong, so that it fails early and its output can be read. */
const AS_KEPT = {
  java: [
    [
      "a package, another class name and a main, and an exception whose message has several lines",
      "tuple",
      `/* 풀이
public class Old { */
package kakao.winter;

public class Tuple2019 {
  public static void main(String[] args) { System.out.println("mine"); }
  public static int[] solution(String s) { return new int[s.split("},{").length]; }
}`,
      /^\/\/ FAILED: java.util.regex.PatternSyntaxException.*Tuple2019.java:7.\n\/\/ Paste/,
      "Tuple2019.java",
    ],
    [
      "a solution in an inner class",
      "stones",
      "public class Main {\n  public class Answer {\n    int solution(int[] stones, int k) { return 1; }\n  }\n}",
      /^\/\/ FAILED: wrong answer 1/,
      "Main.java",
    ],
  ],
  cpp: [
    [
      "its own main, and C++20",
      "stones",
      "#include <set>\n#include <vector>\nint solution(std::vector<int> stones, int k) { return std::set{1}.contains(k); }\nint main() { solution({1}, 1); }",
      /^\/\/ FAILED: wrong answer 1/,
    ],
  ],
};

for (const [language, { compiler }] of Object.entries(LANGUAGES)) {
  const skip = !which(compiler) && `needs ${compiler}`;
  describe(`the ${language} block`, { skip, concurrency: 2 }, () => {
    for (const { id: problem } of checker.catalog()) {
      test(`passes the ${problem} listing`, async () => {
        const output = await runBlock(problem, language, checker.efficientListing(problem, language));
        assert.match(output, /: \d+ ms\n\/\/ PASSED all \d{3} cases/);
      });
    }

    test("prints the smallest failing case, which the playground reads", async () => {
      const output = await runBlock("hotel", language, HOTEL[language]("if (TAKEN) rooms[i]++;"));
      assert.match(output, /^\/\/ FAILED: wrong answer/);
      const { input, expected } = engine.readInput("hotel", output);
      assert.equal(input.room_number.length, 3);
      assert.deepEqual(expected, [...engine.solveHotel(input.k, input.room_number)]);
    });

    test("reports a crash with its input", async () => {
      const output = await runBlock(
        "hotel",
        language,
        HOTEL[language](`${CRASH[language]} while (TAKEN) rooms[i]++;`),
      );
      assert.match(output, /FAILED: (crashed|java.lang.ArrayIndex.*Solution.java:6)/);
      assert.ok(engine.readInput("hotel", output).input.k > 1e6);
    });

    test("stops a quadratic solution", async () => {
      const output = await runBlock("hotel", language, HOTEL[language]("while (TAKEN) rooms[i]++;"));
      assert.match(output, /FAILED on a large input \(200000 guests, one room\): still running/);
      assert.match(output, /\nrecipe = same:200000:1\n$/);
    });

    for (const [name, problem, code, expected, file] of AS_KEPT[language]) {
      test(`takes ${name}`, async () => {
        const output = await runBlock(problem, language, code, file);
        assert.match(output, expected);
        assert.ok(engine.readInput(problem, output).input);
      });
    }

    test("never passes with no cases", async () => {
      const block = checker.testBlock("hotel", language).replace(/^ {4}"[^"]*\|.*\n/gm, "");
      assert.match(await run(block, HOTEL[language](""), LANGUAGES[language].file), /^\/\/ FAILED.*no cases/);
    });
  });
}
