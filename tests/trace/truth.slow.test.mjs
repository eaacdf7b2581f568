// The JavaScript and Python recorders against native runs of the same programs.
import { execFileSync } from "node:child_process";
import { after, test } from "node:test";
import { openSite } from "../lib/page.mjs";
import { MARKED } from "./marked.mjs";
import { INPUT } from "./programs.mjs";
import { openTracer } from "./tracer.mjs";
import { assertTrue, withPrints } from "./truth.mjs";

const site = await openSite();
const tracer = await openTracer(site);
after(() => site.close());

const NATIVE = {
  javascript: {
    command: [process.execPath, "-e"],
    print: (line, expressions) => `truth(${line}, ${expressions});`,
    ending: `
function truth(...row) {
  const entries = (array) => Object.entries(array).map(([key, item]) => [Number.isNaN(+key) ? key : +key, item]);
  console.log(JSON.stringify(row, (_, value) => {
    if (value instanceof Set) return { set: [...value] };
    if (value instanceof Map) return { map: [...value] };
    if (ArrayBuffer.isView(value)) return [...value];
    const hasOddKeys = Array.isArray(value) && Object.keys(value).length !== value.length;
    return hasOddKeys ? { map: entries(value) } : value;
  }));
}
solution(${INPUT});`,
  },
  python: {
    command: ["python3", "-c"],
    print(line, expressions, text) {
      const call = `truth(${line}, ${expressions})`;
      return /:\s*$/.test(text) ? `\n${/^ */.exec(text)[0]}    ${call}` : `; ${call}`;
    },
    ending: `
import collections, json
def plain(value):
    if isinstance(value, set): return {"set": list(map(plain, value))}
    if isinstance(value, dict): return {"map": list(map(plain, value.items()))}
    if isinstance(value, (list, tuple, collections.deque)): return list(map(plain, value))
    return {name: plain(item) for name, item in vars(value).items()} if hasattr(value, "__dict__") else value
def truth(*row): print(json.dumps(plain(row)))
solution(${INPUT})`,
  },
};

for (const [name, solution] of Object.entries(MARKED)) {
  test(`a trace has the values of a native run: ${name}`, async () => {
    const { command, print, ending } = NATIVE[solution.language];
    const [program, flag] = command;
    const printed = execFileSync(program, [flag, withPrints(solution.code, print) + ending], {
      encoding: "utf8",
    });
    assertTrue(solution.code, JSON.parse((await tracer.trace(solution, INPUT)).json), printed);
  });
}
