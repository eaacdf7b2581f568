// Code as a tree that names no language, from the editor's own parser.
import type { SyntaxKind, SyntaxNode } from "#engine";
import { type Language, runtimeOf } from "./languages.ts";

/** Every node, each before its children. Offsets count UTF-16 units. */
export function syntaxOf(code: string, language: Language): SyntaxNode[] {
  const { grammar, parse = (text) => grammar.parser.parse(text), kinds, omitsTokens } = runtimeOf(language);
  const kindOf = new Map(
    Object.entries(kinds).flatMap(([kind, names]) =>
      names.split(" ").map((name) => [name, kind as SyntaxKind]),
    ),
  );
  const nodes: SyntaxNode[] = [];
  const open: number[] = [];
  /** Adds the tokens that stand between two nodes. */
  const fill = (from: number, to: number): void => {
    for (const { index, 0: token } of omitsTokens ? code.slice(from, to).matchAll(/\S+/g) : [])
      nodes.push({ kind: "other", from: from + index, to: from + index + token.length, parent: open.at(-1) });
  };
  parse(code).iterate({
    enter({ name, from, to, node }) {
      fill(node.prevSibling?.to ?? node.parent?.from ?? from, from);
      const kind = kindOf.get(`${node.parent?.name}/${name}`) ?? kindOf.get(name) ?? "other";
      nodes.push({ kind, from, to, parent: open.at(-1) });
      open.push(nodes.length - 1);
    },
    leave({ to, node }) {
      fill(node.lastChild?.to ?? to, to);
      open.pop();
    },
  });
  return nodes;
}
