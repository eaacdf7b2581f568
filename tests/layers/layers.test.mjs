// The layers of src/lib.rs, checked against the paths that the source names.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join, sep } from "node:path";
import { test } from "node:test";
import { root } from "../../scripts/lib/shell.mjs";

const LAYERS = [
  ["text", "error", "random", "value"],
  ["scene"],
  ["contract"],
  ["read", "timeline"],
  ["problems"],
  ["show", "check", "export", "trace", "learn"],
  ["wasm"],
];
const layerOf = (name) => LAYERS.findIndex((layer) => layer.includes(name));

/** The code that ships: no comments, strings or unit tests. */
const codeOf = (text) =>
  text
    .split(/^#\[cfg\(test\)\]\nmod \w+ \{/m)[0]
    .replace(/\/\/.*|\br(#*)"[\s\S]*?"\1|'(\\.|[^'\\])'|"(\\[\s\S]|[^"\\])*"/g, "");

/** The paths in a `use` tree or an expression that starts at `tokens[0]`. It consumes them. */
function takePaths(tokens) {
  const first = tokens.shift();
  if (first !== "{") {
    if (tokens[0] !== "::") return [[first]];
    tokens.shift();
    return takePaths(tokens).map((rest) => [first, ...rest]);
  }
  const paths = [];
  while (tokens[0] !== "}") {
    paths.push(...takePaths(tokens));
    while (tokens[0] !== "," && tokens[0] !== "}") tokens.shift();
    if (tokens[0] === ",") tokens.shift();
  }
  tokens.shift();
  return paths;
}

/** Every path that `code` names through `crate` or `super`, from the crate's root. */
function pathsIn(code, module) {
  const tokens = code.match(/\w+|::|\S/g) ?? [];
  const paths = [];
  while (tokens.length > 0) {
    if (["crate", "super"].includes(tokens[0]) && tokens[1] === "::") paths.push(...takePaths(tokens));
    else tokens.shift();
  }
  const step = (path, name) =>
    name === "crate" ? [] : name === "super" ? path.slice(0, -1) : [...path, name];
  return paths.map((path) => path.reduce(step, module));
}

const files = readdirSync(join(root, "src"), { recursive: true })
  .filter((file) => file.endsWith(".rs") && !/\b(lib\.rs$|tests\b)/.test(file))
  .map((file) => {
    const module = file.replace(/([\\/]mod)?\.rs$/, "").split(sep);
    const code = codeOf(readFileSync(join(root, "src", file), "utf8"));
    return { file, module, code, paths: pathsIn(code, module) };
  });

const uses = (isFault) =>
  files.flatMap(({ file, module, paths }) =>
    paths.filter((path) => isFault(module, path)).map((path) => `${file} uses ${path.join("::")}`),
  );

test("the scan finds paths in trees, in expressions and through super", () => {
  const code = codeOf(`use crate::{a::{b, c as d}, e}; // crate::no
    pub(crate) fn f() { super::super::g::h("crate::no", '"'); }`);
  const found = pathsIn(code, ["read", "tokens"]).map((path) => path.join("::"));
  assert.deepEqual(found, ["a::b", "a::c", "e", "g::h"]);
});

test("every module is in a layer", () => {
  assert.deepEqual(
    files.filter(({ module }) => layerOf(module[0]) < 0).map(({ file }) => file),
    [],
  );
});

// A name from the crate's root is in no layer.
test("a module uses only its own layer and those below", () => {
  const isAbove = ([from], [to]) => to !== "say" && (layerOf(to) < 0 || layerOf(to) > layerOf(from));
  assert.deepEqual(uses(isAbove), []);
});

test("the modules of one layer form no circle", () => {
  const usedBy = (name) =>
    files.filter(({ module }) => module[0] === name).flatMap(({ paths }) => paths.map(([to]) => to));
  for (const name of LAYERS.flat()) {
    const reached = new Set(usedBy(name).filter((to) => to !== name));
    for (const next of reached) for (const to of usedBy(next)) reached.add(to);
    assert.ok(!reached.has(name), `${name} reaches itself through ${[...reached].join(", ")}`);
  }
});

test("no lower layer calls a method that looks in the list of problems", () => {
  const list = files.find(({ file }) => file === join("problems", "mod.rs"));
  const calls = [...list.code.matchAll(/^impl (\w+) \{([\s\S]*?)^\}/gm)].flatMap(([, type, block]) =>
    [...block.matchAll(/fn (\w+)(?:<.*>)?\((&self)?/g)].map(([, name, self]) =>
      self ? `${type.toLowerCase()}\\.${name}\\(` : `${type}::${name}\\(`,
    ),
  );
  const call = new RegExp(calls.join("|"));
  for (const known of ["Problem::find(id)", "problem.lesson()", "Tools::find(id)"]) assert.match(known, call);
  const below = files.filter(({ module }) => layerOf(module[0]) < layerOf("problems"));
  assert.deepEqual(
    below.filter(({ code }) => call.test(code)).map(({ file }) => file),
    [],
  );
});

test("only its own folder, the list and its typed export name a problem", () => {
  const problems = new Set(
    files
      .filter(({ module }) => module[0] === "problems" && module.length > 2)
      .map(({ module }) => module[1]),
  );
  const mayName = (module, id) =>
    ["problems", "wasm/solvers"].includes(module.join("/")) || (module[0] === "problems" && module[1] === id);
  assert.deepEqual(
    uses((module, [top, id]) => top === "problems" && problems.has(id) && !mayName(module, id)),
    [],
  );
});
