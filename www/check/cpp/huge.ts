// Clang writes out every zero of a global array, so a huge one is moved to pages that are added as the run starts.
import type { SyntaxNode } from "@lezer/common";
import MagicString from "magic-string";
import { childrenOf, textOf } from "../compiled/grammar.ts";
import { grammar } from "./grammar.ts";

const MOST_ITEMS = 4_000_000;
/** A name, its lengths, and at most a zero to start with. */
const ZEROED_ARRAY = /^(\w+)\s*((?:\[[^\]]+\]\s*)+)(?:=?\s*\{[{\s]*(?:0|false)?[,}\s]*\})?$/;

/** Roughly: the largest number that the expression holds or names. */
function magnitude(expression: string, code: string): number {
  const values = (expression.replaceAll("'", "").match(/\d\s*<<\s*\d+|[\w.]+/g) ?? []).map((token) => {
    const shift = /<<\s*(\d+)/.exec(token)?.[1];
    const named = /^[a-z_]\w*$/i.test(token) && new RegExp(`\\b${token}\\s*=([^;,]*)`).exec(code)?.[1];
    return shift ? 2 ** Number(shift) : named ? magnitude(named, "") : Number.parseFloat(token) || 1;
  });
  return Math.max(1, ...values);
}

export function withPagedArrays(code: string): string {
  const edited = new MagicString(code);
  const isMovable = (declaration: SyntaxNode): boolean =>
    !["extern", "const", "constexpr"].some((word) => declaration.getChild(word));
  for (const node of grammar
    .parse(code)
    .topNode.getChildren("Declaration")
    .filter(isMovable)
    .flatMap(childrenOf)) {
    const [text, name, lengths] = ZEROED_ARRAY.exec(textOf(node, code)) ?? [];
    if (!lengths || text?.includes("\n")) continue;
    const items = lengths.split("]").reduce((product, length) => product * magnitude(length, code), 1);
    if (items > MOST_ITEMS) edited.update(node.from, node.to, `(&${name})${lengths} = ::stepstones::Pages()`);
  }
  return edited.toString();
}
