// What is put into a learner's C++. native/harness.h and native/tracer.h define what it calls.
import type { SyntaxNode } from "@lezer/common";
import MagicString from "magic-string";
import { ancestorsOf, childrenOf, lineAt, nodesOf, textOf, type Variable } from "../compiled/grammar.ts";
import type { ProbeSite, Probes } from "../compiled/instrument.ts";
import type { Switch } from "../compiled/switch.ts";
import { blanksOf, classNameOf, declared, grammar } from "./grammar.ts";
import { hidingTeller } from "./hiding.ts";
import { mapTokens } from "./tokens.ts";

const [HARNESS, TRACE] = ["::stepstones::", "::stepstones::trace::"];

/** They keep the running line and the lines that have run, count and time the work, and let the page stop a loop. */
export function guards(code: string) {
  const hides = hidingTeller(code);
  return {
    enter: (_: number, { line }: ProbeSite) =>
      `${HARNESS}Visit<true> stepstones_call(${line},${HARNESS}stepstones_line);`,
    step: ({ line, node }: ProbeSite) =>
      `${HARNESS}at(${line});${hides(node) ? `${HARNESS}clockIn(${line});` : ""}`,
    turn: ({ line, node }: ProbeSite) => `${HARNESS}Visit<${hides(node)}> stepstones_turn(${line},${line});`,
    after: (node: SyntaxNode) =>
      blanksOf(node, code)
        .map(({ name, rank = 0 }) => `${HARNESS}leaveBlank(&${name}${"[0]".repeat(rank)}, sizeof ${name});`)
        .join(""),
  } satisfies Probes;
}

/** A `goto` can make a loop too. */
export const withGuardedJumps = (code: string): string =>
  mapTokens(code, (token) => (token === "goto" ? `for (${HARNESS}tick();;) goto` : token));

function watch({ name, read = name, rank = 0 }: Variable): string {
  if (rank === 0) return `${TRACE}watch(${read})`;
  const inner = (depth: number): string => read + "[0]".repeat(depth);
  const lengths = Array.from({ length: rank }, (_, depth) => {
    const item = `sizeof ${inner(depth + 1)}`;
    return `${item} ? sizeof ${inner(depth)} / ${item} : 0`;
  });
  return `${TRACE}watchArray(&${inner(rank)}, ${lengths.join()})`;
}

/** On the `unread` lines the grammar has taken something else for a variable, so they show none. */
export function tracing(code: string, unread: Set<number | undefined>): Probes {
  const guard = guards(code);
  const report = (event: string, site: ProbeSite): string => {
    if (unread.has(site.line)) site.variables = [];
    return [...site.variables.map(watch), `${TRACE}${event}(${site.index})`].join();
  };
  const again = (site: ProbeSite): string => `${HARNESS}at(${site.line}),${report("step", site)}`;
  return {
    enter: (index, site) =>
      `${guard.enter(index, site)}${TRACE}Call stepstones_traced(${index});${report("look", site)};`,
    step: (site) => `${guard.step(site)}${report("step", site)};`,
    after: guard.after,
    look: (site) => `${report("look", site)};`,
    // The loop's own variable may hide one of the site's, so the page reads them where they last were.
    turn: (site, hasOwnStep) => guard.turn(site) + (hasOwnStep ? "" : `${TRACE}turn(${site.index});`),
    again,
    retest: (site) => [`${again(site)},`, ""],
    leave(site, { returns }, value) {
      const isList = value.name === "InitializerList";
      if (returns === "void" || unread.has(site.line)) return ["", ""];
      if (!returns)
        return isList || /^(NULL|Number)$/.test(value.name) ? ["", ""] : [`(${TRACE}Returning(), (`, "))"];
      const [open, close] = isList ? ["", ""] : ["(", ")"];
      return [`${TRACE}returned<${returns}>(${open}`, `${close})`];
    },
  };
}

/** A method that shows a class's fields, those of its bases first. */
function fieldsMethod(list: SyntaxNode, code: string): string {
  const clause = list.parent?.getChild("BaseClassClause");
  const bases = (clause ? childrenOf(clause) : [])
    .filter(({ name }) => /^(Scoped)?TypeIdentifier$|^TemplateType$/.test(name))
    .map((base) => `${TRACE}inherited<${textOf(base, code).replace(/\s+/g, " ")}>(*this);`);
  const fields = list
    .getChildren("FieldDeclaration")
    .filter((field) => !field.getChild("static"))
    .flatMap((field) => declared(field, code))
    .map(({ name }) => `${TRACE}field("${classNameOf(list.parent, code)}.${name}", this->${name});`);
  return `public: void stepstones_fields() const {${[...bases, ...fields].join("")}}`;
}

/** The globals that a declaration defines. A class's static is named like `Tally.best`, unless it has `solution`. */
function globalsOf(node: SyntaxNode, code: string): (Variable & { key: string })[] {
  const around = ancestorsOf(node);
  const isInside = (kind: RegExp): boolean => around.some(({ name }) => kind.test(name));
  const isMember = node.name === "FieldDeclaration";
  if (!isMember && (node.name !== "Declaration" || isInside(/^FieldDeclarationList$/))) return [];
  if (isInside(/^(FunctionDefinition|LambdaExpression|TemplateDeclaration)$/)) return [];
  const owner = node.parent?.parent;
  const name = textOf(owner?.getChild("TypeIdentifier") ?? owner?.getChild("Identifier"), code);
  const prefix = name && !/\bsolution\s*\(/.test(textOf(owner, code)) ? `${name}.` : "";
  // A static that is declared and never defined would not link.
  const isDefined = (each: Variable): boolean =>
    Boolean(node.getChild("inline")) || new RegExp(`\\b${name}\\s*::\\s*${each.name}\\b`).test(code);
  const isState = node.getChild("static") && !node.getChild("const") && !node.getChild("constexpr");
  return declared(node, code)
    .filter((each) => !isMember || (isState && isDefined(each)))
    .map((each) => ({
      ...each,
      key: prefix + each.name,
      read: around.length > 1 ? each.name : `::${each.name}`,
    }));
}

/** Has each global report itself as the program starts, and gives each class a method that shows its fields. */
export function withFields(code: string, unread: Set<number | undefined>): string {
  const edited = new MagicString(code);
  for (const node of nodesOf(grammar.parse(code))) {
    if (node.name === "FieldDeclarationList" && node.parent?.name !== "UnionSpecifier")
      edited.appendLeft(node.to - 1, fieldsMethod(node, code));
    for (const each of globalsOf(node, code)) {
      if (unread.has(lineAt(code, node.to))) continue;
      const report = `(${watch({ name: each.name, read: each.read })}, ${TRACE}global("${each.key}"))`;
      edited.appendLeft(node.to, `static inline const bool stepstones_global_${each.name} = ${report};`);
    }
  }
  return edited.toString();
}

let copies = 0;

export const SWITCH: Switch = {
  pick: `${HARNESS}pick`,
  // A label may appear only once in a function.
  copy(body) {
    const labels = new Set([...body.matchAll(/\bgoto\s+(\w+)/g)].map(([, label]) => label));
    copies++;
    return mapTokens(body, (token) => (labels.has(token) ? `${token}_${copies}` : token));
  },
};
