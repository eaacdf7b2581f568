// This javac keeps no names of local variables, so a null pointer's message says `<local3>`. To find the name,
// the code is compiled again with a marker before each use of a variable near that line.
import type { SyntaxNode } from "@lezer/common";
import MagicString from "magic-string";
import { lineAt, nodesOf, textOf } from "../compiled/grammar.ts";
import type { CompileResult } from "../compiled/programs.ts";
import { grammar } from "./grammar.ts";
import type { Classes } from "./javac.ts";

/** The high byte of each marker. Its low byte is the place of a name in the list. */
const MARK = 0x7a;
const [SIPUSH, IF_ICMPNE, GETFIELD] = [0x11, 0xa0, 0xb4];
/** `iload` to `aload` take their slot from the next byte. The twenty after them load slots 0 to 3, by turns. */
const [FIRST_LOAD, FIRST_SHORT_LOAD, LAST_LOAD] = [0x15, 0x1a, 0x2d];

/** Whether the name stands for a variable's value, and not for a method, a field of something, or a target. */
function isRead(node: SyntaxNode): boolean {
  const parent = node.parent as SyntaxNode;
  const isFirst = parent.from === node.from;
  if (parent.name === "AssignmentExpression") return !isFirst;
  if (parent.name === "FieldAccess") return isFirst;
  return !/^(UpdateExpression|MethodName|MethodReference|SwitchLabel)$/.test(parent.name);
}

const holds = ({ from, to }: SyntaxNode, source: string, line: number): boolean =>
  lineAt(source, from) <= line && line <= lineAt(source, to);

/** Those of the method around the line. A lambda's are not known, since what it captures comes before them. */
function parametersAt(source: string, line: number): string[] {
  const around = nodesOf(grammar.parse(source)).filter((node) => holds(node, source, line));
  if (around.some(({ name }) => name === "LambdaExpression")) return [];
  const method = around.findLast(({ name }) => name === "MethodDeclaration");
  return (method && grammar.routine(method, source)?.variables.map(({ name }) => name)) ?? [];
}

/** The source with its markers, and the name behind each. */
function marked(source: string, line: number): { code: string; names: string[] } {
  const nodes = nodesOf(grammar.parse(source));
  const defined = nodes.filter(
    ({ name, parent }) =>
      name === "Definition" && !/^(Class|Enum|Interface|Record)Decl/.test(parent?.name ?? ""),
  );
  const variables = new Set(defined.map((node) => textOf(node, source)));
  const isNear = (node: SyntaxNode | null): boolean =>
    node !== null &&
    !/(Statement|Block)$/.test(node.name) &&
    (holds(node, source, line) || isNear(node.parent));
  const uses = nodes
    .filter(
      (node) =>
        node.name === "Identifier" && variables.has(textOf(node, source)) && isRead(node) && isNear(node),
    )
    .slice(0, 256);
  const edited = new MagicString(source);
  const names = uses.map((node, index) => {
    const name = textOf(node, source);
    edited.update(node.from, node.to, `($stepstones.Probe.pick==${(MARK << 8) + index}?${name}:${name})`);
    return name;
  });
  return { code: edited.toString(), names };
}

/** The names that the marked code loads from each slot. A lambda on the same line has slots of its own. */
function namesBySlot(classes: Classes, names: string[]): Map<number, Set<string>> {
  const slots = new Map<number, Set<string>>();
  for (const bytes of classes.values()) {
    for (let at = 0; at < bytes.length; at++) {
      if (bytes[at] !== SIPUSH || bytes[at + 1] !== MARK) continue;
      const [index = 0, jump, , , load = 0, next = 0] = bytes.subarray(at + 2);
      if (jump !== IF_ICMPNE || load < FIRST_LOAD || load > LAST_LOAD) continue;
      const slot = load < FIRST_SHORT_LOAD ? next : (load - FIRST_SHORT_LOAD) % 4;
      const name = load >= FIRST_SHORT_LOAD && next === GETFIELD ? "this" : (names[index] as string);
      slots.set(slot, (slots.get(slot) ?? new Set<string>()).add(name));
    }
  }
  return slots;
}

/** The message with its names, or else without the part that would need one. */
function withLocalNames(message: string, slots: Map<number, Set<string>>): string {
  const named = message.replace(/<local(\d+)>/g, (unnamed, slot) => {
    const [name = unnamed, other] = slots.get(Number(slot)) ?? [];
    return other ? unnamed : name;
  });
  return named.replace(/ because "[^"]*<(local|parameter).*/, "");
}

/** Gives the function that names the variables in a message from a line of `source`. It compiles once for each line. */
export function localNamer(
  source: string,
  build: (source: string) => CompileResult<Classes>,
): (message: string, line: number) => string {
  const known = new Map<number, Map<number, Set<string>>>();
  const slotsAt = (line: number): Map<number, Set<string>> => {
    const { code, names } = marked(source, line);
    const built = build(code);
    return "program" in built ? namesBySlot(built.program, names) : new Map();
  };
  return (thrown, line) => {
    if (!/<(local|parameter)\d/.test(thrown)) return thrown;
    const message = thrown.replace(
      /<parameter(\d+)>/g,
      (unnamed, place) => parametersAt(source, line)[place - 1] ?? unnamed,
    );
    const slots = known.get(line) ?? slotsAt(line);
    known.set(line, slots);
    return withLocalNames(message, slots);
  };
}
