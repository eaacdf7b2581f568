// Runs in Node and in a page.
import { copyAscii } from "../../src/wasm/lists.js";
import { race } from "../lib/timing.mjs";
import * as plainSolvers from "./baselines.mjs";
import { argumentsOf, workloads } from "./workloads.mjs";

const baselines = { ...plainSolvers };
let instances = 0;

/** A new instance, since wasm memory never shrinks. @param {WebAssembly.Module} module */
async function instantiate(module) {
  const solvers = await import(`../../pkg/stepstones.js?${instances++}`);
  const { memory } = await solvers.default({ module_or_path: module });
  return { solvers, memory };
}

/** The same argument with typed arrays for its lists of numbers. @param {unknown} value */
function typed(value) {
  if (ArrayBuffer.isView(value)) return value.slice();
  if (!Array.isArray(value)) return value;
  if (typeof value[0] !== "number") return value.map(typed);
  return value.every((number) => number < 2 ** 32) ? Uint32Array.from(value) : Float64Array.from(value);
}

/** A task that only copies the arguments, unchecked, by the platform's own bulk calls. @param {unknown[]} args */
function copier(args) {
  const encoder = new TextEncoder();
  const copiesOf = (value) => {
    if (typeof value === "number") return [];
    if (typeof value === "string") {
      const out = new Uint8Array(value.length);
      return [value.length > 1000 ? () => copyAscii(value, out) : () => encoder.encodeInto(value, out)];
    }
    if (typeof value[0] !== "number") return value.flatMap(copiesOf);
    const out = typed(value);
    return [() => out.set(value)];
  };
  const copies = args.flatMap(copiesOf);
  return () => {
    for (const copy of copies) copy();
  };
}

/** How far one call grows a new instance's memory. @param {WebAssembly.Module} module @param {string} solver @param {unknown[]} args */
async function bytesUsed(module, solver, args) {
  const { solvers, memory } = await instantiate(module);
  const before = memory.buffer.byteLength;
  solvers[solver](...args);
  return memory.buffer.byteLength - before;
}

/** @param {WebAssembly.Module} module @param {string} filter Picks workloads by a part of their names. */
export async function measure(module, filter) {
  const { solvers } = await instantiate(module);
  const results = [];
  for (const [index, { solver, name, target, limitMs }] of workloads.entries()) {
    if (!name.includes(filter)) continue;
    const [ours, baseline] = [solvers[solver], baselines[solver]];
    const [args, tenfoldArgs] = [argumentsOf(index, 1), argumentsOf(index, 10)];
    const typedArgs = args.map(typed);
    for (const input of [args, typedArgs]) {
      if (String(ours(...input)) !== String(baseline(...args)))
        throw new Error(`${name}: the answers differ`);
    }
    const answer = ours(...args);
    const tasks = {
      baseline: () => baseline(...args),
      plain: () => ours(...args),
      typed: () => ours(...typedArgs),
      copy: copier(args),
      copyTyped: copier(typedArgs),
      ...(answer.length > 1000 && { copyOut: () => answer.slice() }),
    };
    const [tenfoldAnswer, copyTenfold] = [ours(...tenfoldArgs), copier(tenfoldArgs)];
    const tenfoldTasks = {
      tenfold: () => ours(...tenfoldArgs),
      tenfoldCopies: () => [copyTenfold(), tenfoldAnswer.slice?.()],
    };
    results.push({
      ...{ name, target, limitMs, hasNumbers: typedArgs.flat().some(ArrayBuffer.isView) },
      ...race(tasks, 15),
      ...race(tenfoldTasks, 7),
      bytes: await bytesUsed(module, solver, args),
      tenfoldBytes: await bytesUsed(module, solver, tenfoldArgs),
    });
  }
  return results;
}
