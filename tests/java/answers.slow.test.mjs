// The page's Java against the real JDK.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { openSite } from "../lib/page.mjs";
import { inputs } from "../listings/inputs.mjs";
import { answersOfJdk, skip } from "./jdk.mjs";
import { LISTINGS } from "./listings.mjs";
import { openJava, summary } from "./runtime.mjs";
import { RIGHT, WRONG } from "./solutions.mjs";

const site = await openSite();
after(() => site.close());
const run = await openJava(site);

const HUGE_ROOMS = [10 ** 12, [999_999_999_990, 2 ** 31, 2 ** 31 - 1, 2 ** 31 - 1, 999_999_999_990]];

function inputsFor({ problem, name }) {
  const needsAllRooms = name.endsWith("-scan.java");
  const huge = problem === "hotel" && !needsAllRooms ? [HUGE_ROOMS] : [];
  return [...inputs[problem].small.slice(0, 25), ...huge].map((input) => JSON.stringify(input));
}

test("our listings and thirty more solutions answer as they do on the real JDK", { skip }, async () => {
  assert.ok(RIGHT.length + WRONG.length >= 30);
  const solutions = [...LISTINGS, ...RIGHT, ...WRONG].map((each) => ({ ...each, inputs: inputsFor(each) }));
  const expected = await answersOfJdk(solutions);
  for (const [index, { name, problem, code, inputs, line }] of solutions.entries()) {
    assert.deepEqual((await run({ code, inputs })).map(summary), expected[index], name);
    const right =
      expected[solutions.findIndex((each) => each.problem === problem && !each.line && each.language)];
    if (line) assert.notDeepEqual(expected[index], right, `${name} is no slip on these inputs`);
  }
});
