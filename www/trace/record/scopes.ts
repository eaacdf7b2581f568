// Which of a learner's JavaScript variables can be read at a place in the source.
import type {
  AnyNode,
  ClassDeclaration,
  Function as FunctionNode,
  Pattern,
  VariableDeclaration,
} from "acorn";
import { recursive, simple } from "acorn-walk";
import { isDefinition, lineOf } from "../../check/sandbox/script.ts";

/** `lexical` throws when read too early, `var` is undefined until then, and `implicit` was never declared. */
type Binding = { line: number } & (
  | { kind: "parameter" | "definition" | "implicit" | "this" | "static" }
  | { kind: "var" | "lexical"; ready: number }
);

export interface LexicalScope {
  bindings: Map<string, Binding>;
  /** How many functions enclose it. */
  depth: number;
  /** The source of the innermost of them. */
  text: string;
  /** A switch can jump over its declarations. */
  isSwitch?: boolean;
  /** Each run of a block has variables of its own, so a closure may hold older ones. */
  isBlock?: boolean;
  /** Code such as a default value runs while names around it cannot be read, and so reports nothing. */
  isQuiet?: boolean;
  /** Whether a `finally` of the same function runs after a `return` here. */
  hasFinally?: boolean;
  parent?: LexicalScope;
}

export interface ReportedVariable {
  /** Its name in the trace: with `@` and its line, if it hides another of its function. */
  key: string;
  /** The same among the globals, for a function that the top level has called. */
  globalKey: string;
  depth: number;
  isInBlock: boolean;
}

/** What a place in the source can see. */
export interface VariablesInScope {
  /** Outermost first, each with an expression that gives its value and cannot throw. */
  visible: (ReportedVariable & { read: string })[];
  /** The keys of its function's variables that others hide. */
  hidden: string[];
}

export function namesIn(pattern: Pattern | null): string[] {
  switch (pattern?.type) {
    case "Identifier":
      return [pattern.name];
    case "AssignmentPattern":
      return namesIn(pattern.left);
    case "RestElement":
      return namesIn(pattern.argument);
    case "ArrayPattern":
      return pattern.elements.flatMap(namesIn);
    case "ObjectPattern":
      return pattern.properties.flatMap((part) => namesIn(part.type === "Property" ? part.value : part));
    default:
      return [];
  }
}

function declare(scope: LexicalScope, { kind, declarations }: VariableDeclaration): void {
  for (const { id, init, end } of declarations) {
    const line = lineOf(id);
    for (const name of namesIn(id)) {
      if (scope.bindings.has(name)) continue;
      const variable: Binding = { kind: kind === "var" ? "var" : "lexical", ready: end, line };
      scope.bindings.set(name, isDefinition(init) ? { kind: "definition", line } : variable);
    }
  }
}

function declareLexical(scope: LexicalScope, statements: (AnyNode | null | undefined)[]): LexicalScope {
  for (const statement of statements) {
    const isExport = statement?.type === "ExportNamedDeclaration";
    const node = isExport ? statement.declaration : statement;
    if (node?.type === "VariableDeclaration" && node.kind !== "var") declare(scope, node);
    if ((node?.type === "FunctionDeclaration" || node?.type === "ClassDeclaration") && node.id)
      scope.bindings.set(node.id.name, { kind: "definition", line: lineOf(node) });
  }
  return scope;
}

function declareHoisted(scope: LexicalScope, body: AnyNode): void {
  recursive(body, undefined, {
    Function() {},
    Class() {},
    VariableDeclaration(node) {
      if (node.kind === "var") declare(scope, node);
    },
  });
}

/** A class's static fields are globals, named like `Tally.best`. */
function declareStatics(scope: LexicalScope, { id, body }: ClassDeclaration): void {
  for (const field of body.body) {
    const isData = field.type === "PropertyDefinition" && field.static && !field.computed;
    if (isData && field.key.type === "Identifier" && !isDefinition(field.value))
      scope.bindings.set(`${id.name}.${field.key.name}`, { kind: "static", line: lineOf(field) });
  }
}

export function blockScope(parent: LexicalScope, statements: (AnyNode | null | undefined)[]): LexicalScope {
  const { depth, text, hasFinally } = parent;
  return declareLexical({ bindings: new Map(), depth, text, hasFinally, isBlock: true, parent }, statements);
}

/** The same names, before any of them has a value. */
export function unready(scope: LexicalScope): LexicalScope {
  const bindings = [...scope.bindings].map(
    ([name, { line }]) => [name, { kind: "definition", line }] as const,
  );
  return { ...scope, bindings: new Map(bindings) };
}

export function withParameters(scope: LexicalScope, parameters: Pattern[]): LexicalScope {
  for (const parameter of parameters)
    for (const name of namesIn(parameter))
      scope.bindings.set(name, { kind: "parameter", line: lineOf(parameter) });
  return scope;
}

export function functionScope(parent: LexicalScope, node: FunctionNode, text: string): LexicalScope {
  const around = blockScope(parent, []);
  if (node.type === "FunctionExpression" && node.id)
    around.bindings.set(node.id.name, { kind: "definition", line: lineOf(node) });
  const scope: LexicalScope = { bindings: new Map(), depth: parent.depth + 1, text, parent: around };
  if (node.type !== "ArrowFunctionExpression")
    scope.bindings.set("this", { kind: "this", line: lineOf(node) });
  withParameters(scope, node.params);
  if (node.body.type !== "BlockStatement") return scope;
  declareLexical(scope, node.body.body);
  declareHoisted(scope, node.body);
  return scope;
}

export function programScope(program: AnyNode & { type: "Program" }): LexicalScope {
  const scope = declareLexical({ bindings: new Map(), depth: 0, text: "" }, program.body);
  declareHoisted(scope, program);
  for (const node of program.body) if (node.type === "ClassDeclaration") declareStatics(scope, node);
  // `answer = []` with no `let` makes a global. Where the name is declared after all, that binding hides this one.
  const assign = (target: AnyNode): void => {
    for (const name of namesIn(target as Pattern))
      if (!scope.bindings.has(name)) scope.bindings.set(name, { kind: "implicit", line: lineOf(target) });
  };
  simple(program, {
    AssignmentExpression: ({ left }) => assign(left),
    ForInStatement: ({ left }) => assign(left),
    ForOfStatement: ({ left }) => assign(left),
  });
  return scope;
}

function* outwards(innermost: LexicalScope | undefined): Generator<LexicalScope> {
  for (let scope = innermost; scope; scope = scope.parent) yield scope;
}

function keyOf(name: string, { bindings, depth, parent }: LexicalScope): string {
  const holds = (outer: LexicalScope): boolean =>
    outer.depth === depth && (outer.bindings.get(name)?.kind ?? "definition") !== "definition";
  const hidden = [...outwards(parent)].find(holds);
  if (!hidden) return name;
  const [mark, taken] = [`@${bindings.get(name)?.line}`, keyOf(name, hidden)];
  return (taken.endsWith(mark) ? taken : name) + mark;
}

/** `recorder` is the name under which the rewritten code finds the recorder. */
export function variablesAt(innermost: LexicalScope, position: number, recorder: string): VariablesInScope {
  const taken = new Set<string>();
  const found: VariablesInScope = { visible: [], hidden: [] };
  const globals = [...outwards(innermost)].at(-1)?.bindings;
  for (const scope of outwards(innermost)) {
    const { depth, isSwitch, isBlock: isInBlock = false } = scope;
    const [isOwn, inner] = [depth === innermost.depth, new Set(taken)];
    const reader = (name: string, binding: Binding): string | undefined => {
      const guarded = `${recorder}.peek(()=>${name})`;
      switch (binding.kind) {
        case "parameter":
          return name;
        case "this":
          return innermost.text.includes("this") ? guarded : undefined;
        case "static":
          return inner.has(name.replace(/\..*/, "")) ? undefined : guarded;
        case "implicit":
          return `${recorder}.global("${name}")`;
        case "var":
          return position >= binding.ready ? name : `${name}===void 0?${recorder}.none:${name}`;
        case "lexical":
          if (position >= binding.ready) return isOwn && !isSwitch ? name : guarded;
          return !isOwn && innermost.text.includes(name) ? guarded : undefined;
        default:
          return undefined;
      }
    };
    const own = [...scope.bindings].flatMap(([name, binding]) => {
      const [key, read] = [keyOf(name, scope), taken.has(name) ? undefined : reader(name, binding)];
      if (taken.has(name) && isOwn) found.hidden.push(key);
      taken.add(name);
      const globalKey = depth > 0 && globals?.has(name) ? `${name}@${binding.line}` : key;
      return read ? [{ key, globalKey, depth, isInBlock, read }] : [];
    });
    found.visible.unshift(...own);
  }
  return found;
}
