// Fits a learner's Java to the harness. No rewriting here moves anything to another line.
import type { SyntaxNode } from "@lezer/common";
import MagicString from "magic-string";
import { nodesOf, textOf } from "../compiled/grammar.ts";
import type { ProbeSite, Probes } from "../compiled/instrument.ts";
import type { Switch } from "../compiled/switch.ts";
import { declarators, grammar, modifier, nameOf, typeOf } from "./grammar.ts";

const PROBE = "$stepstones.Probe";

const tick = ({ line }: ProbeSite): string => `if(--${PROBE}.fuel<0)${PROBE}.check(${line});`;

/** A loop's turns may be far slower than those that have set the pace so far. Each loop has a bit in `met`. */
const meet = ({ node, line }: ProbeSite): string =>
  /(For|While|Do)Statement$/.test(node.name) ? `if((${PROBE}.met>>${line}&1)==0)${PROBE}.meet(${line});` : "";

/** The virtual machine cannot stop a thread, so each loop and each call looks at the clock now and then. */
export const GUARDS = { enter: (_, site) => tick(site), step: meet, turn: tick } satisfies Probes;

export const COVERAGE: Probes = { ...GUARDS, step: ({ line }) => `${PROBE}.ran(${line});` };

export const SWITCH: Switch = {
  pick: `${PROBE}.pick`,
  // javac would report a copy's missing `return` at the method's end, on no copy's line.
  copy: (body, { returns = "void" }) => (returns === "void" ? body : `{if(true)${body}throw null;}`),
};

/** A file that has no public class can have any name, and can hold what were several files. */
export function withoutPublicClasses(code: string): string {
  const edited = new MagicString(code);
  for (let node = grammar.parse(code).topNode.firstChild; node; node = node.nextSibling) {
    const word = modifier(node, "public");
    if (word) edited.overwrite(word.from, word.to, " ".repeat(word.to - word.from));
  }
  return edited.toString();
}

const COMMENT_OR_LITERAL =
  /\/\/.*|\/\*[\s\S]*?\*\/|"""(?:\\[\s\S]|[^\\])*?"""|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])+'/;

function replaceInCode(code: string, pattern: RegExp, replace: (found: string) => string): string {
  const either = new RegExp(`${COMMENT_OR_LITERAL.source}|(${pattern.source})`, "gu");
  return code.replace(either, (all, found) => (found ? replace(found) : all));
}

/** `System.exit` would end the virtual machine, and what a thread throws would be lost. */
export function withStandIns(code: string): string {
  const withoutExits = replaceInCode(code, /\b(?:java\.lang\.)?System\.exit\b/, () => `${PROBE}.exit`);
  return replaceInCode(withoutExits, /(?<=\bnew +)Thread(?= *\(\s*null\b)/, () => `${PROBE}.DeepThread`);
}

/** This build of javac takes no Korean in a name, though Java does. */
export const withAsciiNames = (code: string): string =>
  replaceInCode(code, /(?![a-zA-Z])\p{L}/u, (letter) => `$u${letter.codePointAt(0)}_`);

export const withOwnNames = (text: string): string =>
  text.replace(/\$u(\d{3,6})_/g, (_, letter) => String.fromCodePoint(Number(letter)));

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

/**
 * Moves each class's static initialisers into methods that the harness runs again before each case. To load
 * the classes anew would cost far more. Gives nothing if an enum or an interface keeps state, since only that can reset it.
 */
export function withFreshStatics(code: string): string | undefined {
  const edited = new MagicString(code);
  const nodes = nodesOf(grammar.parse(code));
  const isField = ({ name }: SyntaxNode): boolean =>
    name === "FieldDeclaration" || name === "ConstantDeclaration";
  const initialisers = nodes.filter(
    (node) => node.name === "StaticInitializer" || (isField(node) && holdsState(node, code)),
  );
  if (initialisers.some(({ parent }) => parent?.parent?.name !== "ClassDeclaration")) return undefined;

  for (const members of nodes.filter(({ name }) => name === "ClassBody")) {
    const own = initialisers.filter(({ parent }) => parent?.from === members.from);
    const calls = own.map((node, index) => {
      const method = `$initialise${index}`;
      if (isField(node)) moveInitialiser(edited, node, nameOf(members.parent, code), method);
      else edited.appendRight(node.from + "static".length, ` void ${method}()`);
      return `${method}();`;
    });
    const again = `new java.lang.Runnable(){public void run(){${calls.join("")}}}`;
    if (calls.length > 0) edited.appendRight(members.to - 1, `static{${PROBE}.initialise(${again});}`);
  }
  return edited.toString();
}
