// Code as a tree that names no language, from the editor's own parser.
import type { SyntaxKind, SyntaxNode } from "#engine";
import { type Language, runtimeOf } from "./languages.ts";

/** Every node, each before its children. Offsets count UTF-16 units. */
export function syntaxOf(code: string, language: Language): SyntaxNode[] {
  const { grammar, kinds } = runtimeOf(language);
  const kindOf = new Map(
    Object.entries(kinds).flatMap(([kind, names]) =>
      names.split(" ").map((name) => [name, kind as SyntaxKind]),
    ),
  );
  const nodes: SyntaxNode[] = [];
  const open: number[] = [];
  grammar.parser.parse(code).iterate({
    enter({ name, from, to }) {
      nodes.push({ kind: kindOf.get(name) ?? "other", from, to, parent: open.at(-1) });
      open.push(nodes.length - 1);
    },
    leave: () => void open.pop(),
  });
  return nodes;
}
