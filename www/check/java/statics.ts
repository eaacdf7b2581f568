// Gives each case fresh statics, without loading a learner's classes anew.
import type { SyntaxNode } from "@lezer/common";
import MagicString from "magic-string";
import { ancestorsOf, nodesIn, nodesOf, textOf } from "../compiled/grammar.ts";
import { declarators, grammar, modifier, nameOf, typeOf } from "./grammar.ts";
import { PROBE } from "./rewrite.ts";

const isField = ({ name }: SyntaxNode): boolean =>
  name === "FieldDeclaration" || name === "ConstantDeclaration";

/** Whether a field is static and can change, or can hold something that can. */
function holdsState(field: SyntaxNode, code: string): boolean {
  const isShared = field.name === "ConstantDeclaration";
  const isFinal = isShared || modifier(field, "final");
  const isPlainValue =
    /^([a-z]+|String)$/.test(textOf(typeOf(field), code)) &&
    !declarators(field).some((each) => each.getChild("Dimension"));
  return (isShared || modifier(field, "static") !== undefined) && !(isFinal && isPlainValue);
}

function zeroOf(type: string): string {
  if (type === "boolean") return "false";
  return /^[a-z]+$/.test(type) ? "0" : "null";
}

/** Turns `static T a = x, b;` into the bare fields, and a method in which that text declares local variables. */
function moveInitialiser(edited: MagicString, field: SyntaxNode, owner: string, method: string): void {
  const code = edited.original;
  const type = typeOf(field) as SyntaxNode;
  const typeText = textOf(type, code).replace(/\s+/g, " ");
  const parts = declarators(field).map((each) => {
    const name = nameOf(each, code);
    const dimensions = "[]".repeat(each.getChildren("Dimension").length);
    const value = each.getChild("AssignOp") ? name : zeroOf(typeText + dimensions);
    return { declaration: name + dimensions, assignment: `${owner}.${name}=${value};` };
  });
  const final = modifier(field, "final");
  if (final) edited.remove(final.from, final.to);
  const declarations = parts.map(({ declaration }) => declaration).join();
  edited.appendRight(type.from, `${typeText} ${declarations};private static void ${method}(){`);
  edited.appendLeft(field.to, `${parts.map(({ assignment }) => assignment).join("")}}`);
}

/** Whether to run these again, in their order, is as good as to load their classes anew. */
function canRepeat(initialisers: SyntaxNode[], nodes: SyntaxNode[], code: string): boolean {
  // Several classes are initialised in the order in which a case first uses them.
  const isOneClass = initialisers.every(
    ({ parent }) =>
      parent?.parent?.name === "ClassDeclaration" && parent.from === initialisers[0]?.parent?.from,
  );
  // The learner's own code, or a block, could reach a later field before that is set again.
  const learners = new Set(
    nodes
      .filter(({ name }) => /^(Method|Class|Enum|Record)Declaration$/.test(name))
      .map((each) => nameOf(each, code)),
  );
  const runsLearners = (node: SyntaxNode): boolean =>
    (node.name === "Identifier" || node.parent?.name === "ObjectCreationExpression") &&
    learners.has(textOf(node, code).replace(/\s*<.*/s, ""));
  const firstBlock = initialisers.find((node) => !isField(node))?.from ?? code.length;
  const mayLookAhead =
    initialisers.flatMap(nodesIn).some(runsLearners) ||
    initialisers.some((node) => isField(node) && node.from > firstBlock);
  // An enum's constants keep their fields, and the grammar may have missed one where it is lost.
  const mayHideState = nodes.some(
    (node) =>
      node.type.isError || (isField(node) && ancestorsOf(node).some(({ name }) => name === "EnumBody")),
  );
  return isOneClass && !mayLookAhead && !mayHideState;
}

/**
 * Moves the static initialisers into methods that the harness runs again before each case. To load the classes
 * anew costs five times as much as a small case, so it is left for when this gives nothing.
 */
export function withFreshStatics(code: string): string | undefined {
  const nodes = nodesOf(grammar.parse(code));
  const initialisers = nodes.filter(
    (node) => node.name === "StaticInitializer" || (isField(node) && holdsState(node, code)),
  );
  if (!canRepeat(initialisers, nodes, code)) return undefined;
  const members = initialisers[0]?.parent;
  if (!members) return code;

  const edited = new MagicString(code);
  const calls = initialisers.map((node, index) => {
    const method = `$initialise${index}`;
    if (isField(node)) moveInitialiser(edited, node, nameOf(members.parent, code), method);
    else edited.appendRight(node.from + "static".length, ` void ${method}()`);
    return `${method}();`;
  });
  const again = `new java.lang.Runnable(){public void run(){${calls.join("")}}}`;
  return edited.appendRight(members.to - 1, `static{${PROBE}.initialise(${again});}`).toString();
}
