// A learner's JavaScript, parsed once, with the edits made to it. No edit moves a line, so errors keep their numbers.
import { type AnyNode, type Options, type Program, parse } from "acorn";
import { findNodeAt } from "acorn-walk";
import MagicString from "magic-string";
import { unclosedBracket } from "./brackets.ts";

const OPTIONS: Options = {
  ecmaVersion: "latest",
  locations: true,
  // Text that goes round an expression must go round its parentheses too.
  preserveParens: true,
  allowImportExportEverywhere: true,
};

/** The name under which code that is measured expects its `Profiler` or its `Scale`. */
export const METER = "$stepstonesMeter";

/** What acorn-walk gives a visitor, to go on into a node. */
export type Walk = (node: AnyNode, state: undefined, as?: string) => void;

export const lineOf = (node: Pick<AnyNode, "loc">): number => node.loc?.start.line ?? 1;

export const withoutParens = (node: AnyNode): AnyNode =>
  node.type === "ParenthesizedExpression" ? withoutParens(node.expression) : node;

/** Whether a value is a function or a class. */
export const isDefinition = (value: AnyNode | null | undefined): boolean =>
  Boolean(value && /Function|Class/.test(withoutParens(value).type));

export const isLoop = (
  node: AnyNode,
): node is Extract<AnyNode, { type: `${"For" | "While" | "Do"}${string}` }> =>
  /^(For|While|DoWhile)/.test(node.type);

export const contains = (root: AnyNode, test: (node: AnyNode) => boolean): boolean =>
  findNodeAt(root, undefined, undefined, (_, node) => test(node as AnyNode)) !== undefined;

export class Script {
  readonly source: string;
  readonly program: Program;
  readonly #edited: MagicString;

  /** Throws a SyntaxError that has a `loc`. */
  constructor(written: string) {
    this.source = written.replace(/^#!/, "//");
    this.#edited = new MagicString(this.source);
    try {
      this.program = parse(this.source, OPTIONS);
    } catch (error) {
      throw unclosedBracket(this.source, OPTIONS, (error as { pos: number }).pos) ?? error;
    }
  }

  textOf({ start, end }: AnyNode): string {
    return this.source.slice(start, end);
  }

  /** Texts that share a position stand in the order in which they came. */
  insert(position: number, text: string): void {
    this.#edited.appendLeft(position, text);
  }

  /** Makes one statement of both. Braces would too, but their end would tangle with the reports of a trace. */
  evaluateBefore(statement: AnyNode, expression: string): void {
    this.insert(statement.start, ` if(${expression},false);else `);
  }

  /** Keeps the line breaks of what it replaces. */
  replace(start: number, end: number, text: string): void {
    this.#edited.update(start, end, text + this.source.slice(start, end).replace(/[^\n]/g, ""));
  }

  /** Takes a top-level statement out of the text and the tree. */
  remove(statement: AnyNode): void {
    this.replace(statement.start, statement.end, ";");
    this.program.body = this.program.body.filter((other) => other !== statement);
  }

  toString(): string {
    return this.#edited.toString();
  }
}
