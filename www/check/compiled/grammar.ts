// What the rewriting of compiled code needs to know about a language's Lezer tree.
import type { SyntaxNode, Tree } from "@lezer/common";

export type Role =
  /** Statements between braces. */
  | "block"
  /** The statements of a `switch` or of one of its cases. */
  | "cases"
  /** A `case` label, past which earlier declarations may not have run. */
  | "case"
  /** A `case` with an arrow, and its one statement. */
  | "rule"
  /** A `switch` that has a value. */
  | "choice"
  /** An expression whose code runs later, if at all, and so is no part of the routine around it. */
  | "deferred"
  | "branch"
  /** A `while`, a `do`, or a `for` whose head has three parts. */
  | "loop"
  /** A `for` over a collection. */
  | "each"
  /** A statement with a label that must stay right before it. */
  | "label"
  /** One with a label that a `goto` leads to. */
  | "target"
  | "catch"
  | "return"
  /** `break`, `continue`, `throw` and the like. */
  | "jump"
  /** Gives a `switch` its value. */
  | "yield"
  /** A declaration or an expression, after which the next statement can always be reached. */
  | "plain"
  /** Any other statement. */
  | "statement";

export interface Variable {
  name: string;
  /** The expression that reads it, where that is not its name. */
  read?: string;
  /** How many dimensions it has, if it is a C array. */
  rank?: number;
  /** Whether it is declared without a value, and so must not be read until it is assigned. */
  isBlank?: boolean;
  /** Whether its storage outlasts it, as that of a reference or a `static` does. */
  isReference?: boolean;
  /** Whether it belongs to the routine around this one. */
  isCaptured?: boolean;
}

/** A function, a method, a constructor or a lambda, with a block for its body. */
export interface Routine {
  name: string;
  body: SyntaxNode;
  /** What it sees as it starts: its parameters, and then any `this`. */
  variables: Variable[];
  /** The names that it takes from the routine around it, where that has them. */
  captures?: Set<string>;
  /** The type of its result as it is written, if it is written. */
  returns?: string;
  /** A statement that must stay first in the body, as `super(…)` must. */
  prelude?: SyntaxNode;
  /** Whether it is a lambda, which an edit's copy of the routine around it takes along. */
  isLambda?: boolean;
}

export interface Grammar {
  parse(code: string): Tree;
  /** Node names, separated by spaces. */
  roles: Partial<Record<Role, string>>;
  routine(node: SyntaxNode, code: string): Routine | undefined;
  /** The variables that a declaration, or the head of another statement or of a `catch`, brings into scope. */
  declared(node: SyntaxNode, code: string): Variable[];
  /** What an assignment, a `++` or a `--` changes. */
  target?(node: SyntaxNode): SyntaxNode | undefined;
  /** Whether a statement may follow this one, where the language refuses one that cannot be reached. */
  fallsThrough?(node: SyntaxNode, code: string): boolean;
}

export const textOf = (node: SyntaxNode | null | undefined, code: string): string =>
  node ? code.slice(node.from, node.to) : "";

/** Without the comments. */
export function childrenOf(node: SyntaxNode): SyntaxNode[] {
  const children: SyntaxNode[] = [];
  for (let child = node.firstChild; child; child = child.nextSibling) {
    if (!child.type.isSkipped) children.push(child);
  }
  return children;
}

/** A node and all inside it, each before its children. */
export const nodesIn = (node: SyntaxNode): SyntaxNode[] => [node, ...childrenOf(node).flatMap(nodesIn)];

/** Those that a statement runs itself: of a loop or a branch its head, and nothing in a lambda's body. */
export function ownNodesOf(statement: SyntaxNode): SyntaxNode[] {
  const isApart = ({ type, name }: SyntaxNode): boolean =>
    name.endsWith("Block") || (type.is("Statement") && !name.endsWith("Declaration"));
  return childrenOf(statement).flatMap((child) => (isApart(child) ? [] : [child, ...ownNodesOf(child)]));
}

/** The innermost first. */
export const ancestorsOf = ({ parent }: SyntaxNode): SyntaxNode[] =>
  parent ? [parent, ...ancestorsOf(parent)] : [];

/** Every node, each before its children. */
export function nodesOf(tree: Tree): SyntaxNode[] {
  const nodes: SyntaxNode[] = [];
  tree.iterate({ enter: ({ node }) => void nodes.push(node) });
  return nodes;
}

/** The number of the line that holds a position, from 1. */
export const lineAt = (code: string, position: number): number => code.slice(0, position).split("\n").length;
