// What is put into a learner's C++. native/harness.h and native/tracer.h define what it calls.
import type { SyntaxNode } from "@lezer/common";
import MagicString from "magic-string";
import { nodesOf, type Variable } from "../compiled/grammar.ts";
import type { Probes, Site } from "../compiled/instrument.ts";
import type { Switch } from "../compiled/switch.ts";
import { blanksOf, declared, grammar } from "./grammar.ts";
import { mapTokens } from "./tokens.ts";

const [HARNESS, TRACE] = ["::stepstones::", "::stepstones::trace::"];

/** They keep the running line and the lines that have run, and let the page stop a loop. */
export const guards = (code: string) =>
  ({
    enter: () => `${HARNESS}Visit stepstones_call;`,
    step: ({ line }: Site) => `${HARNESS}at(${line});`,
    turn: ({ line }: Site) => `${HARNESS}Visit stepstones_turn(${line});`,
    after: (node: SyntaxNode) =>
      blanksOf(node, code)
        .map(({ name, rank = 0 }) => `${HARNESS}leaveBlank(&${name}${"[0]".repeat(rank)}, sizeof ${name});`)
        .join(""),
  }) satisfies Probes;

/** A `goto` can make a loop too. */
export const withGuardedJumps = (code: string): string =>
  mapTokens(code, (token) => (token === "goto" ? `for (${HARNESS}tick();;) goto` : token));

function show({ name, read = name, rank = 0 }: Variable): string {
  if (rank === 0) return `${TRACE}show(${read})`;
  const inner = (depth: number): string => read + "[0]".repeat(depth);
  const lengths = Array.from({ length: rank }, (_, depth) => {
    const item = `sizeof ${inner(depth + 1)}`;
    return `${item} ? sizeof ${inner(depth)} / ${item} : 0`;
  });
  return `${TRACE}showArray(&${inner(rank)}, ${lengths.join()})`;
}

/** On the `unread` lines the grammar has taken something else for a variable, so they show none. */
export function tracing(code: string, unread: Set<number | undefined>): Probes {
  const guard = guards(code);
  const report = (event: string, site: Site): string => {
    if (unread.has(site.line)) site.variables = [];
    return [...site.variables.map(show), `${TRACE}${event}(${site.index})`].join();
  };
  return {
    enter: (index, site) =>
      `${guard.enter()}${TRACE}Call stepstones_traced(${index});${report("look", site)};`,
    step: (site) => `${guard.step(site)}${report("step", site)};`,
    after: guard.after,
    look: (site) => `${report("look", site)};`,
    turn: (site) => `${guard.turn(site)}${TRACE}turn(${site.index});`,
    leave(site, { returns }, value) {
      const isList = value.name === "InitializerList";
      if (returns === "void" || unread.has(site.line)) return ["", ""];
      if (!returns)
        return isList || /^(NULL|Number)$/.test(value.name) ? ["", ""] : [`(${TRACE}Returning(), (`, "))"];
      const [open, close] = isList ? ["", ""] : ["(", ")"];
      return [`${TRACE}returned<${returns}>(${open}`, `${close}).after((${report("look", site)}))`];
    },
  };
}

/** Gives each class a method that shows its fields. */
export function withFields(code: string): string {
  const edited = new MagicString(code);
  for (const list of nodesOf(grammar.parse(code)).filter(({ name }) => name === "FieldDeclarationList")) {
    if (list.parent?.name === "UnionSpecifier") continue;
    const fields = list.getChildren("FieldDeclaration").filter((field) => !field.getChild("static"));
    const shown = fields
      .flatMap((field) => declared(field, code))
      .map(({ name }) => `${TRACE}field("${name}", this->${name});`);
    edited.appendLeft(list.to - 1, `public: void stepstones_fields() const {${shown.join("")}}`);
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
