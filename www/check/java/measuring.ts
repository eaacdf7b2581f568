// What is put into a learner's Java to measure it. harness/Meter.java and harness/Scale.java define what it calls.
import type { SyntaxNode } from "@lezer/common";
import MagicString from "magic-string";
import { childrenOf, nodesOf, ownNodesOf, textOf } from "../compiled/grammar.ts";
import { type Instrumented, instrument, type ProbeSite } from "../compiled/instrument.ts";
import { grammar, typeOf } from "./grammar.ts";
import { GUARDS } from "./rewrite.ts";

const [METER, SCALE] = ["$stepstones.Meter", "$stepstones.Scale"];

/** What the library takes a lambda without a result for. */
const VOID_TAKER = /\b(forEach\w*|ifPresent\w*|peek|Thread|Runnable|\w*Consumer)\b/;

/** Goes by the call or the declaration around the lambda. */
function seemsVoid({ parent }: SyntaxNode, code: string): boolean {
  const taker =
    parent?.name === "VariableDeclarator" ? typeOf(parent.parent as SyntaxNode) : parent?.prevSibling;
  return VOID_TAKER.test(textOf(taker, code));
}

/** Only a block can take probes. Whether it must `return` is a guess, so the result may not compile. */
export function withBlockLambdas(code: string): string {
  const edited = new MagicString(code);
  for (const lambda of nodesOf(grammar.parse(code)).filter(({ name }) => name === "LambdaExpression")) {
    const body = childrenOf(lambda).at(-1) as SyntaxNode;
    if (body.name === "Block") continue;
    edited.appendLeft(body.from, seemsVoid(lambda, code) ? "{" : "{return ").appendLeft(body.to, ";}");
  }
  return edited.toString();
}

/** Tells whose code a statement calls. To make an object or to join strings is to call the library. */
function calleeTeller(code: string): (site: ProbeSite) => "library" | "learner" | undefined {
  const definitions = nodesOf(grammar.parse(code)).filter(({ name }) => name === "Definition");
  const namesOf = (test: (definition: SyntaxNode) => boolean): Set<string> =>
    new Set(definitions.filter(test).map((each) => textOf(each, code)));
  const methods = namesOf(({ parent }) => parent?.name === "MethodDeclaration");
  const texts = namesOf((definition) => {
    const { parent, from } =
      definition.parent?.name === "VariableDeclarator" ? definition.parent : definition;
    return (
      /\b(String|var)\b/.test(code.slice(parent?.from, from)) || /^(Lambda|Inferred)/.test(`${parent?.name}`)
    );
  });
  const isLearners = ({ firstChild }: SyntaxNode): boolean =>
    firstChild?.name === "MethodName" && methods.has(textOf(firstChild, code));
  const mayBeText = (node: SyntaxNode): boolean =>
    /^(StringLiteral|TextBlock)$/.test(node.name) || texts.has(textOf(node, code));
  return ({ node }) => {
    const own = ownNodesOf(node);
    const calls = own.filter(({ name }) =>
      /^(MethodInvocation|(Object|Array)CreationExpression)$/.test(name),
    );
    const joins = own.some((each) => /^\+=?$/.test(textOf(each, code))) && own.some(mayBeText);
    if (joins || !calls.every(isLearners)) return "library";
    return calls.length > 0 ? "learner" : undefined;
  };
}

export function withProfiling(code: string): Instrumented {
  const calleeOf = calleeTeller(code);
  const lineOf = (site: ProbeSite): number => (calleeOf(site) === "library" ? site.line : 0);
  const at = (line: number): string =>
    `if(--${METER}.naps[${METER}.line=${line}]<0||${METER}.timed!=0)${METER}.lap(${line});`;
  const step = (site: ProbeSite): string =>
    ({ library: at(site.line), learner: `${METER}.line=0;`, none: "" })[calleeOf(site) ?? "none"];
  const turn = (site: ProbeSite): string =>
    `if(${METER}.timed!=0)${METER}.lap(0);${GUARDS.turn(site)}${METER}.turns[${site.line}]++;`;
  return instrument(code, grammar, {
    enter: (_, site, { body }) => `int $caller${body.from}=${METER}.line;${turn(site)}try{`,
    exit: ({ body }) =>
      `}finally{if(((${METER}.line=$caller${body.from})|${METER}.timed)!=0)${METER}.at(${METER}.line);}`,
    step: (site) => GUARDS.step(site) + step(site),
    turn,
    again: (site) => (calleeOf(site) ? `${METER}.at(${lineOf(site)})` : ""),
    retest: (site) => (calleeOf(site) ? [`${METER}.at(${lineOf(site)})||`, ""] : ["", ""]),
  });
}

export function withWeighing(code: string): Instrumented {
  const look = ({ index }: ProbeSite): string => `if(--${SCALE}.skips[${index}]<0)${SCALE}.pass(${index});`;
  return instrument(code, grammar, { ...GUARDS, step: (site) => GUARDS.step(site) + look(site), look });
}
