// What is put into a learner's Java for a trace. harness/Tracer.java defines what it calls.
import type { SyntaxNode } from "@lezer/common";
import MagicString from "magic-string";
import { ancestorsOf, nodesIn, nodesOf, textOf } from "../compiled/grammar.ts";
import { type Instrumented, instrument, type ProbeSite, type Probes } from "../compiled/instrument.ts";
import { grammar, modifier, nameOf } from "./grammar.ts";
import { withAsciiNames } from "./rewrite.ts";

const TRACER = "$stepstones.Tracer";

/** javac refuses to read a variable that may have no value, so each of its values is also kept under this name. */
const copyOf = (name: string): string => `$copy_${name}`;

const report = (site: ProbeSite, event: string): string[] => [
  ...site.variables.map(
    ({ name, read = name, isBlank }) => `${TRACER}.value(${isBlank ? copyOf(name) : read})`,
  ),
  `${TRACER}.${event}(${site.index}${event === "look" ? "" : `,${site.writes}`})`,
];
const statements = (site: ProbeSite, event: string): string => `${report(site, event).join(";")};`;

const probes = (code: string): Probes => ({
  enter: (index, site) => `${TRACER}.enter(${index});${statements(site, "look")}try{`,
  exit: () => `}catch(Throwable $thrown){${TRACER}.unwind();throw $thrown;}finally{${TRACER}.exit();}`,
  step: (site) => statements(site, "step"),
  look: (site) => statements(site, "look"),
  turn: (site, hasOwnStep) => (hasOwnStep ? "" : statements(site, "turn")),
  again: (site) => report(site, "step").join(),
  // With `||`, what the condition assigns still counts as assigned after the loop.
  retest: (site) => [`${TRACER}.retest(${site.index})||`, ""],
  // A constant narrows to the result's type only when it is returned directly.
  leave: (_, { returns = "" }) => [
    `${/^(byte|short|char)$/.test(returns) ? `(${returns})` : ""}${TRACER}.result(`,
    ")",
  ],
  resume: (site) => [
    `{boolean $failed${site.index}=false;try{`,
    `}catch(Throwable $thrown){$failed${site.index}=true;throw $thrown;}finally{if(!$failed${site.index}){${statements(site, "step")}}}}`,
  ],
  after: (node) =>
    grammar
      .declared(node, code)
      .map(({ name, isBlank }) => (isBlank ? `Object ${copyOf(name)}=${TRACER}.ABSENT;` : ""))
      .join(""),
  store: (name) => [`${TRACER}.first(`, `,${copyOf(name)}=${name})`],
  caught: (name) => `${TRACER}.caught(${name});`,
});

const isType = ({ name }: SyntaxNode): boolean => /^(Class|Enum|Record|Interface)Declaration$/.test(name);

function membersOf(type: SyntaxNode): SyntaxNode[] {
  const body = type.lastChild as SyntaxNode;
  const members = body.getChild("EnumBodyDeclarations") ?? body;
  return ["FieldDeclaration", "ConstantDeclaration", "StaticInitializer", "MethodDeclaration"].flatMap(
    (name) => members.getChildren(name),
  );
}

/** Whether nothing could tell if the class were initialised before its first use. */
function isInert(type: SyntaxNode, statics: SyntaxNode[], learners: Set<string>, code: string): boolean {
  const nodes = statics.flatMap(nodesIn);
  const own = new Set(nodes.filter(({ name }) => name === "Definition").map((each) => textOf(each, code)));
  const mayRunCode = (node: SyntaxNode): boolean => {
    const text = textOf(node, code);
    if (node.name === "ObjectCreationExpression")
      return learners.has(/^new\s+([^\s<(]+)/.exec(text)?.[1] ?? "");
    if (node.name === "Identifier") return !own.has(text) && !/^(Integer|Long|M(AX|IN)_VALUE)$/.test(text);
    return /^(StaticInitializer|MethodInvocation|ClassBody)$/.test(node.name);
  };
  return type.name !== "EnumDeclaration" && !type.getChild("Superclass") && !nodes.some(mayRunCode);
}

/** Has each class with statics report itself once it is initialised. Inert ones are reported from the start. */
function withStatics(code: string): string {
  const edited = new MagicString(code);
  const types = nodesOf(grammar.parse(code)).filter(isType);
  const learners = new Set(types.map((type) => nameOf(type, code)));
  const append = (type: SyntaxNode, names: string[]): void => {
    const watch = `${TRACER}.watch(${[`${nameOf(type, code)}.class`, ...names].join()});`;
    edited.appendLeft(type.to - 1, `;static{${watch}}`);
  };
  const [inert, mains]: [string[], SyntaxNode[]] = [[], []];
  for (const type of types) {
    const members = membersOf(type);
    const isMethod = ({ name }: SyntaxNode): boolean => name === "MethodDeclaration";
    const statics = members.filter(
      (each) => !isMethod(each) && (each.name !== "FieldDeclaration" || modifier(each, "static")),
    );
    const path = [type, ...ancestorsOf(type)].reverse();
    const isLocal = path.some(({ name }) => name === "Block" || name === "ObjectCreationExpression");
    // An interface cannot have an initialiser block.
    const isInterface = type.name === "InterfaceDeclaration";
    if (isInterface && (isLocal || !isInert(type, statics, learners, code))) continue;
    const hasSolution = members.some((each) => isMethod(each) && nameOf(each, code) === "solution");
    if (hasSolution && !isInterface) mains.push(type);
    else if (statics.length === 0) continue;
    else if (isLocal || !isInert(type, statics, learners, code)) append(type, []);
    else
      inert.push(
        `"${withAsciiNames(
          path
            .filter(isType)
            .map((each) => nameOf(each, code))
            .join("$"),
        )}"`,
      );
  }
  for (const main of mains) append(main, inert);
  return edited.toString();
}

export function withTracing(code: string): Instrumented {
  const watched = withStatics(code);
  return instrument(watched, grammar, probes(watched));
}
