// Prepares a learner's JavaScript for the worker: for a check, for noting its lines, for measuring, or for a trace.
import type { AnyNode } from "acorn";
import { full, fullAncestor } from "acorn-walk";
import { addReports, type ReportTables } from "../../trace/record/instrument.ts";
import { addProbes } from "./profile.ts";
import type { Task } from "./protocol.ts";
import { contains, isDefinition, isLoop, lineOf, Script, withoutParens } from "./script.ts";
import { addWeighing } from "./weigh.ts";

/** Names that the rewritten code expects around it. No learner would choose them. */
export const FUEL = "$stepstonesFuel";
export const REFUEL = "$stepstonesRefuel";
export const COVER = "$stepstonesCover";

export interface Rewritten {
  code: string;
  lastLine: number;
  /** The first top-level line that uses `solution`. */
  testCall: number | undefined;
  /** What the recorder needs, if the task is tracing. */
  tables: ReportTables | undefined;
}

const mentions = (node: AnyNode, names: Set<string>): boolean =>
  contains(node, (part) => part.type === "Identifier" && names.has(part.name));

/** The name of the function or class that a top-level statement defines, or "" for an import or export. */
function definedName(node: AnyNode): string | undefined {
  if (node.type === "FunctionDeclaration" || node.type === "ClassDeclaration") return node.id?.name ?? "";
  if (node.type === "ExportNamedDeclaration" && node.declaration) return definedName(node.declaration);
  if (/^(Import|Export)/.test(node.type)) return "";
  if (node.type === "VariableDeclaration") {
    const id = node.declarations.find(({ init }) => isDefinition(init))?.id;
    return id?.type === "Identifier" ? id.name : undefined;
  }
  const expression = node.type === "ExpressionStatement" ? withoutParens(node.expression) : undefined;
  if (expression?.type !== "AssignmentExpression" || !isDefinition(expression.right)) return undefined;
  return expression.left.type === "Identifier" ? expression.left.name : "";
}

/** The top-level statements that are there only for testing: from the first call of `solution` on. */
function testStatements(body: AnyNode[]): AnyNode[] {
  const callers = new Set(["solution"]);
  for (const node of body) {
    const name = definedName(node);
    if (name && mentions(node, callers)) callers.add(name);
  }
  const loose = body.filter((node) => definedName(node) === undefined);
  const calls = (node: AnyNode): boolean =>
    contains(node, (part) => part.type === "CallExpression" && mentions(part, callers));
  const first = loose.findIndex(calls);
  return first < 0 ? [] : loose.slice(first);
}

/** Turns `import` into `require`, and drops `export`. */
function replaceModuleSyntax(script: Script, node: AnyNode): void {
  const { start, end } = node;
  if (node.type === "ImportDeclaration") {
    const from = `require(${node.source.raw})`;
    const bind = (item: (typeof node.specifiers)[number]): string =>
      `var ${item.local.name} = ${from}${item.type === "ImportSpecifier" && item.imported.type === "Identifier" ? `.${item.imported.name}` : ""};`;
    script.replace(start, end, node.specifiers.map(bind).join(""));
  } else if (node.type === "ExportDefaultDeclaration") {
    const isNamed = /Declaration$/.test(node.declaration.type) && definedName(node.declaration);
    script.replace(start, node.declaration.start, isNamed ? "" : "module.exports = ");
  } else if (node.type === "ExportNamedDeclaration") {
    script.replace(start, node.declaration?.start ?? end, ";");
  }
}

/** Asks, now and then, whether the time is up. */
const checkTime = (line: number): string => `--${FUEL}<0&&(${FUEL}=${REFUEL}(${line}))`;

function guardLoops(script: Script): void {
  full(script.program, (node) => {
    if (isLoop(node)) script.evaluateBefore(node.body, checkTime(lineOf(node)));
  });
}

/** Makes every statement note its line. */
function noteLines(script: Script): void {
  fullAncestor(script.program, (node, _, ancestors) => {
    const parent = ancestors.at(-2)?.type ?? "";
    // Nothing may come before "use strict", or between a label and its loop.
    if ("directive" in node || parent === "LabeledStatement") return;
    const note = `${COVER}(${lineOf(node)})`;
    if (/(?<!Block)Statement$/.test(node.type)) script.evaluateBefore(node, note);
    // A declaration cannot follow an `else`.
    else if (node.type === "VariableDeclaration" && /Program|Block|Case/.test(parent))
      script.insert(node.start, `${note};`);
  });
}

/** Throws a SyntaxError that has a `loc`. */
export function rewrite(
  source: string,
  { withoutTestCalls, covering, profiling, tracing, weighs }: Task,
): Rewritten {
  const script = new Script(source);
  const tests = testStatements(script.program.body);
  if (withoutTestCalls) for (const statement of tests) script.remove(statement);
  for (const statement of script.program.body) replaceModuleSyntax(script, statement);
  guardLoops(script);
  if (covering) noteLines(script);
  if (profiling) addProbes(script, checkTime);
  if (weighs) addWeighing(script);
  const tables = tracing ? addReports(script) : undefined;
  const lastLine = script.program.loc?.end.line ?? 1;
  return { code: script.toString(), lastLine, testCall: tests[0] && lineOf(tests[0]), tables };
}
