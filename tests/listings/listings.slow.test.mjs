// Compiles and runs every listing as a learner would submit it, and compares its answers with the engine's.
import assert from "node:assert/strict";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, before, describe, test } from "node:test";
import { isDeepStrictEqual } from "node:util";
import * as engine from "../../pkg/stepstones.js";
import { loadEngine } from "../../scripts/lib/engine.mjs";
import { root } from "../../scripts/lib/shell.mjs";
import { inputs } from "./inputs.mjs";
import { execute, languages } from "./languages.mjs";
import { listingsIn } from "./sources.mjs";

engine.initSync({ module: readFileSync(join(root, "pkg", "stepstones_bg.wasm")) });

const { catalog, Source } = await loadEngine();
const PROBLEMS = new Map(catalog().map((problem) => [problem.id, problem]));
const KNOWN_CASES = JSON.parse(readFileSync(join(root, "tests", "solvers", "answers.json"), "utf8"));

const read = (problem, text) => engine.readInput(problem, text).input;

const knownInputs = (problem) => [
  ...PROBLEMS.get(problem).examples.map((text) => read(problem, text)),
  ...KNOWN_CASES.filter((known) => known.problem === problem).map(({ input }) => input),
];

const paramsOf = (problem) => Object.keys(knownInputs(problem)[0]);

/** From its generators, for a problem that has nothing in inputs.mjs. */
function generatedInputs(problem) {
  const made = (recipe) => Object.values(read(problem, new Source(problem, undefined, recipe).text()));
  const [small, largest] = [[], {}];
  for (const { id, officialSize } of PROBLEMS.get(problem).generators) {
    for (let seed = 0; seed < 100; seed++)
      small.push(made(`${id}:${1 + (seed % Math.min(officialSize, 12))}:${seed}`));
    largest[`${id}:${officialSize}:1`] = made(`${id}:${officialSize}:1`);
  }
  return { small, largest };
}

function solve(problem, args) {
  const answer = Reflect.get(engine, `solve${problem[0].toUpperCase()}${problem.slice(1)}`)(...args);
  return typeof answer === "number" ? answer : Array.from(answer);
}

/** Some approaches are shown because they run out of time or memory on a large input. */
function canFinish({ problem, approach }, args) {
  const input = Object.fromEntries(paramsOf(problem).map((name, index) => [name, args[index]]));
  const run = new engine.Run(problem, input, approach);
  const { complete } = run;
  run.free();
  return complete;
}

const casesByName = new Map();

function casesFor(listing) {
  if (!casesByName.has(listing.name)) {
    const { small, largest } = inputs[listing.problem] ?? generatedInputs(listing.problem);
    const known = knownInputs(listing.problem).map(Object.values);
    const cases = [...known, ...small].map((args) => [JSON.stringify(args), args]);
    const finishing = [...cases, ...Object.entries(largest)].filter(([, args]) => canFinish(listing, args));
    assert.ok(finishing.length > small.length, `${listing.name} finishes too few cases`);
    casesByName.set(listing.name, finishing);
  }
  return casesByName.get(listing.name);
}

async function checkAnswers(listing, command) {
  const cases = casesFor(listing);
  const { stdout } = await execute(command, cases.map(([, args]) => `${JSON.stringify(args)}\n`).join(""));
  const lines = stdout.trim().split("\n");
  assert.equal(lines.length, cases.length);
  for (const [index, [label, args]] of cases.entries()) {
    const expected = solve(listing.problem, args);
    // assert.deepEqual would print a diff of 200,000 rooms.
    if (isDeepStrictEqual(JSON.parse(lines[index]), expected)) continue;
    assert.fail(`${label}: got ${lines[index].slice(0, 200)}, not ${JSON.stringify(expected).slice(0, 200)}`);
  }
}

for (const language of languages) {
  const listings = listingsIn(language.extension);

  const skip = !language.tool && `needs ${language.needs}`;
  describe(`${language.name} listings agree with the engine`, { skip, concurrency: 2 }, () => {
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
