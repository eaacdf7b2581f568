// What the rewriting of compiled code needs to know about a language's Lezer tree.
import type { SyntaxNode, Tree } from "@lezer/common";

export type Role =
  /** Statements between braces. */
  | "block"
  /** The statements of a `switch` or of one of its cases. */
  | "cases"
  /** A `case` label, past which earlier declarations may not have run. */
  | "case"
  | "branch"
  /** Its body is its last child that is a statement, or else a lone semicolon. */
  | "loop"
  | "label"
  | "catch"
  | "return"
  /** `break`, `continue`, `throw` and the like. */
  | "jump"
  /** A declaration or an expression, after which the next statement can always be reached. */
  | "plain"
  /** Any other statement. */
  | "statement";

export interface Variable {
  name: string;
  /** The expression that reads it, where that is not its name. */
  read?: string;
  isGlobal?: boolean;
  /** How many dimensions it has, if it is a C array. */
  rank?: number;
  /** Whether it is declared without a value, and so must not be read until it is assigned. */
  isBlank?: boolean;
}

/** A function, a method, a constructor or a lambda, with a block for its body. */
export interface Routine {
  name: string;
  body: SyntaxNode;
  /** What it sees as it starts: its parameters, and any globals to show. */
  variables: Variable[];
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
  /** The variables that a declaration, or the head of a loop, a branch or a `catch`, brings into scope. */
  declared(node: SyntaxNode, code: string): Variable[];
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

/** Every node, each before its children. */
export function nodesOf(tree: Tree): SyntaxNode[] {
  const nodes: SyntaxNode[] = [];
  tree.iterate({ enter: ({ node }) => void nodes.push(node) });
  return nodes;
}

/** The number of the line that holds a position, from 1. */
export const lineAt = (code: string, position: number): number => code.slice(0, position).split("\n").length;
