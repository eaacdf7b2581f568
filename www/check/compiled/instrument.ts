// Puts probes into compiled code, for a trace, for the lines that run, or to stop a loop. Lines keep their numbers.
import type { SyntaxNode } from "@lezer/common";
import MagicString from "magic-string";
import { childrenOf, type Grammar, type Role, type Routine, textOf, type Variable } from "./grammar.ts";

/** A place where the code reports, with the variables that can be read there. */
export interface Site {
  index: number;
  line: number;
  variables: Variable[];
  /** Whether the statement that follows may change what is inside an object. */
  writes: boolean;
}

export interface Instrumented {
  code: string;
  functions: { name: string; line: number }[];
  sites: Site[];
}

/** Each gives source text with no line break. `index` is the routine's place in `functions`. */
export interface Probes {
  /** Statements at the two ends of a routine's body. `site` has its parameters. */
  enter?(index: number, site: Site, routine: Routine): string;
  exit?(routine: Routine): string;
  /** A statement before each of the learner's. */
  step?(site: Site): string;
  /** Statements after a declaration or an expression. */
  after?(node: SyntaxNode): string;
  /** A statement at the end of a block, while its variables can still be read. */
  look?(site: Site): string;
  /** A statement at the start of a loop's body. `site` is that of the loop's own step. */
  turn?(site: Site): string;
  /** What goes before and after a returned expression. */
  leave?(site: Site, routine: Routine, value: SyntaxNode): [string, string];
  /** A statement at the start of a `catch` block, given the name of what it caught. */
  caught?(name: string | undefined): string;
}

const STATEMENTS = new Set<Role | undefined>([
  "block",
  "branch",
  "loop",
  "label",
  "return",
  "jump",
  "plain",
  "statement",
]);
/** The `a = b =` of `a = b = 0`. */
const TARGETS = /^([\p{L}\p{N}_$]+\s*=(?!=)\s*)+/u;
const CALL = /(?<!\b(?:if|for|while|switch|return)\s*)(?<=[\w>\]]\s*)\(/;
const STORE = /[^=!<>]=[^=]|<<=|>>=|\+\+|--/;

interface Scope {
  routine: Routine;
  variables: Variable[];
}

const withVariables = ({ routine, variables }: Scope, added: Variable[]): Scope => ({
  routine,
  variables: [...variables.filter(({ name }) => !added.some((other) => other.name === name)), ...added],
});

export function instrument(code: string, grammar: Grammar, probes: Probes): Instrumented {
  const roles = new Map(
    Object.entries(grammar.roles).flatMap(([role, names]) =>
      names.split(" ").map((name) => [name, role as Role]),
    ),
  );
  const edited = new MagicString(code);
  const functions: Instrumented["functions"] = [];
  const sites: Site[] = [];
  const breaks = [...code.matchAll(/\n/g)].map(({ index }) => index);

  const roleOf = (node: SyntaxNode): Role | undefined => roles.get(node.name);
  const statementsOf = (node: SyntaxNode): SyntaxNode[] =>
    childrenOf(node).filter((child) => STATEMENTS.has(roleOf(child)));
  const lineOf = ({ from }: SyntaxNode): number => breaks.findLastIndex((at) => at < from) + 2;
  // The walk inserts in the order of the source, so texts that share a position stay in order.
  const insert = (position: number, text = ""): void => void edited.appendLeft(position, text);

  function siteAt(node: SyntaxNode, { variables }: Scope, writes = true): Site {
    const readable = variables.filter(({ isBlank }) => !isBlank);
    sites.push({ index: sites.length, line: lineOf(node), variables: readable, writes });
    return sites.at(-1) as Site;
  }

  /** Looks only at a statement's own text: the statements inside it have their own steps. */
  function mayWrite(node: SyntaxNode): boolean {
    const own = childrenOf(node).filter((child) => !STATEMENTS.has(roleOf(child)));
    const text = own.map((child) => textOf(child, code)).join(" ");
    return CALL.test(text) || (/[[.]/.test(text) && STORE.test(text));
  }

  /** Whether the variable surely has a value if the run gets past this statement. */
  function assigns(node: SyntaxNode, name: string): boolean {
    const inner = statementsOf(node);
    switch (roleOf(node)) {
      case "plain":
        return (
          TARGETS.exec(textOf(node, code))?.[0]
            .split(/[\s=]+/)
            .includes(name) ?? false
        );
      case "block":
        return inner.some((each) => assigns(each, name));
      case "branch":
        return inner.length === 2 && inner.every((each) => assigns(each, name));
      default:
        return roleOf(node) === "return" || roleOf(node) === "jump";
    }
  }

  /** Whether a statement after this one can surely be reached, which Java insists on. */
  function fallsThrough(node: SyntaxNode | undefined): boolean {
    if (!node) return true;
    const inner = statementsOf(node);
    switch (roleOf(node)) {
      case "block":
        return fallsThrough(inner.at(-1));
      case "branch":
        return inner.length < 2 || inner.some(fallsThrough);
      case "loop":
        return /^(for|while)\b[^;{]*(;[^;{]*)?[<>:]/.test(textOf(node, code));
      default:
        return roleOf(node) === "plain";
    }
  }

  /** Gives the scope after it. */
  function statement(node: SyntaxNode, scope: Scope): Scope {
    let inner = node;
    while (roleOf(inner) === "label") inner = childrenOf(inner).at(-1) as SyntaxNode;
    const site = siteAt(inner, scope, mayWrite(inner));
    if (roleOf(inner) !== "block") insert(node.from, probes.step?.(site));

    if (roleOf(inner) === "loop") loop(inner, scope, site);
    else if (roleOf(inner) === "branch") branch(inner, scope);
    else if (roleOf(inner) === "return") leave(inner, scope, site);
    else walk(inner, scope);
    if (roleOf(inner) === "plain") insert(node.to, probes.after?.(inner));

    const variables = scope.variables.map((each) =>
      each.isBlank && assigns(node, each.name) ? { ...each, isBlank: false } : each,
    );
    return withVariables(
      { ...scope, variables },
      roleOf(inner) === "plain" ? grammar.declared(inner, code) : [],
    );
  }

  function sequence(nodes: SyntaxNode[], around: Scope): Scope {
    let scope = around;
    for (const node of nodes) {
      if (roleOf(node) === "case") scope = around;
      else if (STATEMENTS.has(roleOf(node))) scope = statement(node, scope);
      else walk(node, scope);
    }
    return scope;
  }

  /** The last statement may have changed a variable that ends with the block. */
  function block(node: SyntaxNode, around: Scope, prelude?: SyntaxNode): void {
    const inner = childrenOf(node).filter(({ from }) => from >= (prelude?.to ?? 0));
    const scope = sequence(inner, around);
    if (probes.look && fallsThrough(node)) insert(node.to - 1, probes.look(siteAt(node, scope)));
  }

  /** The body of an `if` or a loop, which may lack braces. */
  function body(node: SyntaxNode, scope: Scope, opening = ""): void {
    insert(node.from, `{${opening}`);
    if (roleOf(node)) statement(node, scope);
    if (probes.look && (!roleOf(node) || roleOf(node) === "plain"))
      insert(node.to, probes.look(siteAt(node, scope)));
    insert(node.to, "}");
  }

  function branch(node: SyntaxNode, around: Scope): void {
    const scope = withVariables(around, grammar.declared(node, code));
    for (const child of childrenOf(node)) {
      if (STATEMENTS.has(roleOf(child))) body(child, scope);
      else walk(child, around);
    }
  }

  function loop(node: SyntaxNode, around: Scope, site: Site): void {
    const children = childrenOf(node);
    const repeated = children[0]?.name === "do" ? children[1] : children.at(-1);
    const scope = withVariables(around, grammar.declared(node, code));
    for (const child of children) {
      if (child === repeated) body(child, scope, probes.turn?.(site));
      else walk(child, around);
    }
  }

  function leave(node: SyntaxNode, scope: Scope, site: Site): void {
    const value = childrenOf(node).find(({ name }) => name !== "return" && name !== ";");
    if (!value) return;
    const [before, after] = probes.leave?.(site, scope.routine, value) ?? [];
    insert(value.from, before && ` ${before}`);
    walk(value, scope);
    insert(value.to, after);
  }

  function enter(node: SyntaxNode, routine: Routine): void {
    const scope = withVariables({ routine, variables: [] }, routine.variables);
    const site = siteAt(node, scope);
    functions.push({ name: routine.name, line: site.line });
    insert(routine.prelude?.to ?? routine.body.from + 1, probes.enter?.(functions.length - 1, site, routine));
    block(routine.body, scope, routine.prelude);
    insert(routine.body.to - 1, probes.exit?.(routine));
  }

  function walk(node: SyntaxNode, scope?: Scope): void {
    const routine = grammar.routine(node, code);
    const role = scope && roleOf(node);
    if (routine) enter(node, routine);
    else if (scope && role === "block") block(node, scope);
    else if (scope && role === "cases") sequence(childrenOf(node), scope);
    else if (scope && role === "catch") {
      const [caught, handler] = [grammar.declared(node, code), node.lastChild as SyntaxNode];
      insert(handler.from + 1, probes.caught?.(caught[0]?.name));
      walk(handler, scope);
    } else for (const child of childrenOf(node)) walk(child, scope);
  }

  walk(grammar.parse(code).topNode);
  return { code: edited.toString(), functions, sites };
}
