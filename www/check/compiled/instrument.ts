// Puts probes into compiled code, for a trace, to measure it, or to stop a loop. Lines keep their numbers.
import type { SyntaxNode } from "@lezer/common";
import MagicString from "magic-string";
import { childrenOf, type Grammar, nodesIn, type Role, type Routine, textOf } from "./grammar.ts";
import { type Scope, scopeOf, withVariables } from "./scope.ts";

/** A place where the code reports, with the variables that can be read there. */
export interface ProbeSite extends Scope {
  index: number;
  node: SyntaxNode;
  line: number;
  /** Whether the statement that follows may change more than the call's own variables. */
  writes: boolean;
}

export interface Instrumented {
  code: string;
  functions: { name: string; line: number; parameters: string[] }[];
  sites: ProbeSite[];
}

type Around = [string, string];

/** Each gives source text with no line break. `index` is the routine's place in `functions`. */
export interface Probes {
  /** Statements at the two ends of a routine's body. `site` has its parameters. */
  enter?(index: number, site: ProbeSite, routine: Routine): string;
  exit?(routine: Routine): string;
  /** A statement before each of the learner's. */
  step?(site: ProbeSite): string;
  /** Statements after a declaration or an expression. */
  after?(node: SyntaxNode): string;
  /** A statement at the end of a block, while its variables can still be read. */
  look?(site: ProbeSite): string;
  /** A statement at the start of a loop's body. `site` is that of the loop's own step. */
  turn?(site: ProbeSite, hasOwnStep: boolean): string;
  /** Expressions, with commas between them, for each time that a `for` or a `while` comes back to its head. */
  again?(site: ProbeSite): string;
  /** What goes before and after the condition of a `do`. */
  retest?(site: ProbeSite): Around;
  /** What goes before and after a returned expression. */
  leave?(site: ProbeSite, routine: Routine, value: SyntaxNode): Around;
  /** What goes before and after a `yield`. `site` is on the line that waits for the value. */
  resume?(site: ProbeSite): Around;
  /** What goes before and after an expression that changes a variable which was declared without a value. */
  store?(name: string): Around;
  /** A statement at the start of a `catch` block, given the name of what it caught. */
  caught?(name: string | undefined): string;
}

const STATEMENTS = new Set<Role | undefined>([
  "block",
  "branch",
  "loop",
  "each",
  "label",
  "target",
  "return",
  "jump",
  "yield",
  "plain",
  "statement",
]);
const CALL = /(?<!\b(?:if|for|while|switch|return)\s*)(?<=[\w>\]]\s*)\(/;

export function instrument(code: string, grammar: Grammar, probes: Probes): Instrumented {
  const roles = new Map(
    Object.entries(grammar.roles).flatMap(([role, names]) =>
      names.split(" ").map((name) => [name, role as Role]),
    ),
  );
  const edited = new MagicString(code);
  const functions: Instrumented["functions"] = [];
  const sites: ProbeSite[] = [];
  const breaks = [...code.matchAll(/\n/g)].map(({ index }) => index);

  const roleOf = (node: SyntaxNode): Role | undefined => roles.get(node.name);
  const statementsOf = (node: SyntaxNode): SyntaxNode[] =>
    childrenOf(node).filter((child) => STATEMENTS.has(roleOf(child)));
  const lineOf = ({ from }: SyntaxNode): number => breaks.findLastIndex((at) => at < from) + 2;
  // The walk inserts in the order of the source, so texts that share a position stay in order.
  const insert = (position: number, text = ""): void => void edited.appendLeft(position, text);

  const declaring = (node: SyntaxNode, scope: Scope): Scope =>
    withVariables(scope, grammar.declared(node, code), lineOf(node));
  const fallsThrough = (node: SyntaxNode): boolean => grammar.fallsThrough?.(node, code) ?? true;
  /** The statements that the walk is inside, and of those the ones that wait for a `switch`'s value. */
  const [open, waiting]: [ProbeSite[], ProbeSite[]] = [[], []];

  function siteAt(node: SyntaxNode, scope: Scope, writes = true): ProbeSite {
    sites.push({ ...scope, index: sites.length, node, line: lineOf(node), writes });
    return sites.at(-1) as ProbeSite;
  }

  function wrap(node: SyntaxNode, around: Around | undefined, inside: () => void): void {
    insert(node.from, around?.[0]);
    inside();
    insert(node.to, around?.[1]);
  }

  function changedBy(node: SyntaxNode, { variables }: Scope) {
    const target = textOf(grammar.target?.(node), code);
    return { target, variable: variables.find(({ name }) => name === target) };
  }

  /** Looks only at a statement's own text: the statements inside it have their own steps. */
  function mayWrite(node: SyntaxNode, scope: Scope): boolean {
    if (!grammar.target) return true;
    const own = childrenOf(node).filter((child) => !STATEMENTS.has(roleOf(child)));
    const changes = own.flatMap(nodesIn).map((each) => changedBy(each, scope));
    return (
      CALL.test(own.map((child) => textOf(child, code)).join(" ")) ||
      changes.some(({ target, variable }) => target && !variable)
    );
  }

  function look(node: SyntaxNode, position: number, scope: Scope): void {
    if (probes.look && fallsThrough(node)) insert(position, probes.look(siteAt(node, scope)));
  }

  /** Gives the scope after it. */
  function statement(node: SyntaxNode, scope: Scope): Scope {
    if (roleOf(node) === "target") return statement(childrenOf(node).at(-1) as SyntaxNode, scope);
    let inner = node;
    while (roleOf(inner) === "label") inner = childrenOf(inner).at(-1) as SyntaxNode;
    const role = roleOf(inner);
    const site = siteAt(inner, scope, mayWrite(inner, declaring(inner, scope)));
    if (role !== "block") insert(node.from, probes.step?.(site));

    open.push(site);
    if (role === "loop" || role === "each") loop(inner, scope, site);
    else if (role === "branch" || role === "statement") compound(inner, scope);
    else if (role === "return") leave(inner, scope, site);
    else if (role === "yield") wrap(inner, resumed(), () => walk(inner, scope));
    else walk(inner, scope);
    open.pop();
    if (role !== "plain") return scope;
    insert(node.to, probes.after?.(inner));
    return declaring(inner, scope);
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
    look(node, node.to - 1, sequence(inner, around));
  }

  function cases(node: SyntaxNode, around: Scope): void {
    const scope = sequence(childrenOf(node), around);
    const last = statementsOf(node).at(-1);
    if (last && roleOf(last) === "plain") look(last, last.to, scope);
  }

  /** The body of an `if`, a loop or a `case` with an arrow, which may lack braces. */
  function body(node: SyntaxNode, around: Scope, opening = ""): void {
    wrap(node, [`{${opening}`, "}"], () => {
      const scope = roleOf(node) ? statement(node, around) : around;
      if (roleOf(node) !== "block") look(node, node.to, scope);
    });
  }

  function compound(node: SyntaxNode, around: Scope): void {
    const scope = declaring(node, around);
    for (const child of childrenOf(node)) {
      if (!STATEMENTS.has(roleOf(child))) walk(child, around);
      else if (roleOf(node) === "branch") body(child, scope);
      else walk(child, scope);
    }
  }

  /** A head that runs code gets a step before it does so, or its changes would land on the body's last line. */
  function loop(node: SyntaxNode, around: Scope, site: ProbeSite): void {
    const children = childrenOf(node);
    const [keyword, scope] = [children[0] as SyntaxNode, declaring(node, around)];
    if (keyword.name === "do") {
      body(children[1] as SyntaxNode, scope, probes.turn?.(site, false));
      const test = children[3] as SyntaxNode;
      const isEndless = /^\(\s*true\s*\)$/.test(textOf(test, code));
      const [before, after] = (!isEndless && probes.retest?.(siteAt(test, scope))) || [];
      wrap(test, before ? [`(${before}`, `${after})`] : undefined, () => walk(test, scope));
      return;
    }
    const head = children.slice(1, -1).flatMap((each) => (each.name === "ForSpec" ? childrenOf(each) : each));
    const isCounted = roleOf(node) === "loop";
    const again = isCounted ? probes.again?.(siteAt(node, scope, site.writes)) : undefined;
    if (again && keyword.name === "while") {
      const test = head[0] as SyntaxNode;
      edited.update(keyword.from, keyword.to, "for");
      insert(test.from + 1, ";");
      walk(test, around);
      insert(test.to - 1, `;${again}`);
    } else {
      // C++'s grammar has no node for a semicolon.
      const update = head.findLastIndex(
        (part, index) =>
          code.slice(head[index - 1]?.to, part.from).includes(";") || head[index - 1]?.name === ";",
      );
      for (const [index, part] of head.entries()) {
        if (again && index === update) insert(part.from, part.name === ")" ? again : `${again},`);
        walk(part, isCounted && index > 1 ? scope : around);
      }
    }
    body(children.at(-1) as SyntaxNode, scope, probes.turn?.(site, isCounted));
  }

  function leave(node: SyntaxNode, scope: Scope, site: ProbeSite): void {
    const value = childrenOf(node).find(({ name }) => name !== "return" && name !== ";");
    if (!value) return;
    const [before = "", after = ""] = probes.leave?.(site, scope.routine, value) ?? [];
    wrap(value, [before && ` ${before}`, after], () => walk(value, scope));
  }

  const resumed = (): Around | undefined => waiting.at(-1) && probes.resume?.(waiting.at(-1) as ProbeSite);

  function choice(node: SyntaxNode, scope: Scope): void {
    waiting.push(Object.assign(siteAt(node, scope), { line: open.at(-1)?.line ?? lineOf(node) }));
    for (const child of childrenOf(node)) walk(child, scope);
    waiting.pop();
  }

  function rule(node: SyntaxNode, scope: Scope): void {
    const inner = childrenOf(node).at(-1) as SyntaxNode;
    const givesValue = roleOf(node.parent?.parent as SyntaxNode) === "choice" && roleOf(inner) === "plain";
    if (!givesValue) {
      body(inner, scope);
      return;
    }
    const [before = "", after = ""] = resumed() ?? [];
    const site = siteAt(inner, scope);
    const step = probes.step?.(site);
    open.push(site);
    wrap(inner, step ? [`{${step}${before}yield `, `${after}}`] : undefined, () => walk(inner, scope));
    open.pop();
  }

  function enter(node: SyntaxNode, routine: Routine, around?: Scope): void {
    const scope = scopeOf(routine, around, lineOf(node));
    const site = siteAt(node, scope);
    const parameters = routine.variables.filter(({ isCaptured }) => !isCaptured).map(({ name }) => name);
    functions.push({ name: routine.name, line: site.line, parameters });
    insert(routine.prelude?.to ?? routine.body.from + 1, probes.enter?.(functions.length - 1, site, routine));
    block(routine.body, scope, routine.prelude);
    insert(routine.body.to - 1, probes.exit?.(routine));
  }

  /** Without a `scope` the code is in no routine of its own, but may still lie in one, `around`. */
  function walk(node: SyntaxNode, scope?: Scope, around = scope): void {
    const routine = grammar.routine(node, code);
    const role = scope && roleOf(node);
    const walkChildren = (): void => {
      for (const child of childrenOf(node)) walk(child, role === "deferred" ? undefined : scope, around);
    };
    if (routine) enter(node, routine, around);
    else if (!scope) walkChildren();
    else if (role === "block") block(node, scope);
    else if (role === "cases") cases(node, scope);
    else if (role === "choice") choice(node, scope);
    else if (role === "rule") rule(node, scope);
    else if (role === "catch") {
      const handler = node.lastChild as SyntaxNode;
      insert(handler.from + 1, probes.caught?.(grammar.declared(node, code)[0]?.name));
      walk(handler, declaring(node, scope));
    } else {
      const { variable } = changedBy(node, scope);
      wrap(node, variable?.isBlank ? probes.store?.(variable.name) : undefined, walkChildren);
    }
  }

  walk(grammar.parse(code).topNode);
  return { code: edited.toString(), functions, sites };
}
