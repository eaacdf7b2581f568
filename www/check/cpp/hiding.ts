// Which statements can hide work. In C++ even `a = b` can, so a statement is cleared only if it is seen to be plain.
import type { SyntaxNode } from "@lezer/common";
import { nodesOf, ownNodesOf, textOf } from "../compiled/grammar.ts";
import { declared, grammar, nameOf } from "./grammar.ts";

const NUMBER = String.raw`(?:\b(?:const|unsigned|signed|short|long|int|char|bool|float|double|u?int\d+_t)\b\s*)+`;
const ALIAS = new RegExp(String.raw`\btypedef\s+${NUMBER}(\w+)\s*;|\busing\s+(\w+)\s*=\s*${NUMBER};`, "g");
/** These take no longer on a large container, and the others none on numbers. */
const QUICK_METHODS = /^(size|length|empty|c?r?(begin|end)|front|back|top)$/;
const QUICK_FUNCTIONS = /^(std::)?(min|max|abs|swap|STEPSTONES_WIDE)$/;

export function hidingTeller(code: string): (statement: SyntaxNode) => boolean {
  const nodes = nodesOf(grammar.parse(code));
  const text = (node: SyntaxNode | null | undefined): string => textOf(node, code);
  const aliases = [...code.matchAll(ALIAS)].map(([, one, other]) => one ?? other);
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
  const wholes = namesBesides(number);
  const nests = namesBesides(String.raw`${number}|(std::)?(string|(vector|deque)\s*<\s*${number}>)`);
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
    if (parent?.name === "SubscriptExpression" && !prevSibling) return nests.has(text(node));
    const isAsked = parent?.name === "FieldExpression" && QUICK_METHODS.test(text(parent.lastChild));
    return isAsked
      ? /^(front|back|top)$/.test(text(parent.lastChild)) && nests.has(text(node))
      : wholes.has(text(node));
  }
  return (statement) => ownNodesOf(statement).some(hides);
}
