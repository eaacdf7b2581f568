// Which statements can hide work. In C++ even `a = b` can, so a statement is cleared only if it is seen to be plain.
import type { SyntaxNode } from "@lezer/common";
import { nodesOf, ownNodesOf, textOf } from "../compiled/grammar.ts";
import { declared, grammar, nameOf } from "./grammar.ts";

/** A type of number, such as `const unsigned long long`. */
const NUMBER = String.raw`(?:\b(?:const|unsigned|signed|short|long|int|char|bool|float|double|u?int\d+_t)\b\s*)+`;
/** Another name for one, as in `typedef long long ll;` or `using ll = long long;`. */
const NUMBER_ALIAS = new RegExp(
  String.raw`\btypedef\s+${NUMBER}(\w+)\s*;|\busing\s+(\w+)\s*=\s*${NUMBER};`,
  "g",
);
/** Methods that take no longer on a large container. */
const QUICK_METHODS = /^(size|length|empty|c?r?(begin|end)|front|back|top)$/;
/** Those of them that give an item, which may itself be large. */
const ITEM_METHODS = /^(front|back|top)$/;
/** Functions that are quick on numbers. Any other argument marks the statement by itself. */
const QUICK_FUNCTIONS = /^(std::)?(min|max|abs|swap|STEPSTONES_WIDE)$/;

export function hidingTeller(code: string): (statement: SyntaxNode) => boolean {
  const nodes = nodesOf(grammar.parse(code));
  const text = (node: SyntaxNode | null | undefined): string => textOf(node, code);
  const aliases = [...code.matchAll(NUMBER_ALIAS)].map(([, one, other]) => one ?? other);
  const number = `(?:${[NUMBER, ...aliases].join("|")})`;
  /** The variables of which some declaration has another type. */
  const namesBesides = (type: string): Set<string> =>
    new Set(
      nodes
        .filter(
          (node) => node.getChild("Type") && !new RegExp(`^(${type})$`).test(text(node.getChild("Type"))),
        )
        .flatMap((node) => declared(node, code).map(({ name }) => name)),
    );
  /** To copy or compare one of these may take long. */
  const mayBeLarge = namesBesides(number);
  /** These are not flat lists of numbers, so even one item may take long to find or to copy. */
  const mayHaveLargeItems = namesBesides(
    String.raw`${number}|(std::)?(string|(vector|deque)\s*<\s*${number}>)`,
  );
  const learners = new Set(
    nodes.filter(({ name }) => name === "FunctionDefinition").map((node) => nameOf(node, code)),
  );

  function hides(node: SyntaxNode): boolean {
    const { name, parent, firstChild, prevSibling } = node;
    if (name === "CallExpression") {
      const callee = text(firstChild);
      return firstChild?.name === "FieldExpression"
        ? !QUICK_METHODS.test(text(firstChild.lastChild))
        : !QUICK_FUNCTIONS.test(callee) && !learners.has(callee);
    }
    if (!/^(Field)?Identifier$/.test(name)) return name === "NewExpression";
    if (parent?.name === "SubscriptExpression" && !prevSibling) return mayHaveLargeItems.has(text(node));
    const hasQuickMethod = parent?.name === "FieldExpression" && QUICK_METHODS.test(text(parent.lastChild));
    return hasQuickMethod
      ? ITEM_METHODS.test(text(parent.lastChild)) && mayHaveLargeItems.has(text(node))
      : mayBeLarge.has(text(node));
  }
  return (statement) => ownNodesOf(statement).some(hides);
}
