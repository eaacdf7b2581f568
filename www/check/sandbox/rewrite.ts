// Prepares a learner's JavaScript for the worker. No edit moves a line, so errors keep their line numbers.
import { type AnyNode, type Options, parse } from "acorn";

/** Names that the rewritten code expects around it. No learner would choose them. */
export const FUEL = "$stepstonesFuel";
export const REFUEL = "$stepstonesRefuel";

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

function* descendants(root: AnyNode): Generator<AnyNode> {
  const waiting = [root];
  for (let node = waiting.pop(); node; node = waiting.pop()) {
    yield node;
    for (const child of Object.values(node).flat()) if (typeof child?.type === "string") waiting.push(child);
  }
}

const mentions = (node: AnyNode, names: Set<string>): boolean =>
  [...descendants(node)].some((part) => part.type === "Identifier" && names.has(part.name));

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
    [...descendants(node)].some((part) => part.type === "CallExpression" && mentions(part, callers));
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

/** Makes every loop ask, now and then, whether its time is up. */
function loopEdits(root: AnyNode): Edit[] {
  return [...descendants(root)].flatMap((node) => {
    if (!LOOPS.includes(node.type)) return [];
    const { start, end } = (node as { body: AnyNode }).body;
    return [
      { start, end: start, text: `{if(--${FUEL}<0)${FUEL}=${REFUEL}(${node.loc?.start.line});` },
      { start: end, end, text: "}" },
    ];
  });
}

/** Throws acorn's SyntaxError, which has a `loc`. */
export function rewrite(source: string, withoutTestCalls: boolean): Rewritten {
  const text = source.replace(/^#!/, "//");
  const options: Options = { ecmaVersion: "latest", locations: true, allowImportExportEverywhere: true };
  const { body } = parse(text, options);
  const tests = testStatements(body);
  const edits = body.flatMap((node) =>
    withoutTestCalls && tests.includes(node)
      ? [{ start: node.start, end: node.end, text: ";" }]
      : [moduleEdit(node) ?? [], loopEdits(node)].flat(),
  );
  edits.sort((a, b) => a.start - b.start || a.end - b.end);
  let code = "";
  let at = 0;
  for (const edit of edits) {
    code += text.slice(at, edit.start) + edit.text + text.slice(edit.start, edit.end).replace(/[^\n]/g, "");
    at = edit.end;
  }
  return { code: code + text.slice(at), testCall: tests[0]?.loc?.start.line };
}
