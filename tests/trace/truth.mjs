// Holds a recorder to the truth: the values that a trace has after a line are those that a native run prints there.
//
// A program marks a line with a comment that lists what to compare, `//= total; seen` or `#= total; seen`. An entry
// is `expression as path` where the trace calls it otherwise, as in `Tally::best as Tally.best`. A path is a name
// and then fields. It means the innermost variable of that name, or with `1:` before it, that of call 1.
// A line that opens a block is compared whenever the run goes on to the very next line.
import assert from "node:assert/strict";

const MARK = /(?:\/\/|#)= (.*)$/;
const WORDS = { True: true, False: false, None: null, nullptr: null };

function marksOf(code) {
  const marks = new Map();
  for (const [index, text] of code.split("\n").entries()) {
    const entries = MARK.exec(text)?.[1].split(/; */);
    if (!entries) continue;
    const parts = entries.map((entry) => entry.split(" as "));
    marks.set(index + 1, {
      expressions: parts.map(([expression]) => expression),
      paths: parts.map((each) => each.at(-1)),
      opensBlock: /[{:]\s*$/.test(text.replace(MARK, "")),
    });
  }
  return marks;
}

/**
 * The program to run natively. `print(line, expressions, text)` gives what replaces the mark after `text`. It must
 * print a line of JSON, `[line, ...values]`, with a set as `{"set": [...]}` and a map as `{"map": [[key, value]]}`.
 */
export function withPrints(code, print) {
  const marks = marksOf(code);
  const printing = (text, line) =>
    text.replace(MARK, () => print(line, marks.get(line).expressions, text.replace(MARK, "")));
  return code
    .split("\n")
    .map((text, index) => printing(text, index + 1))
    .join("\n");
}

/** The variables and objects that a trace's events have set so far. */
export class State {
  calls = [{ variables: new Map() }];
  objects = [undefined];

  apply(event) {
    if (event.call) this.calls.push({ outer: event.call[1], variables: new Map() });
    if (event.set) this.calls[event.set[0]].variables.set(event.set[1], event.set[2]);
    if (event.unset) this.calls[event.unset[0]].variables.delete(event.unset[1]);
    if (event.new) this.objects.push({ kind: event.new[1], items: [] });
    if (event.items) {
      const [object, , at, removed, added] = event.items;
      this.objects[object].items.splice(at, removed, ...added);
    }
  }

  /** As the native run prints it. Only as deep as `depth`, since objects may hold each other. */
  plain(value, depth = 6) {
    if (!Array.isArray(value)) return value;
    const [inner] = value;
    if (typeof inner === "string") {
      if (Object.hasOwn(WORDS, inner)) return WORDS[inner];
      return /^(true|false|null|-?\d[\d.e+-]*)$/i.test(inner) ? JSON.parse(inner) : inner;
    }
    if (depth === 0) return "…";
    const { kind, items } = this.objects[inner];
    const all = items.map((item) => this.plain(item, depth - 1));
    if (kind === "list") return all;
    if (kind === "set") return { set: all };
    const pairs = all.flatMap((key, index) => (index % 2 ? [] : [[key, all[index + 1]]]));
    return kind === "map" ? { map: pairs } : Object.fromEntries(pairs);
  }

  /** A name or a key may hold dots itself, as `Tally.best` does. */
  read(running, path) {
    const [, number, names] = /^(?:(\d+):)?(.*)$/.exec(path);
    const begins = (rest, name) => `${rest}.`.startsWith(`${name}.`);
    const declaredAt = (name) => Number(name.split("@")[1] ?? 0);
    for (let call = Number(number ?? running); call !== undefined; call = this.calls[call].outer) {
      const { variables } = this.calls[call];
      const [name] = [...variables.keys()]
        .filter((each) => begins(names, each.split("@")[0]))
        .sort((a, b) => declaredAt(b) - declaredAt(a));
      if (name === undefined) continue;
      let [value, rest] = [this.plain(variables.get(name)), names.slice(name.split("@")[0].length + 1)];
      while (rest) {
        const key = Object.keys(value ?? {}).find((each) => begins(rest, each));
        if (key === undefined) return `no field ${rest}`;
        [value, rest] = [value[key], rest.slice(key.length + 1)];
      }
      return value;
    }
    return `no variable ${names}`;
  }
}

/** What the trace has as each marked line ends, as `[line, ...values]`. `events` is a list, or its JSON. */
export function valuesAfterLines(code, events, functions) {
  const [marks, state, stack, rows] = [marksOf(code), new State(), [], []];
  const endLine = (next) => {
    const { call, line } = stack.at(-1);
    const mark = marks.get(line);
    if (!mark || next === line || (mark.opensBlock && next !== line + 1)) return;
    rows.push([line, ...mark.paths.map((path) => state.read(call, path))]);
  };
  for (const event of typeof events === "string" ? JSON.parse(events) : events) {
    state.apply(event);
    if (event.call) stack.push({ call: state.calls.length - 1, line: functions[event.call[0]].line });
    else if (event.line) {
      endLine(event.line);
      stack.at(-1).line = event.line;
    } else if (event.throw) stack.at(-1).line = undefined;
    else if (event === "unwind" || "yield" in Object(event)) stack.pop();
    else if ("return" in Object(event)) {
      endLine();
      stack.pop();
    }
  }
  return rows;
}

/** Sets and maps in one order, since that of a hash table is the library's own. */
function ordered(key, value) {
  const byText = (a, b) => JSON.stringify(a).localeCompare(JSON.stringify(b), "en");
  return (key === "set" || key === "map") && Array.isArray(value) ? value.toSorted(byText) : value;
}

/** `printed` is the output of `withPrints(code, …)`. Every mark must be reached, so that none passes unseen. */
export function assertTrue(code, { events, functions }, printed) {
  const native = printed
    .trim()
    .split(/\r?\n/)
    .map((row) => JSON.parse(row, ordered));
  const traced = JSON.parse(JSON.stringify(valuesAfterLines(code, events, functions)), ordered);
  for (const line of marksOf(code).keys())
    assert.ok(
      native.some(([at]) => at === line),
      `line ${line} never ran`,
    );
  for (const [index, row] of native.entries()) {
    const [expected, actual] = [row, traced[index]].map((each) => JSON.stringify(each));
    const text = code.split("\n")[row[0] - 1].trim();
    assert.deepEqual(
      traced[index],
      row,
      `after \`${text}\`, the run has ${expected} and the trace ${actual}`,
    );
  }
  assert.deepEqual(traced.slice(native.length), [], "the trace has lines that the run has not");
}

/** Each value that a variable gets, with the line that was running, as in `7: hits = 0`. */
export function changesOf({ events, functions }) {
  const lines = [];
  return JSON.parse(events).flatMap((event) => {
    if (event.call) lines.push(functions[event.call[0]].line);
    else if (event.line) lines[lines.length - 1] = event.line;
    else if (event === "unwind" || "return" in event || "yield" in event) lines.pop();
    return event.set ? `${lines.at(-1)}: ${event.set[1]} = ${JSON.stringify(event.set[2])}` : [];
  });
}
