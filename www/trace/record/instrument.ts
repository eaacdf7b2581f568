// Rewrites a learner's functions so that they report to the recorder. It only inserts, and never a line break.
import type { AnyNode, BlockStatement, Function as FunctionNode, MemberExpression, Statement } from "acorn";
import { base, type RecursiveVisitors, recursive, simple } from "acorn-walk";
import { isDefinition, lineOf, type Script } from "../../check/sandbox/script.ts";
import type { Recording } from "../recording.ts";
import {
  blockScope,
  functionScope,
  type LexicalScope,
  namesIn,
  programScope,
  unready,
  type VariablesInScope,
  variablesAt,
  withParameters,
} from "./scopes.ts";

/** The global that the rewritten code expects. No learner would choose it. */
export const RECORDER = "$stepstonesTrace";

/** A place where the code reports, with the variables that it hands over. */
export interface ReportSite {
  line: number;
  variables: VariablesInScope["visible"];
  /** The keys of the function's own variables that live on here, hidden ones too. */
  living: Set<string>;
  /** Whether the code that follows may change an object. */
  writes: boolean;
}

/** What the numbers in the reports stand for. */
export interface ReportTables {
  functions: Recording["functions"];
  sites: ReportSite[];
}

type Walk = (node: AnyNode, scope: LexicalScope) => void;

/** Statements that have no step of their own before them. */
const SILENT = /^(Block|Empty|While|DoWhile|Try)Statement$|^FunctionDeclaration$/;

const callOf = ({ depth }: LexicalScope): string =>
  depth > 0 ? `$stepstonesCall${depth}` : `${RECORDER}.globals`;
const quiet = (scope: LexicalScope): LexicalScope => ({ ...scope, isQuiet: true });

/** Looks only at a statement's own expressions: the statements inside it have their own steps. */
function mayWrite(root: AnyNode): boolean {
  let writes = false;
  const mark = (): void => {
    writes = true;
  };
  const markUnlessName = (target: AnyNode, rest: AnyNode | undefined, walk: Walk): void => {
    if (target.type !== "Identifier") mark();
    else if (rest) walk(rest, undefined as never);
  };
  recursive<never>(root, undefined as never, {
    Function() {},
    Statement() {},
    CallExpression: mark,
    NewExpression: mark,
    TaggedTemplateExpression: mark,
    AssignmentExpression: ({ left, right }, _, walk) => markUnlessName(left, right, walk as Walk),
    UpdateExpression: ({ argument }, _, walk) => markUnlessName(argument, undefined, walk as Walk),
    UnaryExpression: (node, state, walk) =>
      node.operator === "delete" ? mark() : walk(node.argument, state),
  });
  return writes;
}

/** The names that functions get from the variable, property or method that holds them. */
function functionNames(script: Script): Map<AnyNode, string> {
  const names = new Map<AnyNode, string>();
  const name = (key: AnyNode, value: AnyNode | null | undefined): void => {
    if (value) names.set(value, script.textOf(key));
  };
  simple(script.program, {
    VariableDeclarator: ({ id, init }) => name(id, init),
    AssignmentExpression: ({ left, right }) =>
      name(left.type === "MemberExpression" ? left.property : left, right),
    Property: ({ key, value }) => name(key, value),
    MethodDefinition: ({ key, value }) => name(key, value),
    PropertyDefinition: ({ key, value }) => name(key, value),
  });
  return names;
}

/** The top level gets no steps: only the call of `solution` is traced. */
export function addReports(script: Script): ReportTables {
  const names = functionNames(script);
  const functions: ReportTables["functions"] = [];
  const sites: ReportSite[] = [];
  const hasGenerators = /\byield\b/.test(script.source);
  /** The expressions after which a report follows at once. */
  const whole = new Set<AnyNode | null | undefined>();

  // The walk inserts in the order of the source, so texts that share a position stay in order.
  const insert = (position: number, text: string): void => script.insert(position, text);

  function site(scope: LexicalScope, position: number, line: number, writes: boolean): number {
    const { visible, hidden } = variablesAt(scope, position, RECORDER);
    const own = visible.filter(({ depth }) => depth === scope.depth).map(({ key }) => key);
    return sites.push({ line, variables: visible, living: new Set([...own, ...hidden]), writes }) - 1;
  }

  /** The arguments that every report ends with: the call, the site and its variables' values. */
  function state(scope: LexicalScope, position: number, line = 0, writes = true): string {
    const index = site(scope, position, line, writes);
    return `${callOf(scope)},${index},[${sites[index]?.variables.map(({ read }) => read).join()}]`;
  }

  const step = (scope: LexicalScope, node: AnyNode, line = lineOf(node)): string =>
    `${RECORDER}.line(${state(scope, node.start, line, mayWrite(node))})`;
  const look = (scope: LexicalScope, position: number): string =>
    `${RECORDER}.look(${state(scope, position)})`;

  function statement(node: Statement, scope: LexicalScope, walk: Walk): void {
    let inner = node;
    while (inner.type === "LabeledStatement") inner = inner.body;
    const isDirective = node.type === "ExpressionStatement" && node.directive !== undefined;
    if (scope.depth > 0 && !SILENT.test(inner.type) && !isDirective)
      insert(node.start, `;${step(scope, { ...inner, start: node.start })};`);
    if (inner.type === "ExpressionStatement") whole.add(inner.expression);
    walk(inner, scope);
  }

  /** An assignment inside a larger expression shows at once: a call may follow, or its variable may end. */
  function assignment(node: AnyNode, target: AnyNode, scope: LexicalScope, walkParts: () => void): void {
    const reports =
      scope.depth > 0 && !scope.isQuiet && !whole.has(node) && target.type !== "MemberExpression";
    if (reports) insert(node.start, ` ${RECORDER}.assigned(`);
    walkParts();
    if (reports) insert(node.end, `,${state(scope, node.start)})`);
  }

  /** Tells the recorder what is written where, since an array takes any key and nothing shows that it has. */
  function writtenMember(
    { object, property, computed }: MemberExpression,
    scope: LexicalScope,
    walk: Walk,
  ): void {
    const name = !computed && property.type === "Identifier" && scope.depth > 0 && property.name;
    const tells = object.type !== "Super" && (computed || (name && name !== "length"));
    if (tells) insert(object.start, ` ${RECORDER}.${computed ? "owner" : "ownerOf"}(`);
    walk(object, scope);
    if (tells) insert(object.end, computed ? ")" : `,"${name}")`);
    if (!computed) return;
    if (tells) insert(property.start, `${RECORDER}.key((`);
    walk(property, scope);
    if (tells) insert(property.end, "))");
  }

  /** The body of an `if` or a loop, which may lack braces. */
  function branch(
    node: Statement,
    scope: LexicalScope,
    walk: Walk,
    opening = "",
    closing = (): string => "",
  ): void {
    if (scope.depth > 0) insert(node.start, `{${opening}`);
    statement(node, scope, walk);
    if (scope.depth > 0) insert(node.end, `;${closing()}}`);
  }

  function before(
    node: AnyNode | null | undefined,
    scope: LexicalScope,
    walk: Walk,
    report: () => string,
  ): void {
    if (!node) return;
    if (scope.depth > 0) insert(node.start, `${report()},`);
    walk(node, scope);
  }

  /** For a loop whose head has no place for a step, the body reports each turn. */
  function turningBody(loop: AnyNode & { body: Statement }, scope: LexicalScope, walk: Walk): void {
    const turn = `${RECORDER}.turn(${callOf(scope)},${site(scope, loop.body.start, lineOf(loop), true)});`;
    // A generator runs before the next turn begins, and it is the loop's head that resumes it.
    const back = (): string => (hasGenerators ? `;${step(scope, loop.body, lineOf(loop))}` : "");
    branch(loop.body, scope, walk, turn, () => look(scope, loop.body.end) + back());
  }

  function eachLoop(
    node: AnyNode & { type: "ForInStatement" | "ForOfStatement" },
    around: LexicalScope,
    walk: Walk,
  ): void {
    const scope = blockScope(around, [node.left]);
    walk(node.left, quiet(unready(scope)));
    walk(node.right, unready(scope));
    turningBody(node, scope, walk);
  }

  /** Passes the value of a `return` or a `yield` through the recorder. */
  function leave(
    how: "return" | "yield",
    node: AnyNode,
    value: AnyNode | null | undefined,
    scope: LexicalScope,
    walk: Walk,
  ): void {
    const [start, end] = value
      ? [value.start, value.end]
      : [node.start + how.length, node.start + how.length];
    insert(
      start,
      ` ${RECORDER}.leave("${how === "return" && scope.hasFinally ? "hold" : how}",(${value ? "" : "void 0"}`,
    );
    if (value) walk(value, scope);
    insert(end, `),${state(scope, node.start)})`);
  }

  function block(node: BlockStatement, scope: LexicalScope, walk: Walk): void {
    for (const inner of node.body) statement(inner, scope, walk);
  }

  function enter(node: FunctionNode & AnyNode, around: LexicalScope, walk: Walk): void {
    const scope = functionScope(around, node, script.textOf(node));
    const { body } = node;
    functions.push({
      name: node.id?.name ?? names.get(node) ?? "=>",
      line: lineOf(node),
      parameters: node.params.flatMap(namesIn),
    });
    const opening = `const ${callOf(scope)}=${RECORDER}.enter(${functions.length - 1},${callOf(around)});`;
    for (const parameter of node.params)
      walk(parameter, quiet(unready(withParameters(blockScope(around, []), node.params))));
    if (body.type !== "BlockStatement") {
      insert(body.start, `{${opening}${step(scope, body)};return`);
      leave("return", body, body, scope, walk);
      insert(body.end, "}");
      return;
    }
    const directives = body.body.filter((inner) => inner.type === "ExpressionStatement" && inner.directive);
    insert(directives.at(-1)?.end ?? body.start + 1, `;${opening}${look(scope, body.start)};`);
    block(body, scope, walk);
    const closing = `${RECORDER}.line(${state(scope, body.end, body.loc?.end.line, false)})`;
    insert(body.end - 1, `;${closing};${RECORDER}.leave("return",void 0,${state(scope, body.end)})`);
  }

  const visitors: {
    [Type in AnyNode["type"] | "Function" | "MemberPattern"]?: (
      node: AnyNode & { type: Type },
      scope: LexicalScope,
      walk: Walk,
    ) => void;
  } = {
    Function: enter,
    BlockStatement(node, around, walk) {
      const scope = blockScope(around, node.body);
      block(node, scope, walk);
      // The block's last statement may have changed a variable that ends with it.
      if (scope.depth > 0 && scope.bindings.size > 0) insert(node.end - 1, `;${look(scope, node.end)}`);
    },
    StaticBlock(node, around, walk) {
      const scope = blockScope(around, node.body);
      for (const inner of node.body) statement(inner, scope, walk);
    },
    IfStatement({ test, consequent, alternate }, scope, walk) {
      walk(test, scope);
      branch(consequent, scope, walk);
      if (alternate) branch(alternate, scope, walk);
    },
    WhileStatement({ test, body }, scope, walk) {
      before(test, scope, walk, () => step(scope, test));
      branch(body, scope, walk);
    },
    DoWhileStatement({ test, body }, scope, walk) {
      branch(body, scope, walk);
      before(test, scope, walk, () => step(scope, test));
    },
    ForStatement(node, around, walk) {
      const { init, test, update, body } = node;
      const scope = blockScope(around, [init]);
      whole.add(init).add(update);
      if (init) walk(init, scope);
      before(test, scope, walk, () => look(scope, body.start));
      before(
        update,
        scope,
        walk,
        () => `${RECORDER}.line(${state(scope, body.start, lineOf(node), mayWrite(node))})`,
      );
      if (update) branch(body, scope, walk);
      else turningBody(node, scope, walk);
    },
    ForInStatement: eachLoop,
    ForOfStatement: eachLoop,
    SwitchStatement({ discriminant, cases }, around, walk) {
      const statements = cases.flatMap(({ consequent }) => consequent);
      const scope = { ...blockScope(around, statements), isSwitch: true };
      walk(discriminant, around);
      for (const { test, consequent } of cases) {
        if (test) walk(test, scope);
        for (const inner of consequent) statement(inner, scope, walk);
      }
      const last = statements.at(-1);
      if (last && scope.depth > 0) insert(last.end, `;${look(scope, last.end)};`);
    },
    CatchClause({ param, body }, around, walk) {
      const scope = withParameters(blockScope(around, []), param ? [param] : []);
      const error = param?.type === "Identifier" ? param.name : `${RECORDER}.none`;
      if (param) walk(param, quiet(unready(scope)));
      if (scope.depth > 0)
        insert(body.start + 1, `${RECORDER}.caught(${error});${step(blockScope(scope, body.body), body)};`);
      walk(body, scope);
    },
    TryStatement({ block: body, handler, finalizer }, scope, walk) {
      const guarded = finalizer ? { ...scope, hasFinally: true } : scope;
      walk(body, guarded);
      if (handler) walk(handler, guarded);
      if (!finalizer) return;
      const releases = scope.depth > 0 && !scope.hasFinally;
      if (releases) insert(finalizer.start, "{");
      walk(finalizer, scope);
      if (releases) insert(finalizer.end, `${RECORDER}.release(${state(scope, finalizer.end)})}`);
    },
    VariableDeclaration({ declarations }, scope, walk) {
      for (const [place, { id, init }] of declarations.entries()) {
        walk(id, scope);
        // The variables before it have their values by now. One on a new line gets a step of its own.
        const earlier = declarations[place - 1];
        const reports = earlier && init && scope.depth > 0 && !isDefinition(init);
        const isOnNewLine = earlier && lineOf(id) > lineOf(earlier);
        if (reports)
          insert(init.start, `(${isOnNewLine ? step(scope, init, lineOf(id)) : look(scope, init.start)},`);
        if (init) walk(init, scope);
        if (reports) insert(init.end, ")");
      }
    },
    AssignmentExpression: (node, scope, walk) =>
      assignment(node, node.left, scope, () => base.AssignmentExpression?.(node, scope, walk)),
    UpdateExpression(node, scope, walk) {
      const { argument } = node;
      if (argument.type === "MemberExpression") writtenMember(argument, scope, walk);
      else assignment(node, argument, scope, () => walk(argument, scope));
    },
    MemberPattern: (node, scope, walk) => writtenMember(node as MemberExpression, scope, walk),
    PropertyDefinition: (node, scope, walk) => base.PropertyDefinition?.(node, quiet(scope), walk),
    ReturnStatement: (node, scope, walk) => leave("return", node, node.argument, scope, walk),
    YieldExpression(node, scope, walk) {
      if (node.delegate) base.YieldExpression?.(node, scope, walk);
      else leave("yield", node, node.argument, scope, walk);
    },
  };
  recursive(script.program, programScope(script.program), visitors as RecursiveVisitors<LexicalScope>);
  return { functions, sites };
}
