// Prepares a learner's JavaScript for the worker. No edit moves a line, so errors keep their line numbers.
import { type AnyNode, type Options, parse } from "acorn";
import { findNodeAt, fullAncestor } from "acorn-walk";
import MagicString from "magic-string";
import { unclosedBracket } from "./brackets.ts";
import type { Task } from "./protocol.ts";

/** Names that the rewritten code expects around it. No learner would choose them. */
export const FUEL = "$stepstonesFuel";
export const REFUEL = "$stepstonesRefuel";
export const COVER = "$stepstonesCover";

export interface Rewritten {
  code: string;
  /** The first top-level line that uses `solution`. */
  testCall: number | undefined;
}

interface Edit {
  start: number;
  end: number;
  text: string;
}

const LOOPS = ["ForStatement", "ForInStatement", "ForOfStatement", "WhileStatement", "DoWhileStatement"];

const OPTIONS: Options = { ecmaVersion: "latest", locations: true, allowImportExportEverywhere: true };

const contains = (root: AnyNode, test: (node: AnyNode) => boolean): boolean =>
  findNodeAt(root, undefined, undefined, (_, node) => test(node as AnyNode)) !== undefined;

const mentions = (node: AnyNode, names: Set<string>): boolean =>
  contains(node, (part) => part.type === "Identifier" && names.has(part.name));

const isFunction = (node: AnyNode | null | undefined): boolean => /Function|Class/.test(node?.type ?? "");

/** The name of the function or class that a top-level statement defines, or "" for an import or export. */
function defined(node: AnyNode): string | undefined {
  if (node.type === "FunctionDeclaration" || node.type === "ClassDeclaration") return node.id?.name ?? "";
  if (node.type === "ExportNamedDeclaration" && node.declaration) return defined(node.declaration);
  if (/^(Import|Export)/.test(node.type)) return "";
  if (node.type === "VariableDeclaration") {
    const id = node.declarations.find(({ init }) => isFunction(init))?.id;
    return id?.type === "Identifier" ? id.name : undefined;
  }
  if (node.type !== "ExpressionStatement" || node.expression.type !== "AssignmentExpression")
    return undefined;
  const { left, right } = node.expression;
  return isFunction(right) ? (left.type === "Identifier" ? left.name : "") : undefined;
}

/** The top-level statements that are there only for testing: from the first call of `solution` on. */
function testStatements(body: AnyNode[]): AnyNode[] {
  const callers = new Set(["solution"]);
  for (const node of body) {
    const name = defined(node);
    if (name && mentions(node, callers)) callers.add(name);
  }
  const loose = body.filter((node) => defined(node) === undefined);
  const calls = (node: AnyNode): boolean =>
    contains(node, (part) => part.type === "CallExpression" && mentions(part, callers));
  const first = loose.findIndex(calls);
  return first < 0 ? [] : loose.slice(first);
}

/** Turns `import` into `require`, and drops `export`. */
function moduleEdit(node: AnyNode): Edit | undefined {
  const { start, end } = node;
  if (node.type === "ImportDeclaration") {
    const from = `require(${node.source.raw})`;
    const bind = (item: (typeof node.specifiers)[number]): string =>
      `var ${item.local.name} = ${from}${item.type === "ImportSpecifier" && item.imported.type === "Identifier" ? `.${item.imported.name}` : ""};`;
    return { start, end, text: node.specifiers.map(bind).join("") };
  }
  if (node.type === "ExportDefaultDeclaration") {
    const isNamed = /Declaration$/.test(node.declaration.type) && defined(node.declaration);
    return { start, end: node.declaration.start, text: isNamed ? "" : "module.exports = " };
  }
  if (node.type === "ExportNamedDeclaration")
    return { start, end: node.declaration?.start ?? end, text: ";" };
  return undefined;
}

/** Makes every loop ask, now and then, whether its time is up. With `covering`, every statement notes its line. */
function instrument(root: AnyNode, code: MagicString, covering: boolean): void {
  const lead = ({ start, end }: AnyNode, statement: string): void => {
    code.prependRight(start, `{${statement}`).appendLeft(end, "}");
  };
  fullAncestor(root, (node, _, ancestors) => {
    const [line, parent] = [node.loc?.start.line, ancestors.at(-2)];
    if (LOOPS.includes(node.type))
      lead((node as { body: AnyNode }).body, `if(--${FUEL}<0)${FUEL}=${REFUEL}(${line});`);
    // Nothing may come before "use strict", or between a label and its loop.
    if (!covering || "directive" in node || parent?.type === "LabeledStatement") return;
    if (/(?<!Block)Statement$/.test(node.type)) lead(node, `${COVER}(${line});`);
    // Braces round a declaration would hide it.
    else if (node.type === "VariableDeclaration" && (!parent || /Block|Case/.test(parent.type)))
      code.prependRight(node.start, `${COVER}(${line});`);
  });
}

function parseProgram(text: string): AnyNode[] {
  try {
    return parse(text, OPTIONS).body;
  } catch (error) {
    throw unclosedBracket(text, OPTIONS, (error as { pos: number }).pos) ?? error;
  }
}

/** Throws a SyntaxError that has a `loc`. */
export function rewrite(source: string, { withoutTestCalls, covering = false }: Task): Rewritten {
  const text = source.replace(/^#!/, "//");
  const body = parseProgram(text);
  const tests = testStatements(body);
  const code = new MagicString(text);
  for (const node of body) {
    const isDropped = withoutTestCalls && tests.includes(node);
    const edit = isDropped ? { start: node.start, end: node.end, text: ";" } : moduleEdit(node);
    if (edit)
      code.update(edit.start, edit.end, edit.text + text.slice(edit.start, edit.end).replace(/[^\n]/g, ""));
    if (!isDropped) instrument(node, code, covering);
  }
  return { code: code.toString(), testCall: tests[0]?.loc?.start.line };
}
