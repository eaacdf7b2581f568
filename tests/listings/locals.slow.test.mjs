// The variables beside a listing, against those that a trace of that listing has after the lit line.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { openSite } from "../lib/page.mjs";
import { openTracer } from "../trace/tracer.mjs";
import { State } from "../trace/truth.mjs";

const site = await openSite();
const { engine, run } = await openTracer(site);
after(() => site.close());

const WORDS = { True: "true", False: "false", inf: "Infinity" };
/** A test's line runs on the way to its branch, and a loop's once more as it ends. */
const TEST_OR_LOOP = /^[\s}]*(if|elif|else if|for|while)\b/;

/** The calls in which some marked line runs. A lambda is a part of the line that holds it. */
function markedCalls(events, functions, marked) {
  const [calls, stack] = [new Set(), []];
  let count = 0;
  for (const event of events) {
    const { call, head } = stack.at(-1) ?? {};
    if (event.call) stack.push({ call: ++count, head: functions[event.call[0]].line });
    else if (marked.includes(event.line - 1) && event.line !== head) calls.add(call);
    else if ("return" in Object(event)) stack.pop();
  }
  return calls;
}

/**
 * Yields each marked line, from 0, as it ends, with a way to read a variable there. A line that calls a function
 * with marked lines of its own is yielded twice: as the call begins, and once it has returned.
 */
function* visits(recording, marked) {
  const events = JSON.parse(recording.events);
  const [state, stack, steppedInto] = [new State(), [], markedCalls(events, recording.functions, marked)];
  for (const event of events) {
    const { call, line } = stack.at(-1) ?? {};
    const returns = "return" in Object(event);
    // A comprehension comes back to its own line for each item.
    const goesOn = event.line && event.line - 1 !== line;
    const isOver = goesOn || returns || (event.call && steppedInto.has(state.calls.length));
    if (isOver && marked.includes(line) && steppedInto.has(call)) {
      const isField = (name) => state.read(call, name) === `no variable ${name}`;
      yield { line, read: (name) => state.read(call, isField(name) ? `this.${name}` : name) };
    }
    state.apply(event);
    if (event.call) stack.push({ call: state.calls.length - 1 });
    else if (event.line) stack.at(-1).line = event.line - 1;
    else if (returns) stack.pop();
  }
}

/** A name, or one of the few expressions that stand in for one. */
function evaluate(expression, read) {
  const [, name] = /^len\((\w+)\)$/.exec(expression) ?? [];
  if (name) return (read(name).set ?? read(name)).length;
  const [, list, index] = /^(\w+)\[(\w+)\]$/.exec(expression) ?? [];
  if (list) return read(list)[read(index)];
  const [, whole, start] = /^(\w+)\.slice\((\w+)\)$/.exec(expression) ?? [];
  return whole ? read(whole).slice(read(start)) : read(expression);
}

/** Whether `shown` spells `value`. In a list or a map, "…" stands for at least one item. */
function spells(shown, value) {
  const plain = shown.replace(/[a-z]+/gi, (word) => WORDS[word] ?? word);
  const items = plain.slice(1, -1).split(", ").filter(Boolean);
  if (shown.startsWith("[")) {
    const pattern = items.map((item) => (item === "…" ? ".+" : item)).join(",");
    return Array.isArray(value) && new RegExp(`^${pattern}$`).test(value.join());
  }
  if (shown.startsWith("{")) {
    const entries = value.map.map(([key, item]) => `${key}:${item}`);
    const named = items.filter((item) => item !== "…");
    const isCounted = items.includes("…") ? named.length < entries.length : named.length === entries.length;
    return isCounted && named.every((item) => entries.includes(item));
  }
  return shown.startsWith("0b") ? Number(shown) === value : plain === String(WORDS[value] ?? value);
}

function compare(stage, language, recording, place) {
  const [{ lines, marked }] = stage.code(language);
  const real = visits(recording, marked);
  let compared = 0;
  for (let step = 1; step <= stage.steps; step++) {
    stage.go(step, false);
    const [{ line, variables }] = stage.code(language);
    const here = `step ${step} (\`${lines[line].trim()}\`) of ${place}`;
    let visit = real.next().value;
    while (visit && visit.line !== line && TEST_OR_LOOP.test(lines[visit.line])) visit = real.next().value;
    assert.equal(lines[visit?.line], lines[line], `another line runs at ${here}`);
    for (const [name, shown] of variables) {
      const value = evaluate(name, visit.read);
      assert.ok(
        spells(shown, value),
        `${name} shows as ${shown}, but is ${JSON.stringify(value)}, at ${here}`,
      );
      compared++;
    }
  }
  return compared;
}

for (const { id: language, name } of engine.languages()) {
  for (const { id: problem, approaches, examples, generators } of engine.catalog()) {
    const sources = [
      ...examples.map((text) => new engine.Source(problem, text)),
      ...generators.map(
        ({ id }) => new engine.Source(problem, undefined, `${id}:${problem === "banned" ? 4 : 9}:1`),
      ),
    ];
    for (const { id: approach } of approaches) {
      test(`${problem}/${approach} shows the variables that its ${name} listing has`, async () => {
        // An approach that cannot start has no steps, and a long run adds only time.
        const runs = sources
          .map((source) => ({ source, stage: new engine.Stage(source, approach, "") }))
          .filter(({ stage }) => stage.steps > 0 && stage.steps < 600);
        const code = runs[0].stage.code(language)[0].lines.join("\n");
        const inputs = runs.map(({ source }) => source.traceArguments());
        const outcomes = await run(language, { code, inputs, tracing: true, limitMs: 60_000 });
        for (const [index, { source, stage }] of runs.entries()) {
          const { recording, text } = outcomes[index];
          assert.equal(recording?.cut, null, text);
          assert.ok(compare(stage, language, recording, source.line()) > 0);
        }
      });
    }
  }
}
