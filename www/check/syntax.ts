// Code as a tree that names no language, from the editor's own parser.
import type { SyntaxKind, SyntaxNode } from "#engine";
import { type Language, runtimeOf } from "./languages.ts";

/** Every node, each before its children. Offsets count UTF-16 units. */
export function syntaxOf(code: string, language: Language): SyntaxNode[] {
  const { grammar, parse = (text) => grammar.parser.parse(text), kinds } = runtimeOf(language);
  const kindOf = new Map(
    Object.entries(kinds).flatMap(([kind, names]) =>
      names.split(" ").map((name) => [name, kind as SyntaxKind]),
    ),
  );
  const nodes: SyntaxNode[] = [];
  const open: number[] = [];
  parse(code).iterate({
    enter({ name, from, to, node }) {
      const kind = kindOf.get(`${node.parent?.name}/${name}`) ?? kindOf.get(name) ?? "other";
      nodes.push({ kind, from, to, parent: open.at(-1) });
      open.push(nodes.length - 1);
    },
    leave: () => void open.pop(),
  });
  return nodes;
}
