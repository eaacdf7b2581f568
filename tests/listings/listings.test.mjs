// Compiles and runs every listing as a learner would submit it, and compares its answers with the engine's.
import assert from "node:assert/strict";
import { mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, parse } from "node:path";
import { after, before, describe, test } from "node:test";
import { isDeepStrictEqual } from "node:util";
import * as engine from "../../pkg/stepstones.js";
import { root } from "../../scripts/lib/shell.mjs";
import { inputs } from "./inputs.mjs";
import { execute, languages } from "./languages.mjs";

engine.initSync({ module: readFileSync(join(root, "pkg", "stepstones_bg.wasm")) });

const PROBLEMS = {
  crane: {
    solve: engine.solveCrane,
    java: "int solution(int[][] board, int[] moves)",
    cpp: "int solution(vector<vector<int>> board, vector<int> moves)",
    untyped: "solution(board, moves)",
  },
  tuple: {
    solve: (s) => Array.from(engine.solveTuple(s)),
    java: "int[] solution(String s)",
    cpp: "vector<int> solution(string s)",
    untyped: "solution(s)",
  },
  banned: {
    solve: engine.solveBanned,
    java: "int solution(String[] user_id, String[] banned_id)",
    cpp: "int solution(vector<string> user_id, vector<string> banned_id)",
    untyped: "solution(user_id, banned_id)",
  },
  hotel: {
    solve: (k, rooms) => Array.from(engine.solveHotel(k, rooms)),
    java: "long[] solution(long k, long[] room_number)",
    cpp: "vector<long long> solution(long long k, vector<long long> room_number)",
    untyped: "solution(k, room_number)",
  },
  stones: {
    solve: engine.solveStones,
    java: "int solution(int[] stones, int k)",
    cpp: "int solution(vector<int> stones, int k)",
    untyped: "solution(stones, k)",
  },
};

/** These are shown because they fail at the largest input. */
const TOO_SLOW = ["hotel/map-scan", "hotel/array-scan", "stones/simulate", "stones/windows", "stones/rescan"];
const MARKER = /^ *(#|\/\/)( @[a-z]+)+\r?\n/gm;
const PHONE_COLUMNS = 60;

function listingsIn(extension) {
  return Object.keys(PROBLEMS).flatMap((problem) => {
    const folder = join(root, "src", "problems", problem, "listings");
    // Any one file names an approach, so that a missing language fails here.
    const approaches = new Set(readdirSync(folder).map((file) => parse(file).name));
    return [...approaches].map((approach) => ({
      problem,
      name: `${problem}/${approach}`,
      id: `${problem}_${approach.replaceAll("-", "_")}`,
      source: readFileSync(join(folder, `${approach}.${extension}`), "utf8").replace(MARKER, ""),
    }));
  });
}

function casesFor({ problem, name }) {
  const { official, small, largest } = inputs[problem];
  const cases = [...official, ...small].map((args) => [JSON.stringify(args), args]);
  return TOO_SLOW.includes(name) ? cases : [...cases, ...Object.entries(largest)];
}

async function checkAnswers(listing, command) {
  const cases = casesFor(listing);
  const { stdout } = await execute(command, cases.map(([, args]) => `${JSON.stringify(args)}\n`).join(""));
  const lines = stdout.trim().split("\n");
  assert.equal(lines.length, cases.length);
  for (const [index, [label, args]] of cases.entries()) {
    const expected = PROBLEMS[listing.problem].solve(...args);
    // assert.deepEqual would print a diff of 200,000 rooms.
    if (isDeepStrictEqual(JSON.parse(lines[index]), expected)) continue;
    assert.fail(`${label}: got ${lines[index].slice(0, 200)}, not ${JSON.stringify(expected).slice(0, 200)}`);
  }
}

for (const language of languages) {
  const listings = listingsIn(language.extension);

  test(`${language.name} listings have the judge's signature, no comments and short lines`, () => {
    for (const { problem, name, source } of listings) {
      const signature = PROBLEMS[problem][language.extension] ?? PROBLEMS[problem].untyped;
      assert.ok(source.replace(/\s+/g, " ").includes(` ${signature}`), `${name} lacks ${signature}`);
      assert.doesNotMatch(source, language.extension === "py" ? /#/ : /\/\/|\/\*/, `${name} has a comment`);
      for (const line of source.split(/\r?\n/)) assert.ok(line.length <= PHONE_COLUMNS, `${name}: ${line}`);
    }
  });

  const title = `${language.name} listings agree with the engine`;
  if (!language.tool) {
    test(title, (context) => {
      const reason = `${listings.length} ${language.name} listings were NOT RUN: install ${language.needs}`;
      assert.ok(!process.env.CI, reason);
      console.error(`WARNING: ${reason}`);
      context.skip(reason);
    });
    continue;
  }

  describe(title, { concurrency: 2 }, () => {
    let folder;
    let commandFor;
    before(async () => {
      folder = mkdtempSync(join(tmpdir(), "stepstones-listings-"));
      commandFor = await language.prepare(folder, listings);
    });
    after(() => rmSync(folder, { recursive: true }));
    for (const listing of listings) {
      test(listing.name, async () => checkAnswers(listing, await commandFor(listing)));
    }
  });
}
