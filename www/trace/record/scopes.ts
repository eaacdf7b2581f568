// Which of a learner's JavaScript variables can be read at a place in the source.
import type { AnyNode, Function as FunctionNode, Pattern, VariableDeclaration } from "acorn";
import { recursive, simple } from "acorn-walk";

/** `lexical` throws when read too early, `var` is undefined until then, and `implicit` was never declared. */
type Binding =
  { kind: "parameter" | "definition" | "implicit" | "this" } | { kind: "var" | "lexical"; ready: number };

export interface Scope {
  bindings: Map<string, Binding>;
  /** How many functions enclose it. */
  depth: number;
  /** The source of the innermost of them. */
  text: string;
  /** A switch can jump over its declarations. */
  isSwitch?: boolean;
  parent?: Scope;
}

export interface Visible {
  name: string;
  depth: number;
  /** An expression that gives its value and cannot throw. */
  read: string;
}

function namesIn(pattern: Pattern | null): string[] {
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

function declare(scope: Scope, { kind, declarations }: VariableDeclaration): void {
  for (const { id, init, end } of declarations) {
    const isDefinition = /Function|Class/.test(init?.type ?? "");
    for (const name of namesIn(id)) {
      if (scope.bindings.has(name)) continue;
      const variable: Binding = { kind: kind === "var" ? "var" : "lexical", ready: end };
      scope.bindings.set(name, isDefinition ? { kind: "definition" } : variable);
    }
  }
}

function declareLexical(scope: Scope, statements: (AnyNode | null | undefined)[]): Scope {
  for (const statement of statements) {
    const isExport = statement?.type === "ExportNamedDeclaration";
    const node = isExport ? statement.declaration : statement;
    if (node?.type === "VariableDeclaration" && node.kind !== "var") declare(scope, node);
    if ((node?.type === "FunctionDeclaration" || node?.type === "ClassDeclaration") && node.id)
      scope.bindings.set(node.id.name, { kind: "definition" });
  }
  return scope;
}

function declareHoisted(scope: Scope, body: AnyNode): void {
  recursive(body, undefined, {
    Function() {},
    Class() {},
    VariableDeclaration(node) {
      if (node.kind === "var") declare(scope, node);
    },
  });
}

export function blockScope(parent: Scope, statements: (AnyNode | null | undefined)[]): Scope {
  return declareLexical({ bindings: new Map(), depth: parent.depth, text: parent.text, parent }, statements);
}

export function withParameters(scope: Scope, parameters: Pattern[]): Scope {
  for (const name of parameters.flatMap(namesIn)) scope.bindings.set(name, { kind: "parameter" });
  return scope;
}

export function functionScope(parent: Scope, node: FunctionNode, text: string): Scope {
  const around = blockScope(parent, []);
  if (node.type === "FunctionExpression" && node.id)
    around.bindings.set(node.id.name, { kind: "definition" });
  const scope: Scope = { bindings: new Map(), depth: parent.depth + 1, text, parent: around };
  if (node.type !== "ArrowFunctionExpression") scope.bindings.set("this", { kind: "this" });
  withParameters(scope, node.params);
  if (node.body.type !== "BlockStatement") return scope;
  declareLexical(scope, node.body.body);
  declareHoisted(scope, node.body);
  return scope;
}

export function programScope(program: AnyNode & { type: "Program" }): Scope {
  const scope = declareLexical({ bindings: new Map(), depth: 0, text: "" }, program.body);
  declareHoisted(scope, program);
  // `answer = []` with no `let` makes a global. Where the name is declared after all, that binding hides this one.
  const assign = (target: AnyNode): void => {
    for (const name of namesIn(target as Pattern))
      if (!scope.bindings.has(name)) scope.bindings.set(name, { kind: "implicit" });
  };
  simple(program, {
    AssignmentExpression: ({ left }) => assign(left),
    ForInStatement: ({ left }) => assign(left),
    ForOfStatement: ({ left }) => assign(left),
  });
  return scope;
}

/** Outermost first. `recorder` is the name under which the rewritten code finds the recorder. */
export function visibleAt(innermost: Scope, position: number, recorder: string): Visible[] {
  const taken = new Set<string>();
  const found: Visible[][] = [];
  for (let scope: Scope | undefined = innermost; scope; scope = scope.parent) {
    const { depth, isSwitch } = scope;
    const isOwn = depth === innermost.depth;
    const reader = (name: string, binding: Binding): string | undefined => {
      const guarded = `${recorder}.peek(()=>${name})`;
      switch (binding.kind) {
        case "parameter":
          return name;
        case "this":
          return innermost.text.includes("this") ? guarded : undefined;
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
    found.unshift(
      [...scope.bindings].flatMap(([name, binding]) => {
        const read = taken.has(name) ? undefined : reader(name, binding);
        taken.add(name);
        return read ? [{ name, depth, read }] : [];
      }),
    );
  }
  return found.flat();
}
